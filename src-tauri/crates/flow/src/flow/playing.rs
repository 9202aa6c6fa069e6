//! The game in hand: its input, its pauses and its end.

use clearwater_board::Status;
use clearwater_play::{Day, Effect, Input, Phase, Play, Practice, SavedGame, Update};
use rand::Rng;

use super::{Content, Flow, Pending, choosing::is_ranked_daily};
use crate::{Event, events::GameId};

/// A win gives no mine away, so one on a larger board is shown before its slow save.
const MOST_CELLS_SAVED_BEFORE_A_WIN: u32 = 50_000;

impl Flow {
    pub(crate) fn input(&mut self, game: GameId, input: Input) {
        if game != self.id || self.question.is_some() {
            return;
        }
        let Content::Play(play) = &mut self.content else { return self.lesson_input(input) };
        let (at, was_ready, day) = (self.now, play.phase() == Phase::Ready, play.day());
        let dealt = || {
            self.now = self.host.now();
            self.now
        };
        let Some(mut update) = play.input(input, at, dealt) else { return };
        let has_begun = was_ready && play.phase() != Phase::Ready;
        if update.effect == Effect::Refused && !play.has_mines() {
            self.question = update.origin.map(|start| Pending::NoBoard { start });
        }
        if let Some(day) = day.filter(|_| has_begun)
            && !self.admit_daily(day)
        {
            // The opening has not been shown, so the board is as new.
            let first_attempt = self.parked.take(|play| play.day() == Some(day));
            let play = first_attempt.unwrap_or_else(|| self.deal_daily(day));
            return self.put(play.into());
        }
        if update.patch.is_some() {
            self.follow_live_bbbv();
        }
        let Some(play) = self.play() else { return };
        update.progress = play.progress(self.now);
        let is_over = play.is_over();
        self.conclude(update);
        if has_begun && !is_over {
            self.save_current();
        }
    }

    /// Publishes an update, and sees to the end of the game if it is that.
    pub(super) fn conclude(&mut self, update: Update) {
        let Some(play) = self.play().filter(|play| play.is_over()) else {
            return self.emit(Event::of_update(self.id, update));
        };
        let (is_lost, is_daily) = (play.phase() == Phase::Lost, play.day().is_some());
        if is_lost || play.game().view().size().area() <= MOST_CELLS_SAVED_BEFORE_A_WIN {
            self.show_result(update);
        } else {
            self.emit(Event::of_update(self.id, update));
            self.save_current();
        }
        if !is_lost {
            self.stop_offering_tutorial();
        }
        self.collect_drills();
        if is_lost && !is_daily && self.settings.instant_restart {
            self.deal_next(None);
        }
    }

    pub(crate) fn toggle_pause(&mut self, game: GameId) {
        match self.play().map(Play::phase) {
            _ if game != self.id || self.question.is_some() => {}
            Some(Phase::Paused) => self.resume(),
            _ => self.pause(),
        }
    }

    pub(super) fn pause(&mut self) {
        let now = self.now;
        if let Some(update) = self.play_mut().and_then(|play| play.pause(now)) {
            if update.progress.phase == Phase::Paused {
                self.save_current();
            }
            self.conclude(update);
        }
    }

    fn resume(&mut self) {
        let now = self.now;
        self.is_waiting = false;
        if let Some(update) = self.play_mut().and_then(|play| play.resume(now)) {
            self.conclude(update);
        }
    }

    pub(crate) fn set_dialog_open(&mut self, open: bool) {
        self.is_dialog_open = open;
        self.follow_dialogs();
    }

    /// The game waits for a dialog or a question, and then goes on if it was running before.
    pub(super) fn follow_dialogs(&mut self) {
        if self.is_dialog_open || self.question.is_some() {
            self.is_waiting |= self.play().is_some_and(|play| play.phase() == Phase::Playing);
            self.pause();
        } else if self.is_waiting {
            self.resume();
        }
    }

    pub(super) fn follow_preferences(&mut self) {
        let (preferences, now) = (self.settings.preferences(), self.now);
        let Some(play) = self.play_mut().filter(|play| !play.is_over()) else { return };
        let before = play.progress(now);
        play.prefer(preferences);
        self.follow_live_bbbv();
        if let Some(update) =
            self.play().map(|it| it.report(now)).filter(|it| it.progress != before)
        {
            self.conclude(update);
        }
    }

    pub(super) fn follow_live_bbbv(&mut self) {
        let Some(play) = self.play().filter(|play| !play.is_over()) else { return };
        // A setting must not cost the day's one attempt.
        let is_wanted = self.settings.shows_live_bbbv()
            && play.game().status() != Status::Ready
            && !is_ranked_daily(play);
        if is_wanted != play.shows_bbbv()
            && (!is_wanted || self.admit_help(Practice::LiveFigures))
            && let Some(play) = self.play_mut()
        {
            play.show_bbbv(is_wanted);
        }
    }

    /// Carries on with that date's game if one is unfinished.
    pub(crate) fn play_daily(&mut self, day: Day) {
        let is_that_day = |play: &Play| play.day() == Some(day) && play.is_under_way();
        if day > self.now.today() {
            return;
        }
        self.take_up_unfinished();
        if self.play().is_some_and(is_that_day) {
            return self.publish_board();
        }
        if let Some(play) = self.parked.take(is_that_day) {
            return self.resume_parked(play);
        }
        let play = self.deal_daily(day);
        self.open(play);
    }

    fn deal_daily(&mut self, day: Day) -> Play {
        let mut play = Play::daily(day, self.settings.preferences(), self.rng.next_u64());
        // This only warns the player. It is settled when the first cell opens.
        if let Ok(Some(reason)) = self.why_daily_is_practice(day, play.game().layout()) {
            play.make_practice(reason, self.now);
        }
        play
    }

    pub(super) fn start_retry(&mut self) {
        if let Some(saved) = self.admit_retry() {
            self.branch(&saved, 0, Practice::Retried);
        }
    }

    pub(crate) fn take_back(&mut self, game: GameId) {
        if let Some(saved) = self.admit_finished(game) {
            self.branch(&saved, usize::MAX, Practice::Undo);
        }
    }

    pub(crate) fn play_from(&mut self, game: GameId, index: usize) {
        if let Some(saved) = self.admit_finished(game) {
            self.branch(&saved, index, Practice::Continued);
        }
    }

    fn branch(&mut self, saved: &SavedGame, index: usize, reason: Practice) {
        let (preferences, random) = (self.settings.preferences(), self.rng.next_u64());
        self.put(Play::branch(saved, index, reason, preferences, random).into());
    }

    pub(crate) fn watch(&mut self, game: GameId) {
        if let Some(saved) = self.admit_finished(game) {
            self.open(Content::Replay(saved));
        }
    }
}
