//! What the interface is told. Nothing here names a hidden mine before the game ends.

use clearwater_board::{Bbbv, Cell, Clicks, Game, Move, Rect, Referee, Status, Tile, Turn, View};
use clearwater_generator::Grade;
use serde::Serialize;
use ts_rs::TS;

use crate::Practice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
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
pub struct Progress {
    pub phase: Phase,
    pub is_out_of_time: bool,
    pub elapsed_ms: u32,
    /// Negative when there are more flags than mines.
    pub mines_left: i64,
    pub unopened: u32,
    pub pressed: Vec<Cell>,
    /// A no-guess board's grade, once the game is over.
    pub grade: Option<Grade>,
    pub practice: Option<Practice>,
    pub clicks: Clicks,
    /// Solved and total 3BV, in a replay or if the player has asked for them.
    pub bbbv: Option<(u32, u32)>,
}

impl Progress {
    /// `phase` stands unless the game is won or lost.
    pub fn of(referee: &Referee, phase: Phase, pressed: Vec<Cell>) -> Self {
        let game = referee.game();
        let (phase, flags) = match game.status() {
            Status::Won => (Phase::Won, game.view().mines()),
            Status::Lost => (Phase::Lost, game.flags()),
            Status::Ready | Status::Playing => (phase, game.flags()),
        };
        let counters = Self::still(game.view().mines(), flags, game.unopened());
        Self {
            phase,
            is_out_of_time: game.is_out_of_time(),
            pressed,
            clicks: referee.clicks(),
            ..counters
        }
    }

    fn of_view(view: &View) -> Self {
        let tiles = view.tiles().values().iter();
        let flags = tiles.clone().filter(|&&tile| tile == Tile::Flag).count() as u32;
        Self::still(view.mines(), flags, tiles.filter(|tile| tile.clue().is_none()).count() as u32)
    }

    fn still(mines: u32, flags: u32, unopened: u32) -> Self {
        Self {
            phase: Phase::Ready,
            is_out_of_time: false,
            elapsed_ms: 0,
            mines_left: i64::from(mines) - i64::from(flags),
            unopened,
            pressed: Vec::new(),
            grade: None,
            practice: None,
            clicks: Clicks::default(),
            bbbv: None,
        }
    }

    pub(crate) fn with_bbbv(self, bbbv: Option<Bbbv>) -> Self {
        Self { bbbv: bbbv.map(|bbbv| (bbbv.solved, bbbv.total)), ..self }
    }
}

/// A rectangle of the board, one character a cell in reading order.
///
/// In play: `0`-`9` and `A`-`C` open, `.` covered, `F` flag, `?` question mark. After a loss also `!` struck
/// mine, `*` other mine, `M` flagged mine, `X` wrong flag, and `a`-`m` for the 0 to 12 of a cell
/// that was never opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Patch {
    pub area: Rect,
    pub tiles: String,
}

impl Patch {
    pub(crate) fn of(game: &Game, phase: Phase, area: Rect) -> Self {
        if phase == Phase::Lost {
            return Self {
                area,
                tiles: area.cells().map(|cell| symbol_after_loss(game, cell)).collect(),
            };
        }
        Self::of_view(game.view(), phase, area)
    }

    /// A lost game that shows no mine but those struck.
    pub fn without_mines(game: &Game) -> Self {
        let area = game.view().size().bounds();
        let symbol = |cell| {
            if game.struck().contains(&cell) { '!' } else { game.view().tile(cell).symbol() }
        };
        Self { area, tiles: area.cells().map(symbol).collect() }
    }

    fn of_view(view: &View, phase: Phase, area: Rect) -> Self {
        let shown = |&tile: &Tile| match tile {
            Tile::Covered | Tile::Question if phase == Phase::Won => Tile::Flag,
            _ => tile,
        };
        let mut symbols = Vec::new();
        for row in view.tiles().rows_in(area) {
            symbols.extend(row.iter().map(|tile| shown(tile).symbol() as u8));
        }
        Self { area, tiles: String::from_utf8(symbols).expect("symbols are ASCII") }
    }
}

fn symbol_after_loss(game: &Game, cell: Cell) -> char {
    match (game.layout().clue(cell), game.view().tile(cell)) {
        (None, Tile::Flag) => 'M',
        (None, _) if game.struck().contains(&cell) => '!',
        (None, _) => '*',
        (Some(_), Tile::Flag) => 'X',
        (Some(_), open @ Tile::Open(_)) => open.symbol(),
        (Some(clue), _) => char::from(b'a' + clue),
    }
}

/// What an input did. It names the event that carries the [`Update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Reveal,
    Mark,
    Explosion,
    Won,
    /// No no-guess board could be made for the first click, or an exercise turned a move down.
    Refused,
    /// No tile changed: the game paused or resumed, or other cells are pressed.
    Progress,
}

/// All that one input changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Update {
    pub effect: Effect,
    /// The cell that was clicked.
    pub origin: Option<Cell>,
    pub patch: Option<Patch>,
    pub progress: Progress,
}

impl Update {
    pub fn of(game: &Game, turn: Option<Turn>, progress: Progress) -> Self {
        let area = turn.and_then(|turn| turn.change.area);
        let whole = Some(game.view().size().bounds());
        let (effect, area) = match (turn.map(|turn| turn.made), progress.phase) {
            (Some(_), Phase::Lost) => (Effect::Explosion, whole),
            _ if game.is_out_of_time() => (Effect::Explosion, whole),
            (Some(_), Phase::Won) => (Effect::Won, whole),
            _ if area.is_none() => (Effect::Progress, None),
            (Some(Move::Mark(_) | Move::FlagAround(_)), _) => (Effect::Mark, area),
            _ => (Effect::Reveal, area),
        };
        let patch = area.map(|area| Patch::of(game, progress.phase, area));
        let centre = game.is_out_of_time().then(|| game.view().size().centre());
        Self { effect, origin: turn.map(|turn| turn.made.cell()).or(centre), patch, progress }
    }

    /// A tile has been drawn on a position that nobody is playing.
    pub fn of_edit(view: &View, cell: Cell) -> Self {
        let patch = Some(Patch::of_view(view, Phase::Ready, Rect::of(cell)));
        Self {
            effect: Effect::Reveal,
            origin: Some(cell),
            patch,
            progress: Progress::of_view(view),
        }
    }
}

/// All that the interface needs to draw a board from nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Snapshot {
    /// The total, which in a position may be more than fits.
    pub mines: u32,
    /// Where a known board is safe to begin.
    pub start: Option<Cell>,
    /// The whole board.
    pub patch: Patch,
    pub progress: Progress,
}

impl Snapshot {
    pub fn of(game: &Game, progress: Progress) -> Self {
        let patch = Patch::of(game, progress.phase, game.view().size().bounds());
        Self { mines: game.view().mines(), start: None, patch, progress }
    }

    /// A position that nobody is playing.
    pub fn of_view(view: &View) -> Self {
        Self {
            mines: view.mines(),
            start: None,
            patch: Patch::of_view(view, Phase::Ready, view.size().bounds()),
            progress: Progress::of_view(view),
        }
    }
}
