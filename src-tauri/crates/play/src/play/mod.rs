//! A game as a person plays it. `origins` has the ways in which one begins.

mod additions;
mod origins;
mod undo;

use clearwater_board::{BbbvTracker, Cell, Game, Gesture, Options, Referee, Status, Turn};
use clearwater_replay::{Dealing, Details, Event, Outcome, Recording};

pub use self::additions::Bookmark;
use self::undo::{Steps, is_move};
use crate::{
    Challenge, Clock, Day, Effect, Input, Mode, Now, Phase, Practice, Preferences, Progress,
    SavedGame, Snapshot, Update, Variant,
    mines::{Mines, Source},
};

/// Dealt at the first click, timed, recorded, and open to pausing.
pub struct Play {
    uid: i64,
    variant: Variant,
    mines: Mines,
    referee: Referee,
    /// Changed only by `enter`, which keeps the clock and the dates in step.
    phase: Phase,
    clock: Clock,
    /// What the clock read when this game branched from another.
    inherited_ms: u32,
    /// Milliseconds since 1970.
    started_at: Option<i64>,
    ended_at: Option<i64>,
    practice: Option<Practice>,
    pressed: Vec<Cell>,
    first_options: Options,
    /// Timed by the game's clock, so pauses take no room.
    events: Vec<Event>,
    /// How many events there were once the mines had last been laid or moved.
    laid_at: usize,
    steps: Steps,
    /// Present while 3BV is shown.
    bbbv: Option<BbbvTracker>,
}

impl Play {
    pub fn prefer(&mut self, Preferences { options, first_click }: Preferences) {
        let before = self.referee.options();
        if options.question_marks != before.question_marks {
            self.record(Gesture::ToggleQuestionMarks, 0);
        }
        if options.left_click_chord != before.left_click_chord {
            self.record(Gesture::ToggleLeftClickChord, 0);
        }
        if options.auto_flag != before.auto_flag {
            self.record(Gesture::ToggleAutoFlag, 0);
        }
        if options != before {
            // The same click might now make another move.
            self.steps.forget_undone();
        }
        if !self.mines.are_laid() {
            self.mines.source = Source::Undealt(first_click);
        }
    }

    /// Makes an unfinished game practice. The first reason stays.
    pub fn make_practice(&mut self, reason: Practice, now: Now) {
        if self.is_ranked_and_unfinished() {
            self.practice = Some(reason);
            self.record(Gesture::Help, self.elapsed_ms(now));
        }
    }

    /// 3BV tells something of the layout, so a ranked game must not show it.
    pub fn show_bbbv(&mut self, is_shown: bool) {
        let game = self.referee.game();
        self.bbbv = is_shown.then(|| BbbvTracker::new(game.layout(), game.view()));
    }

    pub fn shows_bbbv(&self) -> bool {
        self.bbbv.is_some()
    }

    /// Plays an input made at `at`. `dealt` is asked for the time after dealing, which the clock
    /// leaves out.
    pub fn input(&mut self, input: Input, at: Now, dealt: impl FnOnce() -> Now) -> Option<Update> {
        if !matches!(self.phase, Phase::Ready | Phase::Playing) || !input.gesture.is_by_hand() {
            return None;
        }
        if let Some(end) = self.watch_clock(at) {
            return Some(end);
        }
        let had_mines = self.has_mines();
        let turn = match self.make(input, self.elapsed_ms(at)) {
            Ok(turn) => turn,
            Err(cell) => {
                return Some(Update {
                    effect: Effect::Refused,
                    origin: Some(cell),
                    ..self.report(at)
                });
            }
        };
        if turn.is_some() {
            self.follow_game(if had_mines { at } else { dealt() });
        }

        let cell = input.cell(self.game().view().size());
        let pressed = cell.map(|cell| self.referee.pressed(cell)).unwrap_or_default();
        let is_news = turn.is_some() || pressed != self.pressed;
        self.pressed = pressed;
        is_news.then(|| Update::of(self.game(), turn, self.progress(at)))
    }

