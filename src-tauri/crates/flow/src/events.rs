//! All that the interface is told.

use clearwater_board::{Point, Shape};
use clearwater_history::{HistoryError, Import};
use clearwater_play::{Effect, Snapshot, Update, Variant};
use clearwater_replay::{FileError, ReadError, WriteError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Settings, controls::Controls, levels::Catalogue, puzzle_files::PuzzleFault, state::ChannelState,
};

/// Tells boards apart, so that commands or events meant for an earlier one are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameId(u32);

impl GameId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OfGame<T> {
    pub(crate) game: GameId,
    pub(crate) data: T,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "name", content = "payload", rename_all = "camelCase")]
pub enum Event {
    Catalogue(Catalogue),
    /// The language that the settings and the system come to.
    Language(&'static str),
    Settings(Settings),
    /// Something new is on the board.
    Game(Box<OfGame<Board>>),
    Reveal(OfGame<Update>),
    Mark(OfGame<Update>),
    Explosion(OfGame<Update>),
    Won(OfGame<Update>),
    Refused(OfGame<Update>),
    Progress(OfGame<Update>),
    /// The game's clock in milliseconds, as each whole second passes.
    Tick(OfGame<u32>),
    /// Follows whatever changed them.
    Controls(Controls),
    Channel(ChannelState),
    /// The whole state of the puzzle in hand.
    Puzzle(Box<crate::flow::PuzzleState>),
    Notice(Notice),
    /// A notice that no longer holds.
    NoticeEnded(NoticeKind),
    Import(ImportNews),
    /// From the window: the item chosen in the native menu.
    Menu(String),
    /// From the window, on Linux.
    Pinch(Pinch),
}

impl Event {
    pub(crate) fn of_update(game: GameId, data: Update) -> Self {
        let named = match data.effect {
            Effect::Reveal => Self::Reveal,
            Effect::Mark => Self::Mark,
            Effect::Explosion => Self::Explosion,
            Effect::Won => Self::Won,
            Effect::Refused => Self::Refused,
            Effect::Progress => Self::Progress,
        };
        named(OfGame { game, data })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Board {
    pub(crate) role: Role,
    pub(crate) snapshot: Snapshot,
    /// `null` for plain squares.
    pub(crate) mesh: Option<CellLists>,
    pub(crate) controls: Controls,
}

/// Each list has an entry for every cell, in reading order.
#[derive(Clone, Debug, Serialize, TS)]
pub struct CellLists {
    shape: Shape,
    /// Clockwise, from the board's top left, in units that give a cell an average area of 1.
    outlines: Vec<Vec<Point>>,
    /// The cells that its number counts, by their place in these lists.
    neighbours: Vec<Vec<usize>>,
    /// How far across and down a wrapped board repeats. Outlines may reach a little beyond.
    period: Option<Point>,
}

impl CellLists {
    pub(crate) fn of(board: &clearwater_board::Board) -> Option<Self> {
        let (size, mesh) = (board.size(), board.mesh()?);
        let places = |cell| board.neighbours(cell).map(|near| size.index(near)).collect();
        Some(Self {
            shape: size.shape(),
            outlines: mesh.outlines.clone(),
            neighbours: size.cells().map(places).collect(),
            period: mesh.period,
        })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Role {
    Play {
        variant: Variant,
    },
    Replay {
        player: String,
        program: String,
        started_at: Option<i64>,
    },
    /// The width and height are the nominal ones.
    Position {
        width: u16,
        height: u16,
        shape: Shape,
        largest_number: u8,
    },
    Exercise,
}

/// News from outside the game, mostly bad. The interface has the words.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    SettingsDamaged {
        kept_as: String,
    },
    SettingsNotSaved {
        file: String,
        cause: FileError,
    },
    /// Saving is tried again until it works.
    HistoryNotSaved {
        file: String,
        cause: HistoryError,
    },
    /// The history was unusable, and `games` of it are in the new one.
    HistoryRescued {
        kept_as: String,
        games: usize,
    },
    /// So many unfinished games could not be read.
    GamesDamaged {
        games: usize,
    },
    /// The last run could not save, so its unfinished games have become practice.
    GamesUnranked,
    /// Help, mines or the Daily were refused, because having shown them could not be saved.
    NotShown {
        cause: HistoryError,
    },
    /// Pasted text has no file.
    NotOpened {
        file: Option<String>,
        cause: OpenError,
    },
    NotExported {
        cause: WriteError,
    },
    FileFailed {
        file: String,
        cause: HistoryError,
    },
    Saved {
        file: String,
    },
    Restored {
        games: usize,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
pub enum OpenError {
    Document(ReadError),
    /// `level` says which, from 1, in a file of several.
    Puzzle {
        level: Option<usize>,
        fault: PuzzleFault,
    },
}

/// The kinds of [`Notice`] whose cause can pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NoticeKind {
    SettingsNotSaved,
    HistoryNotSaved,
    NotShown,
    NotOpened,
    NotExported,
    FileFailed,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportNews {
    pub(crate) import: Import,
    pub(crate) is_done: bool,
}

/// A trackpad's pinch, with the scale since it began.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pinch {
    pub scale: f64,
    pub client_x: f64,
    pub client_y: f64,
}
