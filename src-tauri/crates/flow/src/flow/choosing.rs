//! What is dealt next. Only the player's own choices change it: never a file, a replay or a lesson.

use clearwater_board::{Cell, Level};
use clearwater_play::{GameRequest, Mode, Play, Practice, Variant};
use rand::Rng;
use serde_json::{Map, json};

use super::Flow;
use crate::{
    Settings,
    controls::Question,
    events::GameId,
    levels::{FieldCheck, LONGEST_LIMIT, LevelCheck, Offer, TypedLevel},
    reply::Reply,
};

/// Giving up a game that has taken this long asks first.
pub const WORTH_KEEPING_MS: u32 = 2 * 60 * 1000;

/// The grade is not here, since it always follows the settings.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    level: Level,
    mode: Mode,
    limit_seconds: Option<u32>,
}

impl Choice {
    pub fn of(settings: &Settings) -> Self {
        Self { level: settings.board, mode: settings.mode, limit_seconds: None }
    }
}

/// A question that waits for the player's answer.
#[derive(Clone, Copy)]
pub enum Pending {
    Discard(Replacement),
    DailyHelp,
    NoBoard { start: Cell },
}

#[derive(Clone, Copy)]
pub enum Replacement {
    NewGame,
    Choice(Variant),
    Retry,
}

pub fn is_ranked_daily(play: &Play) -> bool {
    play.day().is_some() && play.practice().is_none()
}

impl Flow {
    pub(super) fn next_variant(&self) -> Variant {
        let Choice { level, mode, limit_seconds } = self.choice;
        Variant::new(level, mode, self.settings.grade).limited(limit_seconds)
    }

    /// A time limit is not among the settings, so a Countdown that comes back brings its own.
    pub(super) fn keep_limit_of(&mut self, variant: Variant) {
        if (variant.level, variant.mode) == (self.choice.level, self.choice.mode) {
            self.choice.limit_seconds = variant.limit_seconds();
        }
    }

    pub(crate) fn new_game(&mut self) {
        self.ask_to_replace(Replacement::NewGame);
    }

    /// What is already chosen costs no game.
    pub(crate) fn choose_game(&mut self, variant: Variant) {
        let (Variant { level, mode, grade, .. }, limit) = (variant, variant.limit_seconds());
        let variant = Variant::new(level, mode, grade).limited(limit);
        let is_playable =
            mode.fits(level) && limit.is_none_or(|it| (1..=LONGEST_LIMIT).contains(&it));
        let is_playing_it = variant == self.next_variant()
            && self.play().is_some_and(|play| play.has_progress() && play.variant() == variant);
        if is_playable && !is_playing_it {
            self.ask_to_replace(Replacement::Choice(variant));
        }
    }

    pub(crate) fn retry(&mut self, game: GameId) {
        if game == self.id && self.can_retry() {
            self.ask_to_replace(Replacement::Retry);
        }
    }

    /// A game named on the command line. Any other is parked, since nobody can be asked.
    pub fn deal_requested(&mut self, request: GameRequest) {
        let Some(play) = self.deal(request) else { return };
        if request.seed.is_some()
            && play.has_mines()
            && !self.admit_mines(play.game().layout(), Practice::Seeded)
        {
            return;
        }
        // More games like it follow, but it is not saved as the player's choice.
        let Variant { level, mode, .. } = request.variant;
        self.choice = Choice { level, mode, limit_seconds: None };
        self.open(play);
        self.follow_opening(request);
    }

    pub(super) fn deal_next(&mut self, start: Option<Cell>) {
        let request = GameRequest { start, ..GameRequest::fresh(self.next_variant()) };
        if let Some(play) = self.deal(request) {
            self.replace(play);
            self.follow_opening(request);
        }
    }

    fn deal(&mut self, request: GameRequest) -> Option<Play> {
        let play = Play::new(request, self.settings.preferences(), self.rng.next_u64(), self.now);
        play.inspect_err(|error| log::error!("{request:?} cannot be dealt: {error}")).ok()
    }

