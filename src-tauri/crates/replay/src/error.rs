use clearwater_board::BoardError;
use serde::Serialize;
use ts_rs::TS;

use crate::MAX_FILE_BYTES;

/// Why a file or some text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum ReadError {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is not a replay, a board or a position in a known format")]
    UnknownType,
    #[error("it is cut short")]
    Truncated,
    #[error("it is damaged or of another type: {0}")]
    Invalid(String),
    #[error("this game ID holds no layout; copy the ID, not the seed, after the first click")]
    NoLayout,
    #[error("it holds a board or a position, not a replay")]
    NoMoves,
    #[error("it was played under other rules")]
    OtherRules,
}

impl ReadError {
    pub(crate) fn invalid(detail: impl Into<String>) -> Self {
        Self::Invalid(detail.into())
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<bytes::TryGetError> for ReadError {
    fn from(_: bytes::TryGetError) -> Self {
        Self::Truncated
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// Why a format cannot hold a document faithfully.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum WriteError {
    #[error("the format is only read; write .evf, .rawvf, .mbf, .mine or .txt (a Tatham ID)")]
    ReadOnly,
    #[error("the format holds a replay, and this has no moves")]
    NeedsMoves,
    #[error("the format holds the mines, and a position does not say where they are")]
    NeedsMines,
    #[error("the format holds a position, and this board has no open cell")]
    NeedsOpenCells,
    #[error("the format holds boards of at most 255x255")]
    TooLarge,
    #[error("Tatham's Mines needs at least 9 cells without a mine")]
    TooDense,
    #[error("the game used question marks, which EVF lacks; RAWVF can hold it")]
    QuestionMarks,
}