    /// Ends a countdown that has reached zero.
    pub fn watch_clock(&mut self, now: Now) -> Option<Update> {
        let limit_ms = self.variant.limit_seconds()?.saturating_mul(1000);
        if self.phase != Phase::Playing || self.elapsed_ms(now) < limit_ms {
            return None;
        }
        self.record(Gesture::OutOfTime, limit_ms);
        self.follow_game(now);
        self.clock = Clock::stopped_at(limit_ms);
        Some(self.report(now))
    }

    /// Stops a running clock, and forgets held buttons. Returns nothing if neither was needed.
    pub fn pause(&mut self, now: Now) -> Option<Update> {
        if let Some(end) = self.watch_clock(now) {
            return Some(end);
        }
        match self.phase {
            Phase::Playing => {
                self.record(Gesture::Pause, self.elapsed_ms(now));
                self.enter(Phase::Paused, now);
            }
            Phase::Ready => self.record(Gesture::LetGo, 0),
            Phase::Paused | Phase::Won | Phase::Lost => return None,
        }
        Some(self.report(now))
    }

    pub fn resume(&mut self, now: Now) -> Option<Update> {
        (self.phase == Phase::Paused).then(|| {
            self.enter(Phase::Playing, now);
            self.report(now)
        })
    }

    fn follow_game(&mut self, now: Now) {
        match self.game().status() {
            Status::Ready => {}
            Status::Playing => self.enter(Phase::Playing, now),
            Status::Won => self.enter(Phase::Won, now),
            Status::Lost => self.enter(Phase::Lost, now),
        }
    }

    fn enter(&mut self, phase: Phase, now: Now) {
        self.phase = phase;
        self.started_at = self.started_at.or(Some(now.date_ms - i64::from(self.elapsed_ms(now))));
        self.ended_at = self.is_over().then_some(now.date_ms);
        if phase == Phase::Playing {
            self.clock.run(now.instant);
        } else {
            self.clock.stop(now.instant);
        }
    }

    /// Plays and records an input. A click that is refused is recorded as never finished.
    fn make(&mut self, input: Input, ms: u32) -> Result<Option<Turn>, Cell> {
        let (cell, mut have_moved) = (input.cell(self.game().view().size()), false);
        let before = self.game().status();
        let turn = self.referee.handle_dealing(input.gesture, cell, |game, cells| {
            let layout = self.mines.before_opening(self.variant, game, cells)?;
            have_moved = layout.is_some();
            Ok(layout)
        });
        let turn = turn.inspect_err(|_| self.record(Gesture::LetGo, 0))?;
        if input.gesture != Gesture::Move || self.phase == Phase::Playing {
            self.events.push(input.at(ms.max(self.last_event().ms)));
        }
        if have_moved {
            self.laid_at = self.events.len();
        }
        if let Some(turn) = turn.filter(|turn| is_move(*turn, self.game())) {
            self.steps.forget_undone();
            self.steps.note(self.events.len() - 1, turn, before, self.referee.game());
        }
        let opened = turn.filter(|turn| !turn.made.is_marking());
        match (&mut self.bbbv, opened.and_then(|turn| turn.change.area)) {
            (Some(_), _) if have_moved => self.show_bbbv(true),
            (Some(bbbv), Some(area)) => bbbv.follow(self.referee.game().view(), area),
            _ => {}
        }
        Ok(turn)
    }

    fn last_event(&self) -> Event {
        self.events.last().copied().unwrap_or(Event { ms: 0, gesture: Gesture::Move, x: -1, y: -1 })
    }

    /// Plays and records an event that has no place of its own, at `ms` or with the last one.
    fn record(&mut self, gesture: Gesture, ms: u32) {
        if !self.is_over() {
            let last = self.last_event();
            self.referee.handle(gesture, None);
            self.events.push(Event { gesture, ms: ms.max(last.ms), ..last });
            self.pressed.clear();
        }
    }