    /// For a game that was to begin with a cell open.
    fn follow_opening(&mut self, request: GameRequest) {
        match (request.opening(), self.play()) {
            (Some(start), Some(play)) if !play.has_mines() => {
                self.question = Some(Pending::NoBoard { start });
            }
            (_, Some(play)) if play.is_under_way() => self.save_current(),
            _ => {}
        }
    }

    /// Saves only what has changed, since the rest may have come from the command line.
    fn remember(&mut self, variant: Variant) {
        let Variant { level, mode, grade, .. } = variant;
        let (choice, saved) = (&mut self.choice, &mut self.settings);
        saved.board = if level == choice.level { saved.board } else { level };
        saved.mode = if mode == choice.mode { saved.mode } else { mode };
        // The other modes have no grade, and leave it for the next no-guess game.
        saved.grade = if mode == Mode::NoGuess { grade } else { saved.grade };
        *choice = Choice { level, mode, limit_seconds: variant.limit_seconds() };
        if !saved.mode.fits(saved.board) {
            (saved.board, saved.mode) = (choice.level, choice.mode);
        }
        let changes = [
            ("board".into(), json!(saved.board)),
            ("mode".into(), json!(saved.mode)),
            ("grade".into(), json!(saved.grade)),
        ];
        self.store_settings(Map::from_iter(changes));
    }

    fn ask_to_replace(&mut self, replacement: Replacement) {
        let is_worth_keeping =
            |play: &Play| play.elapsed_ms(self.now) >= WORTH_KEEPING_MS || is_ranked_daily(play);
        if self.play().is_some_and(|play| play.has_progress() && is_worth_keeping(play)) {
            self.question = Some(Pending::Discard(replacement));
            self.follow_dialogs();
        } else {
            self.replace_with(replacement);
        }
    }

    /// Whether help has to wait for the player's answer.
    pub(super) fn asks_before_help(&mut self, game: GameId) -> bool {
        let asks = game == self.id
            && self.play().is_some_and(|play| play.is_under_way() && is_ranked_daily(play));
        if asks {
            self.question = Some(Pending::DailyHelp);
            self.follow_dialogs();
        }
        asks
    }

    fn replace_with(&mut self, replacement: Replacement) {
        match replacement {
            Replacement::Retry => return self.start_retry(),
            Replacement::Choice(variant) => self.remember(variant),
            Replacement::NewGame => {}
        }
        self.deal_next(None);
    }

    pub(super) fn current_question(&self) -> Option<Question> {
        let play = self.play()?;
        Some(match self.question? {
            Pending::Discard(_) => Question::Discard {
                elapsed_ms: play.elapsed_ms(self.now),
                is_daily: is_ranked_daily(play),
            },
            Pending::DailyHelp => Question::DailyHelp,
            Pending::NoBoard { .. } => Question::NoBoard {
                variant: play.variant(),
                offers: Offer::instead_of(play.variant()),
            },
        })
    }

    pub(crate) fn accept(&mut self, offer: usize) {
        let Some(variant) = self.play().map(Play::variant) else { return };
        match self.question.take() {
            Some(Pending::Discard(replacement)) => self.replace_with(replacement),
            Some(Pending::DailyHelp) => _ = self.admit_help(Practice::Hint),
            Some(Pending::NoBoard { start }) => {
                let next = self.next_variant();
                self.remember(match Offer::instead_of(variant).get(offer) {
                    Some(Offer::AnyGrade) => Variant { grade: None, ..next },
                    Some(&Offer::FewerMines { level }) => Variant { level, ..next },
                    Some(Offer::Classic) => Variant { mode: Mode::Classic, ..next },
                    None => return,
                });
                self.deal_next(Some(start));
            }
            None => {}
        }
        self.follow_dialogs();
    }

    pub(crate) fn decline(&mut self) {
        self.question = None;
        self.follow_dialogs();
    }

    pub(crate) fn check_level(
        &mut self,
        typed: TypedLevel,
        mode: Option<Mode>,
        reply: Reply<LevelCheck>,
    ) {
        reply.answer(typed.check(mode));
    }

    pub(crate) fn check_limit(&mut self, typed: String, reply: Reply<FieldCheck>) {
        reply.answer(FieldCheck::of(&typed, 1, LONGEST_LIMIT));
    }
}
