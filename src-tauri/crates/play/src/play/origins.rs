//! The ways in which a game begins. `random` is any fresh random number.

use clearwater_board::{Cell, Gesture, Layout, Options, Referee, seeded_rng};
use clearwater_generator::FAIR_MOST_CELLS;
use clearwater_replay::{Event, Playback};
use rand::Rng;

use super::Play;
use crate::{
    Day, GameRequest, Input, Practice, Preferences, RequestError, SavedGame, Seed, Variant,
    clock::Clock, dealer::Dealer,
};

impl Play {
    /// `random` deals the board unless the order names a seed.
    pub fn new(
        order: GameRequest,
        preferences: Preferences,
        random: u64,
    ) -> Result<Self, RequestError> {
        let GameRequest { variant: asked @ Variant { level, mode, grade, .. }, seed, start } =
            order.check()?;
        let variant = Variant::new(level, mode, grade).limited(asked.limit_seconds());
        let dealer = Dealer::new(variant, seed.map_or(random, |Seed(seed)| seed));
        let referee = Referee::undealt(level, preferences.options);
        let mut play = Self::on(variant, dealer, referee, random);
        play.practice = seed.map(|_| Practice::Seeded);
        if let Some(start) = start.or(seed.map(|_| level.size().centre())) {
            let opening = play.make(Input::at_centre(Gesture::OpenKey, start), 0);
            play.refused = opening.err().map(|refusal| refusal.start);
            // Nobody may study a fresh board before its clock runs, so it begins hidden.
            play.paused = seed.is_none() && play.refused.is_none() && !play.is_over();
            play.has_started = play.paused;
        }
        play.prefer(preferences);
        Ok(play)
    }

    pub fn daily(
        day: Day,
        practice: Option<Practice>,
        preferences: Preferences,
        random: u64,
    ) -> Self {
        let mut dealer = Dealer::new(day.variant(), day.seed());
        let layout = dealer.deal(day.start()).expect("boards of the week's kinds are easily made");
        let mut play =
            Self::on(day.variant(), dealer, Referee::new(layout, preferences.options), random);
        play.practice = practice;
        play.prefer(preferences);
        play
    }

    /// The same mines, covered again and fixed.
    pub fn retry(log: &SavedGame, preferences: Preferences, random: u64) -> Self {
        let mut play = Self::branch(log, 0, Practice::Retried, preferences, random);
        play.dealer.retire();
        play
    }

    /// A board from a file or a share code.
    pub fn on_layout(
        layout: Layout,
        start: Option<Cell>,
        preferences: Preferences,
        random: u64,
    ) -> Self {
        Self::branch(
            &SavedGame::of_layout(layout, start),
            0,
            Practice::Imported,
            preferences,
            random,
        )
    }

    /// A new game from the position before the event at `index`, or before the one that ended it.
    pub fn branch(
        log: &SavedGame,
        index: usize,
        reason: Practice,
        preferences: Preferences,
        random: u64,
    ) -> Self {
        let whole = Playback::finished(&log.recording);
        let last = whole.events().len() - usize::from(whole.game().status().is_over());
        let mut play = Self::replayed(log, index.min(last), random);
        // Only a fresh start is still against the clock, and none is still the daily.
        play.variant = log.variant.limited(log.variant.limit_seconds().filter(|_| index == 0));
        play.practice = Some(reason);
        play.prefer(preferences);
        play
    }

    /// A game that was left unfinished, paused where it stood.
    pub fn restore(log: SavedGame, preferences: Preferences) -> Self {
        let mut play = Self {
            uid: log.uid,
            clock: Clock::stopped_at(log.elapsed_ms),
            has_started: true,
            started_at: log.recording.details.started_at,
            paused: true,
            pauses: log.pauses.max(1),
            practice: log.practice,
            ..Self::replayed(&log, usize::MAX, 0)
        };
        play.prefer(preferences);
        play
    }

    fn replayed(log: &SavedGame, index: usize, random: u64) -> Self {
        let mut recording = log.recording.clone();
        recording.rescale();
        let playback = Playback::before(&recording, index);
        // A redraw must not repeat the numbers of an earlier one.
        let mut dealer =
            Dealer::new(log.variant, log.seed.wrapping_add(recording.events.len() as u64));
        (dealer.seed, dealer.start, dealer.grade) = (log.seed, log.start, log.grade);
        if playback.start_ms().is_none() || recording.layout.size().area() > FAIR_MOST_CELLS {
            dealer.retire();
        }
        let start_ms = playback.start_ms().unwrap_or(u32::MAX);
        let on_clock = |&event: &Event| Event { ms: event.ms.saturating_sub(start_ms), ..event };
        let mut play = Self {
            clock: Clock::stopped_at(playback.time_ms()),
            first_options: recording.options,
            events: playback.events().iter().map(on_clock).collect(),
            ..Self::on(log.variant, dealer, playback.referee().clone(), random)
        };
        play.let_go();
        play
    }

    fn on(variant: Variant, dealer: Dealer, referee: Referee, random: u64) -> Self {
        let first_options: Options = referee.options();
        Self {
            uid: seeded_rng(random.rotate_left(32)).next_u64().cast_signed(),
            variant,
            dealer,
            referee,
            clock: Clock::default(),
            has_started: false,
            started_at: None,
            paused: false,
            is_out_of_time: false,
            pauses: 0,
            practice: None,
            pressed: Vec::new(),
            refused: None,
            first_options,
            events: Vec::new(),
            shows_bbbv: false,
            bbbv: None,
        }
    }
}