    pub fn uid(&self) -> i64 {
        self.uid
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The date whose Daily this is.
    pub fn day(&self) -> Option<Day> {
        (self.variant.challenge == Some(Challenge::Daily)).then(|| Day::of_seed(self.mines.seed))
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn practice(&self) -> Option<Practice> {
        self.practice
    }

    pub fn has_mines(&self) -> bool {
        self.mines.are_laid()
    }

    /// Where a known board is safe to begin.
    pub fn start(&self) -> Option<Cell> {
        self.mines.start
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Begun and not over.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Paused)
    }

    /// Has cells open that giving it up would lose, though its clock may not have begun.
    pub fn has_progress(&self) -> bool {
        self.is_under_way() || self.game().status() == Status::Playing
    }

    /// Whether it could still become a record.
    pub fn is_ranked_and_unfinished(&self) -> bool {
        self.practice.is_none() && !self.is_over()
    }

    pub fn elapsed_ms(&self, now: Now) -> u32 {
        self.clock.elapsed_ms(now.instant)
    }

    /// Leaves out the time of the game that it branched from, until it is restored.
    pub fn own_ms(&self, now: Now) -> u32 {
        self.elapsed_ms(now).saturating_sub(self.inherited_ms)
    }

    fn pauses(&self) -> u32 {
        self.events.iter().filter(|event| event.gesture == Gesture::Pause).count() as u32
    }

    /// `None` if there are no mines yet.
    pub fn saved(&self, player: &str, now: Now) -> Option<SavedGame> {
        let elapsed_ms = self.elapsed_ms(now).max(self.last_event().ms);
        let outcome = match self.phase {
            _ if !self.has_mines() => return None,
            Phase::Won => Some(Outcome::Won),
            Phase::Lost => Some(Outcome::Lost),
            Phase::Ready | Phase::Playing | Phase::Paused => None,
        };
        let mut events = self.events.clone();
        if outcome.is_none() {
            // A recording lasts until its last event, and the player has been thinking since.
            events.push(Event { ms: elapsed_ms, gesture: Gesture::Move, ..self.last_event() });
        }
        let dealing = match self.variant.mode {
            _ if self.practice.is_some() => Dealing::Known,
            Mode::NoGuess => Dealing::NoGuess,
            Mode::Classic => Dealing::Random,
            Mode::Fair => Dealing::Fair,
        };
        let (player, program) = (player.into(), Recording::PROGRAM.into());
        let details = Details { player, program, started_at: self.started_at, dealing };
        let layout = self.game().layout().clone();
        Some(SavedGame {
            uid: self.uid,
            variant: self.variant,
            seed: self.mines.seed,
            start: self.mines.start,
            grade: self.mines.grade,
            practice: self.practice,
            pauses: self.pauses(),
            has_left_chorded: self.referee.has_left_chorded(),
            has_auto_flagged: self.referee.has_auto_flagged(),
            elapsed_ms,
            outcome,
            ended_at: self.ended_at,
            recording: Recording { details, ..Recording::new(layout, self.first_options, events) },
        })
    }

    pub fn snapshot(&self, now: Now) -> Snapshot {
        Snapshot { start: self.mines.start, ..Snapshot::of(self.game(), self.progress(now)) }
    }

    /// An update for which no move was made.
    pub fn report(&self, now: Now) -> Update {
        Update::of(self.game(), None, self.progress(now))
    }

    pub fn progress(&self, now: Now) -> Progress {
        let progress = Progress {
            elapsed_ms: self.elapsed_ms(now),
            grade: self.mines.grade.filter(|_| self.is_over()),
            practice: self.practice,
            ..Progress::of(&self.referee, self.phase, self.pressed.clone())
        };
        progress.with_bbbv(self.bbbv.as_ref().map(BbbvTracker::bbbv))
    }
}
