//! The game being played, and keeping the history in step with it.

use std::time::{Duration, Instant, SystemTime};

use clearwater_play::{Effect, Input, Phase, Play, Practice, SavedGame, Update};
use clearwater_replay::Outcome;
use jiff::Timestamp;

use super::{Seat, Table};
use crate::events::GameId;

/// A win gives no mine away, so one on a larger board is shown before its slow save.
const MOST_CELLS_SAVED_BEFORE_A_WIN: u32 = 50_000;
/// The calendar gaining this much on the game's clock means that the computer has slept.
const SLEEP: Duration = Duration::from_secs(2);

/// What the history knows of the game in hand.
#[derive(Default)]
pub struct Saved {
    events: Option<usize>,
    last_beat: Option<(Instant, SystemTime)>,
}

impl Table {
    pub fn input(&mut self, game: GameId, input: Input, at: Instant) {
        if game == self.id {
            self.attempt(input);
        }
        let Some(play) = self.play(game) else { return };
        if let Some(update) = play.input(input, at, Instant::now) {
            self.conclude(update);
        }
    }

    fn conclude(&mut self, update: Update) {
        let game = self.id;
        let Some(play) = self.play(game) else { return };
        let is_huge = play.game().view().size().area() > MOST_CELLS_SAVED_BEFORE_A_WIN;
        let is_over = play.is_over();
        let saves_first = is_over && !(is_huge && update.effect == Effect::Won);
        if saves_first {
            self.save_and_wait();
        }
        self.publish(update);
        if !saves_first && (is_over || self.saved.events.is_none()) {
            self.save();
        }
        if is_over
            && !is_huge
            && let Some(log) = self.log(game)
        {
            self.collect_drills(log);
        }
    }

    pub fn set_paused(&mut self, game: GameId, paused: bool, at: Instant) {
        let Some(play) = self.play(game).filter(|play| !play.is_over()) else { return };
        let update = if paused { play.pause(at) } else { play.resume(at) };
        self.saved.last_beat = None;
        self.publish(update);
        self.save();
    }

    /// The player has left the window, or the game.
    pub fn leave(&mut self, at: Instant) {
        self.set_paused(self.id, true, at);
    }

    /// Comes twice a second while a game's clock runs.
    pub fn beat(&mut self, game: GameId) {
        let (now, date) = (Instant::now(), SystemTime::now());
        let has_slept =
            self.saved.last_beat.replace((now, date)).is_some_and(|(then, that_date)| {
                date.duration_since(that_date).is_ok_and(|passed| passed > now - then + SLEEP)
            });
        let saved_events = self.saved.events;
        let Some(play) = self.play(game) else { return };
        let (uid, Some(time)) = (play.uid(), play.running_time(now)) else { return };
        if let Some(end) = play.watch_clock(now) {
            self.conclude(end);
        } else if has_slept {
            self.leave(now);
        } else if saved_events != Some(play.event_count()) {
            self.save();
        } else if time.subsec_millis() < 500 {
            // While the player only thinks, the second that the timer shows is enough.
            self.archive.write(move |history| history.save_time(uid, time.as_millis() as u32));
        }
    }

    pub fn retry(&mut self, game: GameId) {
        if let Some(log) = self.log(game) {
            self.replace(Play::retry(&log, self.settings.preferences(), rand::random()));
        }
    }

    /// Makes an unfinished game practice. The mark is on disk before any help is given.
    pub fn aid(&mut self, reason: Practice) {
        let Some(play) = self.play(self.id) else { return };
        if play.aid(reason) {
            let update = play.report(Instant::now());
            self.save_and_wait();
            self.publish(update);
        }
    }

    pub(super) fn follow_preferences(&mut self) {
        let preferences = self.settings.preferences();
        let Some(play) = self.play(self.id) else { return };
        let now = Instant::now();
        let before = play.report(now);
        play.prefer(preferences);
        let update = play.report(now);
        if update != before && !matches!(update.progress.phase, Phase::Won | Phase::Lost) {
            self.save_and_wait();
            self.publish(update);
        }
    }

    pub(super) fn abandon(&mut self) {
        if let Some(log) = self.started_log().filter(|log| log.outcome.is_none()) {
            let log = SavedGame { outcome: Some(Outcome::Abandoned), ..log };
            self.archive.write(|history| history.save(log));
        }
    }

    pub(super) fn play(&mut self, game: GameId) -> Option<&mut Play> {
        match &mut self.seat {
            Seat::Play(play) if game == self.id => Some(play),
            _ => None,
        }
    }

    /// The game being played or replayed, once it has mines.
    pub fn log(&mut self, game: GameId) -> Option<SavedGame> {
        match &mut self.seat {
            Seat::Replay(log) if game == self.id => Some(SavedGame::clone(log)),
            Seat::Play(play) if game == self.id => {
                let mut log = play.log(Instant::now(), Timestamp::now().as_millisecond())?;
                log.recording.details.player.clone_from(&self.settings.name);
                Some(log)
            }
            _ => None,
        }
    }

    fn started_log(&mut self) -> Option<SavedGame> {
        let play = self.play(self.id).filter(|play| play.has_started())?;
        self.saved.events = Some(play.event_count());
        self.log(self.id)
    }

    fn save(&mut self) {
        if let Some(log) = self.started_log() {
            self.archive.write(|history| history.save(log));
        }
    }

    fn save_and_wait(&mut self) {
        self.save();
        self.archive.wait();
    }

    fn publish(&mut self, update: Update) {
        self.events.update(self.id, update);
        let played = self.play(self.id).and_then(|play| play.running_time(Instant::now()));
        self.ticker.follow(self.id, played);
    }
}
