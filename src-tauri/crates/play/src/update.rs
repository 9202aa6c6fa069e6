//! What the interface is told. Nothing here names a hidden mine before the game ends.

use clearwater_board::{Cell, Game, Rect, Status, Tile};
use clearwater_generator::Grade;
use serde::Serialize;
use ts_rs::TS;

use crate::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Phase {
    /// The clock has not started.
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

/// The state around the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Progress {
    pub phase: Phase,
    pub elapsed_ms: u64,
    /// Negative when there are more flags than mines.
    pub mines_left: i64,
    pub unopened: u32,
    pub pressed: Vec<Cell>,
    /// A no-guess board's grade, once the game is over.
    pub grade: Option<Grade>,
}

/// A rectangle of the board, one character a cell in reading order.
///
/// In play: `0`-`8` open, `.` covered, `F` flag, `?` question mark. After a loss also `!` struck
/// mine, `*` other mine, `M` flagged mine and `X` wrong flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Patch {
    pub area: Rect,
    pub tiles: String,
}

impl Patch {
    pub(crate) fn whole(game: &Game) -> Self {
        Self::of(game, game.view().size().bounds())
    }

    pub(crate) fn of(game: &Game, area: Rect) -> Self {
        let status = game.status();
        if status == Status::Lost {
            return Self { area, tiles: area.cells().map(|cell| wreckage(game, cell)).collect() };
        }
        let shown = |&tile: &Tile| match tile {
            Tile::Covered | Tile::Question if status == Status::Won => Tile::Flag,
            _ => tile,
        };
        let mut symbols = Vec::new();
        for row in game.view().tiles().rows_in(area) {
            symbols.extend(row.iter().map(|tile| shown(tile).symbol() as u8));
        }
        Self { area, tiles: String::from_utf8(symbols).expect("symbols are ASCII") }
    }
}

fn wreckage(game: &Game, cell: Cell) -> char {
    match (game.layout().clue(cell), game.view().tile(cell)) {
        (None, Tile::Flag) => 'M',
        (None, _) if game.struck().contains(&cell) => '!',
        (None, _) => '*',
        (Some(_), Tile::Flag) => 'X',
        (Some(clue), _) => Tile::Open(clue).symbol(),
    }
}

/// The name of the event that carries an [`Update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Happening {
    Reveal,
    Mark,
    Explosion,
    Won,
    /// No no-guess board could be made for the first click.
    Refused,
    /// No tile changed: the game paused or resumed, or other cells are pressed.
    Progress,
}

impl Happening {
    pub fn event_name(self) -> &'static str {
        match self {
            Self::Reveal => "reveal",
            Self::Mark => "mark",
            Self::Explosion => "explosion",
            Self::Won => "won",
            Self::Refused => "refused",
            Self::Progress => "progress",
        }
    }
}

/// The effect of one input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Update {
    pub happening: Happening,
    /// The cell that was clicked.
    pub origin: Option<Cell>,
    pub patch: Option<Patch>,
    pub progress: Progress,
}

/// All that the interface needs to draw a game from nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Snapshot {
    pub variant: Variant,
    /// Where a known board is safe to begin.
    pub start: Option<Cell>,
    /// The start for which no no-guess board could be made.
    pub refused: Option<Cell>,
    pub patch: Patch,
    pub progress: Progress,
}
