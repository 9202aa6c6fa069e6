use clearwater_board::{BoardError, Cell, Layout, Options};
use clearwater_generator::Grade;
use clearwater_replay::{Dealing, Outcome, Piece, Recording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Mode, Variant};

/// Why a game counts for no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Practice {
    Retried,
    Seeded,
    Imported,
    /// Played on from the middle of a replay.
    Continued,
    Undo,
    Hint,
    /// Exported or shared before it ended.
    Shared,
    LiveFigures,
    /// The history failed while it was unfinished, so its loss may have gone unrecorded.
    Unsaved,
}

impl Practice {
    /// Whether the game began as a fresh one, and got help on the way.
    pub fn is_help(self) -> bool {
        matches!(self, Self::Hint | Self::Shared | Self::LiveFigures | Self::Unsaved)
    }
}

/// All that is kept of a game, which is enough to replay it or to carry it on.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// Tells the game from every other, on any machine.
    pub uid: i64,
    pub variant: Variant,
    pub seed: u64,
    /// The cell that the layout was dealt around.
    pub start: Option<Cell>,
    /// What a no-guess board turned out to need.
    pub grade: Option<Grade>,
    pub practice: Option<Practice>,
    pub pauses: u32,
    pub has_left_chorded: bool,
    pub has_auto_flagged: bool,
    pub elapsed_ms: u32,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
    /// When it got its outcome, in milliseconds since 1970.
    pub ended_at: Option<i64>,
    pub recording: Recording,
}

/// What brings the last save of an unfinished game up to date.
#[derive(Clone, Debug, PartialEq)]
pub struct Addition {
    pub uid: i64,
    pub piece: Piece,
    pub has_left_chorded: bool,
    pub elapsed_ms: u32,
}

impl SavedGame {
    /// A game from elsewhere, of which only the recording is known.
    pub fn of_recording(recording: Recording) -> Result<Self, BoardError> {
        let Recording { layout, details, .. } = &recording;
        let mode = match details.dealing {
            Dealing::NoGuess => Mode::NoGuess,
            Dealing::Fair => Mode::Fair,
            Dealing::Random | Dealing::Known => Mode::Classic,
        };
        Ok(Self {
            uid: 0,
            variant: Variant::new(layout.level()?, mode, None),
            seed: 0,
            start: recording.start(),
            grade: None,
            practice: (details.dealing == Dealing::Known).then_some(Practice::Imported),
            pauses: 0,
            has_left_chorded: false,
            has_auto_flagged: false,
            elapsed_ms: 0,
            outcome: None,
            ended_at: None,
            recording,
        })
    }

    /// A board from a file or a share code, on which nothing has been played.
    pub fn of_layout(layout: Layout, start: Option<Cell>) -> Result<Self, BoardError> {
        let recording = Recording::new(layout, Options::default(), Vec::new());
        Ok(Self { start, ..Self::of_recording(recording)? })
    }

    /// Whether it could still become a record.
    pub fn is_ranked_and_unfinished(&self) -> bool {
        self.practice.is_none() && self.outcome.is_none()
    }
}
