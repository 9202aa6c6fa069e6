//! The tutorial's next move. It is read off the board, so that it holds whatever the player did.

use clearwater_board::{Cell, Game, Layout, Move, Status, Tile, View};
use clearwater_solver::{Certainty, Solver};
use serde::Serialize;
use ts_rs::TS;

const BOARD: [&str; 5] = [".......", "....*..", ".......", "...*...", "......*"];
pub(crate) const START: Cell = Cell::new(0, 0);

/// A move that the tutorial asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cue {
    /// The first click.
    Begin { cell: Cell },
    /// The numbers do not prove this flag.
    Unflag { cell: Cell },
    /// A flag kept this cell from opening with the blank one beside it.
    Spread { cell: Cell, clue: Cell },
    /// The only cell that a 1 touches.
    Flag { cell: Cell, clue: Cell },
    /// A cell beside a 1 that has its flag.
    Open { cell: Cell, clue: Cell },
    /// A 1 that has its flag, and cells left to open.
    Chord { clue: Cell },
}

/// The move that is being taught. A flag is asked for whenever one of them needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tutorial {
    Opening,
    Chording,
    Alone,
}

impl Tutorial {
    pub fn game() -> Game {
        Game::new(Layout::from_rows(&BOARD).expect("the tutorial is a board"))
    }

    /// The stage after a move that opened cells while `cue` was shown.
    pub fn after(self, made: Move, cue: Option<Cue>) -> Self {
        match (made, cue) {
            (Move::Chord(_), Some(Cue::Chord { .. })) => Self::Alone,
            (_, Some(Cue::Open { .. })) => Self::Chording,
            _ => self,
        }
    }

    pub fn cue(self, game: &Game) -> Option<Cue> {
        let view = game.view();
        match game.status() {
            Status::Won | Status::Lost => None,
            Status::Ready => unflag(view).or(Some(Cue::Begin { cell: START })),
            Status::Playing => unflag(view).or_else(|| spread(view)).or_else(|| self.teach(view)),
        }
    }

    fn teach(self, view: &View) -> Option<Cue> {
        let ones = showing(view, Tile::Open(1));
        let mut met = ones.clone().filter_map(|clue| {
            let cell = *view.chord_targets(clue).first()?;
            Some((cell, clue))
        });
        let cue = match self {
            Self::Alone => return None,
            Self::Opening => met.next().map(|(cell, clue)| Cue::Open { cell, clue }),
            Self::Chording => met
                .max_by_key(|&(_, clue)| view.chord_targets(clue).len())
                .map(|(_, clue)| Cue::Chord { clue }),
        };
        cue.or_else(|| ones.into_iter().find_map(|clue| flag(view, clue)))
    }
}

fn showing(view: &View, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
    view.size().cells().filter(move |&cell| view.tile(cell) == tile)
}

fn unflag(view: &View) -> Option<Cue> {
    let known = Solver::default().certainties(view).ok()?;
    let cell = showing(view, Tile::Flag).find(|&cell| known[cell] != Certainty::Mine)?;
    Some(Cue::Unflag { cell })
}

fn spread(view: &View) -> Option<Cue> {
    showing(view, Tile::Open(0)).find_map(|clue| {
        let cell = view.board().neighbours(clue).find(|&cell| view.tile(cell).can_open())?;
        Some(Cue::Spread { cell, clue })
    })
}

fn flag(view: &View, clue: Cell) -> Option<Cue> {
    let mut covered =
        view.board().neighbours(clue).filter(|&cell| view.tile(cell).clue().is_none());
    let cell = covered.next().filter(|&cell| view.tile(cell).can_open())?;
    covered.next().is_none().then_some(Cue::Flag { cell, clue })
}
