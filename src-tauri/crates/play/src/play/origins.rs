//! The ways in which a game begins. `random` is any fresh random number.

use clearwater_board::{Gesture, Referee, seeded_rng};
use clearwater_generator::FirstClick;
use clearwater_replay::{Event, Playback};
use rand::Rng;

use super::{Play, undo::Steps};
use crate::{
    Challenge, Clock, Day, GameRequest, Input, Mode, Now, Phase, Practice, Preferences,
    RequestError, SavedGame, Variant,
    mines::{Mines, Source},
};

impl Play {
    /// `random` deals the board unless the request names a seed. If no board can be made for the
    /// request's opening, the game is left with no mines.
    pub fn new(
        request: GameRequest,
        preferences: Preferences,
        random: u64,
        now: Now,
    ) -> Result<Self, RequestError> {
        let GameRequest { variant, seed, .. } = request.check()?;
        // A seed gives one board, whatever the preferences.
        let source = Source::Undealt(FirstClick::Opening);
        let mines = Mines { source, seed: seed.unwrap_or(random), start: None, grade: None };
        let referee = Referee::undealt(variant.level, preferences.options);
        let mut play = Self::on(variant, mines, referee, random);
        play.practice = seed.map(|_| Practice::Seeded);
        if let Some(start) = request.opening()
            && play.make(Input::at_centre(Gesture::OpenKey, start), 0).is_ok()
        {
            if play.game().status().is_over() {
                play.follow_game(now);
            } else if seed.is_none() {
                // Nobody may study a fresh board before its clock runs, so it begins hidden.
                play.enter(Phase::Paused, now);
            }
        }
        play.prefer(preferences);
        Ok(play)
    }

    pub fn daily(day: Day, preferences: Preferences, random: u64) -> Self {
        let (variant, start) = (day.variant(), Some(day.start()));
        let mines =
            Mines { source: Source::Anchored, seed: day.seed(), start, grade: Some(day.grade()) };
        Self::on(variant, mines, Referee::new(day.layout(), preferences.options), random)
    }

    /// A practice game from the position before the event at `index`, or before the one that ended
    /// the game. At 0 it is the same mines, all covered.
    pub fn branch(
        saved: &SavedGame,
        index: usize,
        reason: Practice,
        preferences: Preferences,
        random: u64,
    ) -> Self {
        let whole = Playback::finished(&saved.recording);
        let last = whole.events().len() - usize::from(whole.game().status().is_over());
        // Only a fresh start is still against the clock, and none is still the Daily.
        let variant = saved.variant.limited(saved.variant.limit_seconds().filter(|_| index == 0));
        let mut play = Self::replayed(saved, variant, index.min(last), random);
        play.practice = Some(reason);
        play.record(Gesture::LetGo, 0);
        play.prefer(preferences);
        play
    }

    /// A game that was left unfinished, paused where it stood.
    pub fn restore(saved: &SavedGame, preferences: Preferences) -> Self {
        let mut play = Self {
            uid: saved.uid,
            phase: Phase::Paused,
            clock: Clock::stopped_at(saved.elapsed_ms),
            inherited_ms: 0,
            started_at: saved.recording.details.started_at,
            practice: saved.practice,
            ..Self::replayed(saved, saved.variant, usize::MAX, 0)
        };
        // Being cut off is a pause too, and history format 1 counted pauses without recording them.
        let mut gestures = play.events.iter().rev().map(|event| event.gesture);
        let was_paused = gestures.find(|&it| it != Gesture::Move) == Some(Gesture::Pause);
        for _ in play.pauses()..saved.pauses.max(play.pauses() + u32::from(!was_paused)) {
            play.record(Gesture::Pause, saved.elapsed_ms);
        }
        play.prefer(preferences);
        play
    }

    fn replayed(saved: &SavedGame, mut variant: Variant, index: usize, random: u64) -> Self {
        let mut recording = saved.recording.clone();
        recording.rescale();
        let (playback, steps) = Steps::before(&recording, index);
        let is_judged = variant.mode == Mode::Fair
            && playback.start_ms().is_some()
            && variant.mode.fits(variant.level);
        if variant.mode == Mode::Fair && !is_judged {
            // Mines that stay where they are make a Classic game.
            variant.mode = Mode::Classic;
        }
        let source = match variant.challenge {
            Some(Challenge::Daily) => Source::Anchored,
            // A redraw must not repeat the numbers of an earlier one.
            _ if is_judged => Source::fair(saved.seed.wrapping_add(recording.events.len() as u64)),
            _ => Source::Fixed,
        };
        let mines = Mines { source, seed: saved.seed, start: saved.start, grade: saved.grade };
        let start_ms = playback.start_ms().unwrap_or(u32::MAX);
        let on_clock = |&event: &Event| Event { ms: event.ms.saturating_sub(start_ms), ..event };
        Self {
            clock: Clock::stopped_at(playback.time_ms()),
            inherited_ms: playback.time_ms(),
            first_options: recording.options,
            steps,
            events: playback.events().iter().map(on_clock).collect(),
            ..Self::on(variant, mines, playback.referee().clone(), random)
        }
    }

    fn on(variant: Variant, mines: Mines, referee: Referee, random: u64) -> Self {
        Self {
            uid: new_uid(random),
            variant,
            mines,
            first_options: referee.options(),
            referee,
            phase: Phase::Ready,
            clock: Clock::default(),
            inherited_ms: 0,
            started_at: None,
            ended_at: None,
            practice: None,
            pressed: Vec::new(),
            events: Vec::new(),
            laid_at: 0,
            steps: Steps::default(),
            bbbv: None,
        }
    }
}

pub(super) fn new_uid(random: u64) -> i64 {
    seeded_rng(random.rotate_left(32)).next_u64().cast_signed()
}
