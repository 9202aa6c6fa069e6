//! A game as a person plays it. `origins` has the ways in which one begins.

mod origins;

use std::time::{Duration, Instant};

use clearwater_board::{
    BbbvTracker, Cell, Change, Game, Gesture, Move, Options, Referee, Status, Turn,
};
use clearwater_generator::NoBoard;
use clearwater_replay::{Dealing, Details, Event, Outcome, Recording};

use crate::{
    Challenge, Day, Effect, Input, Mode, Phase, Practice, Preferences, Progress, SavedGame,
    Snapshot, Update, Variant, clock::Clock, dealer::Dealer,
};

/// Dealt at the first click, timed, recorded, and open to pausing.
pub struct Play {
    uid: i64,
    variant: Variant,
    dealer: Dealer,
    referee: Referee,
    clock: Clock,
    /// Whether the clock has ever run.
    has_started: bool,
    /// Milliseconds since 1970.
    started_at: Option<i64>,
    paused: bool,
    is_out_of_time: bool,
    pauses: u32,
    practice: Option<Practice>,
    pressed: Vec<Cell>,
    refused: Option<Cell>,
    first_options: Options,
    /// Timed by the game's clock, so pauses take no room.
    events: Vec<Event>,
    shows_bbbv: bool,
    bbbv: Option<BbbvTracker>,
}

impl Play {
    pub fn prefer(&mut self, Preferences { options, first_click, live_bbbv }: Preferences) {
        let before = self.referee.options();
        if options.question_marks != before.question_marks {
            self.note(Gesture::ToggleQuestionMarks);
        }
        if options.left_click_chord != before.left_click_chord {
            self.note(Gesture::ToggleLeftClickChord);
        }
        self.dealer.first_click = first_click;
        self.shows_bbbv = live_bbbv;
        self.follow_bbbv(None);
    }

    /// Makes the game practice. Returns false if it already is, or if there is nothing to help with.
    pub fn aid(&mut self, reason: Practice) -> bool {
        let is_news = self.practice.is_none() && self.has_mines() && !self.is_over();
        self.practice = self.practice.or(is_news.then_some(reason));
        // Giving the daily board away uses up its first attempt, even before the first click.
        self.has_started |= is_news
            && reason == Practice::Shared
            && self.variant.challenge == Some(Challenge::Daily);
        is_news
    }

    /// Plays an input made at `at`. `now` is asked after dealing, which the clock leaves out.
    pub fn input(
        &mut self,
        input: Input,
        at: Instant,
        now: impl FnOnce() -> Instant,
    ) -> Option<Update> {
        if self.paused || self.is_over() {
            return None;
        }
        if let Some(end) = self.watch_clock(at) {
            return Some(end);
        }
        let had_mines = self.has_mines();
        self.refused = None;
        let turn = match self.make(input, self.clock.elapsed_ms(at)) {
            Ok(turn) => turn,
            Err(NoBoard { start, .. }) => {
                let unchanged = self.report(at);
                return Some(Update { effect: Effect::Refused, origin: Some(start), ..unchanged });
            }
        };
        if turn.is_some() && self.game().status() != Status::Ready {
            self.has_started = true;
            self.clock.run(if had_mines || self.is_over() { at } else { now() });
        }
        if self.is_over() {
            self.clock.stop(at);
        }

        let cell = input.cell(self.game().view().size());
        let pressed = cell.map(|cell| self.referee.pressed(cell)).unwrap_or_default();
        let is_news = turn.is_some() || pressed != self.pressed;
        self.pressed = pressed;
        is_news.then(|| Update::of(self.game(), turn, self.progress(at)))
    }

    /// Ends a countdown that has reached zero.
    pub fn watch_clock(&mut self, now: Instant) -> Option<Update> {
        let limit_ms = self.variant.limit_seconds()?.saturating_mul(1000);
        if self.is_over() || !self.has_started || self.clock.elapsed_ms(now) < limit_ms {
            return None;
        }
        self.let_go();
        self.events.push(Event {
            ms: limit_ms.max(self.last_event().ms),
            gesture: Gesture::Move,
            ..self.last_event()
        });
        (self.clock, self.is_out_of_time) = (Clock::stopped_at(limit_ms), true);
        let Snapshot { patch, progress, .. } = self.snapshot(now);
        let origin = Some(self.variant.level.size().centre());
        Some(Update { effect: Effect::Explosion, origin, patch: Some(patch), progress })
    }

    /// Plays and records an input. A click that is refused is recorded as never finished.
    fn make(&mut self, input: Input, ms: u32) -> Result<Option<Turn>, NoBoard> {
        let cell = input.cell(self.game().view().size());
        let deal = |game: &Game, cells: &[Cell]| {
            let layout = self.dealer.before_opening(game, cells)?;
            self.bbbv.take_if(|_| layout.is_some());
            Ok(layout)
        };
        let turn = self.referee.handle_dealing(input.gesture, cell, deal);
        if turn.is_err() {
            self.let_go();
        } else if input.gesture != Gesture::Move || self.clock.is_running() {
            self.events.push(input.at(ms.max(self.last_event().ms)));
        }
        self.follow_bbbv(turn.as_ref().ok().copied().flatten());
        turn
    }

