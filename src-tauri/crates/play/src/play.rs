use std::time::{Duration, Instant};

use clearwater_board::{Cell, Game, Gesture, Move, Referee, Status, Turn};
use clearwater_generator::NoBoard;

use crate::{
    Happening, Input, Order, OrderError, Patch, Phase, Preferences, Progress, Seed, Snapshot,
    Update, Variant, clock::Clock, dealer::Dealer,
};

/// A game as a person plays it: dealt at the first click, timed, and open to pausing.
pub struct Play {
    variant: Variant,
    dealer: Dealer,
    referee: Referee,
    clock: Clock,
    paused: bool,
    pressed: Vec<Cell>,
    refused: Option<Cell>,
}

impl Play {
    /// `random_seed` deals the board unless the order names one.
    pub fn new(
        order: Order,
        preferences: Preferences,
        random_seed: u64,
    ) -> Result<Self, OrderError> {
        let Order { variant: Variant { level, mode, grade }, seed, start } = order.check()?;
        let variant = Variant::new(level, mode, grade);
        let dealer = Dealer::new(variant, seed.map_or(random_seed, |Seed(seed)| seed));
        let mut play = Self::on(variant, dealer, Referee::undealt(level, preferences.options));
        if let Some(start) = start.or(seed.map(|_| level.size().centre())) {
            let opening = play.make(Input::at_centre(Gesture::OpenKey, start));
            play.refused = opening.err().map(|refusal| refusal.start);
        }
        play.prefer(preferences);
        Ok(play)
    }

    fn on(variant: Variant, dealer: Dealer, referee: Referee) -> Self {
        let clock = Clock::default();
        Self { variant, dealer, referee, clock, paused: false, pressed: Vec::new(), refused: None }
    }

    /// The same mines, covered again. `None` if there are no mines yet.
    pub fn retry(&self) -> Option<Self> {
        self.dealer.start?;
        let referee = Referee::new(self.game().layout().clone(), self.referee.options);
        Some(Self::on(self.variant, self.dealer.retired(), referee))
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        self.referee.options = preferences.options;
        self.dealer.first_click = preferences.first_click;
    }

    /// Plays an input made at `at`. `now` is asked after dealing, which the clock leaves out.
    pub fn input(
        &mut self,
        input: Input,
        at: Instant,
        now: impl FnOnce() -> Instant,
    ) -> Option<Update> {
        if self.paused || self.game().status().is_over() {
            return None;
        }
        let was_dealt = self.game().is_dealt();
        self.refused = None;
        let turn = match self.make(input) {
            Ok(turn) => turn,
            Err(NoBoard { start, .. }) => {
                self.pressed.clear();
                let unchanged = self.report(None, at);
                return Some(Update {
                    happening: Happening::Refused,
                    origin: Some(start),
                    ..unchanged
                });
            }
        };
        let status = self.game().status();
        if turn.is_some() && status != Status::Ready {
            self.clock.run(if was_dealt { at } else { now() });
        }
        if status.is_over() {
            self.clock.stop(at);
        }

        let cell = input.cell(self.variant.level.size());
        let pressed = cell.map(|cell| self.referee.pressed(cell)).unwrap_or_default();
        let is_news = turn.is_some() || pressed != self.pressed;
        self.pressed = pressed;
        is_news.then(|| self.report(turn, at))
    }

    fn make(&mut self, input: Input) -> Result<Option<Turn>, NoBoard> {
        let cell = input.cell(self.variant.level.size());
        let deal = |game: &Game, cells: &[Cell]| self.dealer.before_opening(game, cells);
        self.referee.handle_dealing(input.gesture, cell, deal)
    }

    /// Stops a running clock. Held buttons are forgotten, since their release may never arrive.
    pub fn pause(&mut self, at: Instant) -> Update {
        self.referee.handle(Gesture::LetGo, None);
        self.pressed.clear();
        self.paused |= self.clock.is_running();
        self.clock.stop(at);
        self.report(None, at)
    }

    pub fn resume(&mut self, at: Instant) -> Update {
        if std::mem::take(&mut self.paused) {
            self.clock.run(at);
        }
        self.report(None, at)
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// The time played so far, if the clock is running.
    pub fn running_time(&self, now: Instant) -> Option<Duration> {
        self.clock.is_running().then(|| self.clock.elapsed(now))
    }

    pub fn snapshot(&self, now: Instant) -> Snapshot {
        Snapshot {
            variant: self.variant,
            start: self.dealer.start,
            refused: self.refused,
            patch: Patch::whole(self.game()),
            progress: self.progress(now),
        }
    }

    fn report(&self, turn: Option<Turn>, now: Instant) -> Update {
        let game = self.game();
        let area = turn.and_then(|turn| turn.change.area);
        let whole = Some(self.variant.level.size().bounds());
        let (happening, area) = match (turn.map(|turn| turn.made), game.status()) {
            (Some(_), Status::Lost) => (Happening::Explosion, whole),
            (Some(_), Status::Won) => (Happening::Won, whole),
            _ if area.is_none() => (Happening::Progress, None),
            (Some(Move::Mark(_)), _) => (Happening::Mark, area),
            _ => (Happening::Reveal, area),
        };
        let patch = area.map(|area| Patch::of(game, area));
        let origin = turn.map(|turn| turn.made.cell());
        Update { happening, origin, patch, progress: self.progress(now) }
    }

    fn progress(&self, now: Instant) -> Progress {
        let game = self.game();
        let phase = match game.status() {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
            _ if self.paused => Phase::Paused,
            _ if self.clock.is_running() => Phase::Playing,
            _ => Phase::Ready,
        };
        let flags = if phase == Phase::Won { self.variant.level.mines() } else { game.flags() };
        Progress {
            phase,
            elapsed_ms: self.clock.elapsed(now).as_millis() as u64,
            mines_left: i64::from(self.variant.level.mines()) - i64::from(flags),
            unopened: game.unopened(),
            pressed: self.pressed.clone(),
            grade: self.dealer.grade.filter(|_| game.status().is_over()),
        }
    }
}
