//! What the player has chosen and may do now. The interface draws this and decides none of it.

use clearwater_coach::{Cue, Finding, Pattern, Refusal, Standing, Task};
use clearwater_play::Variant;
use serde::Serialize;
use ts_rs::TS;

use crate::levels::Offer;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    /// The player's choices, which "New game" deals.
    pub next: Variant,
    /// In seconds: the limit that a Countdown has, or an easy one.
    pub suggested_limit: u32,
    /// What "Back to your game" returns to.
    pub parked: Option<ParkedKind>,
    pub question: Option<Question>,
    pub lesson: Option<LessonState>,
    pub can_retry: bool,
    pub can_pause: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Hints and odds.
    pub can_ask_coach: bool,
    pub can_share_mines: bool,
    /// Whether the formats of other programs can hold this shape.
    pub can_export: bool,
    pub sharing_makes_practice: bool,
    /// The game is over, and may be asked about.
    pub can_review: bool,
    /// The game is lost, but its mines, verdict and replay wait until that is saved.
    pub is_loss_unsaved: bool,
    pub hides_timer: bool,
    pub offers_tutorial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ParkedKind {
    Game,
    /// A retry, a take-back or a board from elsewhere.
    Practice,
}

/// Answered with `accept` or `decline`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// Whether to give up a game that has taken this long, or is the day's one attempt.
    Discard { elapsed_ms: u32, is_daily: bool },
    /// Whether to take help, which would cost the day's one attempt.
    DailyHelp,
    /// No no-guess board was found for the first click.
    NoBoard { variant: Variant, offers: Vec<Offer> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Topic {
    Tutorial,
    /// `step` counts from 1.
    Lesson {
        pattern: Pattern,
        step: u8,
        steps: u8,
    },
    /// `only` is the pattern that the player chose to drill.
    Drill {
        pattern: Pattern,
        is_own: bool,
        only: Option<Pattern>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonState {
    pub topic: Topic,
    /// How the first try went.
    pub standing: Standing,
    pub task: Task,
    /// The pattern behind the player's answer, which need not be the topic's.
    pub finding: Option<Finding>,
    /// The task is done, or the tutorial is won.
    pub is_done: bool,
    /// Why the last move was turned down.
    pub refusal: Option<Refusal>,
    /// What the tutorial asks for now.
    pub cue: Option<Cue>,
    /// What `next_exercise` would bring.
    pub next: Option<NextExercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NextExercise {
    Position,
    Lesson,
}