    fn last_event(&self) -> Event {
        self.events.last().copied().unwrap_or(Event { ms: 0, gesture: Gesture::Move, x: -1, y: -1 })
    }

    /// Plays and records a gesture that has no time or place of its own.
    fn note(&mut self, gesture: Gesture) {
        if !self.is_over() {
            self.referee.handle(gesture, None);
            self.events.push(Event { gesture, ..self.last_event() });
        }
    }

    fn let_go(&mut self) {
        self.note(Gesture::LetGo);
        self.pressed.clear();
    }

    fn follow_bbbv(&mut self, turn: Option<Turn>) {
        let game = self.referee.game();
        match (&mut self.bbbv, turn) {
            _ if !self.shows_bbbv || game.status() == Status::Ready => self.bbbv = None,
            (None, _) => {
                self.bbbv = Some(BbbvTracker::new(game.layout(), game.view()));
                self.aid(Practice::LiveFigures);
            }
            (
                Some(bbbv),
                Some(Turn {
                    made: Move::Open(_) | Move::Chord(_),
                    change: Change { area: Some(area), .. },
                }),
            ) => {
                bbbv.follow(game.view(), area);
            }
            _ => {}
        }
    }

    /// Stops a running clock. Held buttons are forgotten, since their release may never arrive.
    pub fn pause(&mut self, at: Instant) -> Update {
        self.let_go();
        self.pauses += u32::from(self.clock.is_running());
        self.paused |= self.clock.is_running();
        self.clock.stop(at);
        self.report(at)
    }

    pub fn resume(&mut self, at: Instant) -> Update {
        if std::mem::take(&mut self.paused) {
            self.clock.run(at);
        }
        self.report(at)
    }

    pub fn uid(&self) -> i64 {
        self.uid
    }

    pub fn is_daily(&self, day: Day) -> bool {
        self.variant == day.variant() && self.dealer.seed == day.seed()
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    fn has_mines(&self) -> bool {
        self.dealer.start.is_some() || self.game().layout().mine_count() > 0
    }

    pub fn is_over(&self) -> bool {
        self.game().status().is_over() || self.is_out_of_time
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Grows with everything that is recorded.
    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// The time played so far, if the clock is running.
    pub fn running_time(&self, now: Instant) -> Option<Duration> {
        self.clock.is_running().then(|| self.clock.elapsed(now))
    }

    /// `date` is the time of `now` in milliseconds since 1970. `None` if there are no mines yet.
    pub fn log(&mut self, now: Instant, date: i64) -> Option<SavedGame> {
        let elapsed_ms = self.clock.elapsed_ms(now).max(self.last_event().ms);
        if self.has_started {
            self.started_at.get_or_insert(date - i64::from(elapsed_ms));
        }
        let outcome = match self.game().status() {
            _ if !self.has_mines() => return None,
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
            Status::Ready | Status::Playing => self.is_out_of_time.then_some(Outcome::Lost),
        };
        let mut events = self.events.clone();
        if outcome.is_none() {
            events.push(Event { ms: elapsed_ms, gesture: Gesture::Move, ..self.last_event() });
        }
        let dealing = match self.variant.mode {
            _ if self.practice.is_some() => Dealing::Known,
            Mode::NoGuess => Dealing::NoGuess,
            Mode::Classic => Dealing::Random,
            Mode::Fair => Dealing::Fair,
        };
        let program = Recording::PROGRAM.into();
        let details =
            Details { player: String::new(), program, started_at: self.started_at, dealing };
        let layout = self.game().layout().clone();
        Some(SavedGame {
            uid: self.uid,
            variant: self.variant,
            seed: self.dealer.seed,
            start: self.dealer.start,
            grade: self.dealer.grade,
            practice: self.practice,
            pauses: self.pauses,
            has_left_chorded: self.referee.has_left_chorded(),
            elapsed_ms,
            outcome,
            ended_at: outcome.map(|_| date),
            recording: Recording { details, ..Recording::new(layout, self.first_options, events) },
        })
    }

    pub fn snapshot(&self, now: Instant) -> Snapshot {
        let snapshot = Snapshot::of(self.game(), self.variant, self.progress(now));
        Snapshot { start: self.dealer.start, refused: self.refused, ..snapshot }
    }

    /// An update in which no tile changes.
    pub fn report(&self, now: Instant) -> Update {
        Update::of(self.game(), None, self.progress(now))
    }

    fn progress(&self, now: Instant) -> Progress {
        let phase = match self.clock.is_running() {
            _ if self.is_out_of_time => Phase::Lost,
            _ if self.paused => Phase::Paused,
            true => Phase::Playing,
            false => Phase::Ready,
        };
        let progress = Progress {
            elapsed_ms: self.clock.elapsed_ms(now),
            grade: self.dealer.grade.filter(|_| self.is_over()),
            practice: self.practice,
            ..Progress::of(&self.referee, phase, self.pressed.clone())
        };
        progress.with_bbbv(self.bbbv.as_ref().map(BbbvTracker::bbbv))
    }
}
