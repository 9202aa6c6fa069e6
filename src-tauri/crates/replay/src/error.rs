use clearwater_board::{BoardError, Cell, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::{FileError, MAX_FILE_BYTES};

/// Why a file or some text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum ReadError {
    #[error("it cannot be read: {0}")]
    Unreadable(FileError),
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is not a replay, a board or a position in a known format")]
    UnknownType,
    #[error("it is cut short")]
    Truncated,
    #[error("it is damaged or of another type: {0}")]
    Invalid(Fault),
    #[error("it has no safe cell")]
    NoSafeCell,
    #[error("this game ID holds no layout; copy the ID, not the seed, after the first click")]
    NoLayout,
    #[error("it holds a board or a position, not a replay")]
    NoMoves,
    #[error("it was played under other rules")]
    OtherRules,
}

/// What is wrong inside a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Fault {
    #[error("{0}")]
    Board(BoardError),
    #[error("{format} version {version} is unknown")]
    UnknownVersion { format: &'static str, version: u16 },
    #[error("it is a saved game of another puzzle")]
    OtherPuzzle,
    #[error("its first line is not width, height and mines, as in 30x16x99")]
    FirstLine,
    #[error("its `{key}` is missing or not a number")]
    MissingNumber { key: &'static str },
    #[error("`{line}` is not a whole event")]
    EventLine { line: String },
    #[error("it says {stated}, but its rows make {found}")]
    SizeMismatch { stated: Size, found: Size },
    #[error("it says {stated} mines, but its board has {found}")]
    MineCount { stated: u32, found: u32 },
    #[error("its start, {0}, is a mine")]
    StartIsMine(Cell),
    /// What a player can only mend by getting the file again. The words are for whoever is
    /// writing such files, and reach only logs and the command line.
    #[error("{0}")]
    Damaged(#[serde(skip)] String),
}

impl ReadError {
    pub(crate) fn damaged(detail: impl Into<String>) -> Self {
        Self::Invalid(Fault::Damaged(detail.into()))
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self::Invalid(Fault::Board(error))
    }
}

impl From<bytes::TryGetError> for ReadError {
    fn from(_: bytes::TryGetError) -> Self {
        Self::Truncated
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

/// Why a format cannot hold a document faithfully.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum WriteError {
    #[error("the format is only read; write .evf, .rawvf, .mbf, .mine or .txt (a Tatham ID)")]
    ReadOnly,
    #[error("the format holds only plain squares that do not wrap; a share code holds any shape")]
    NeedsSquares,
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
