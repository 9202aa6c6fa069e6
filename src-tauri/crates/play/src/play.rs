use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use clearwater_board::{BoardError, Cell, Game, Gesture, Level, Move, Referee, Status, Turn};
use clearwater_generator::{FirstClick, classic};

use crate::{
    Happening, Input, Order, Patch, Phase, Preferences, Progress, Seed, Snapshot, Update,
    clock::Clock,
};

/// A game as a person plays it: dealt at the first click, timed, and open to pausing.
pub struct Play {
    level: Level,
    seed: u64,
    first_click: FirstClick,
    referee: Referee,
    /// The cell that the layout was dealt around.
    start: Option<Cell>,
    clock: Clock,
    paused: bool,
    pressed: Vec<Cell>,
}

impl Play {
    /// `random_seed` deals the board unless the order names one.
    pub fn new(
        order: Order,
        preferences: Preferences,
        random_seed: u64,
    ) -> Result<Self, BoardError> {
        let Order { level, seed, start } = order;
        let referee = Referee::undealt(level, preferences.options);
        let mut play = Self::on(referee, level, seed.map_or(random_seed, |Seed(seed)| seed));
        if let Some(start) = start.or(seed.map(|_| level.size().centre())) {
            play.make(Input::at_centre(Gesture::OpenKey, level.size().check(start)?));
        }
        play.prefer(preferences);
        Ok(play)
    }

    fn on(referee: Referee, level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            first_click: FirstClick::Opening,
            referee,
            start: None,
            clock: Clock::default(),
            paused: false,
            pressed: Vec::new(),
        }
    }

    /// The same mines, covered again. `None` if there are no mines yet.
    pub fn retry(&self) -> Option<Self> {
        let start = Some(self.start?);
        let referee = Referee::new(self.game().layout().clone(), self.referee.options);
        Some(Self { start, ..Self::on(referee, self.level, self.seed) })
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        self.referee.options = preferences.options;
        self.first_click = preferences.first_click;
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
        let turn = self.make(input);
        let status = self.game().status();
        if turn.is_some() && status != Status::Ready {
            self.clock.run(if was_dealt { at } else { now() });
        }
        if status.is_over() {
            self.clock.stop(at);
        }

        let cell = input.cell(self.level.size());
        let pressed = cell.map(|cell| self.referee.pressed(cell)).unwrap_or_default();
        let is_news = turn.is_some() || pressed != self.pressed;
        self.pressed = pressed;
        is_news.then(|| self.report(turn, at))
    }

    fn make(&mut self, input: Input) -> Option<Turn> {
        let deal = |game: &Game, cells: &[Cell]| {
            let start = *self.start.get_or_insert(cells[0]);
            let deal = || classic(self.level, start, self.first_click, self.seed);
            Ok::<_, Infallible>((!game.is_dealt()).then(deal))
        };
        let cell = input.cell(self.level.size());
        let Ok(turn) = self.referee.handle_dealing(input.gesture, cell, deal);
        turn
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
        let patch = Patch::whole(self.game());
        Snapshot { level: self.level, start: self.start, patch, progress: self.progress(now) }
    }

    fn report(&self, turn: Option<Turn>, now: Instant) -> Update {
        let game = self.game();
        let area = turn.and_then(|turn| turn.change.area);
        let whole = Some(self.level.size().bounds());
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
        let flags = if phase == Phase::Won { self.level.mines() } else { game.flags() };
        Progress {
            phase,
            elapsed_ms: self.clock.elapsed(now).as_millis() as u64,
            mines_left: i64::from(self.level.mines()) - i64::from(flags),
            unopened: game.unopened(),
            pressed: self.pressed.clone(),
        }
    }
}
