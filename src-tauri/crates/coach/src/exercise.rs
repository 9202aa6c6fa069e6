//! A board on which a move that is not certainly safe is turned down instead of played.

use clearwater_board::{Cell, Game, Gesture, Layout, Options, Referee, Status, Tile, Turn};
use clearwater_solver::{Certainty, Solver};
use serde::Serialize;
use ts_rs::TS;

use crate::Drill;

/// A move that the tutorial asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cue {
    Begin {
        cell: Cell,
    },
    Flag {
        cell: Cell,
        clue: Cell,
    },
    Open {
        cell: Cell,
        clue: Cell,
    },
    /// Done once `cell` is open.
    Chord {
        cell: Cell,
        clue: Cell,
    },
}

const TUTORIAL: [&str; 5] = [".......", "....*..", ".......", "...*...", "......*"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Unanswered,
    /// The first try was a safe cell.
    Solved,
    Missed,
}

pub struct Exercise {
    referee: Referee,
    standing: Standing,
}

impl Exercise {
    pub const TUTORIAL_CUES: [Cue; 4] = [
        Cue::Begin { cell: Cell::new(0, 0) },
        Cue::Flag { cell: Cell::new(3, 3), clue: Cell::new(2, 2) },
        Cue::Open { cell: Cell::new(3, 4), clue: Cell::new(2, 4) },
        Cue::Chord { cell: Cell::new(4, 4), clue: Cell::new(3, 4) },
    ];

    pub fn tutorial() -> Self {
        Self::on(Game::new(Layout::from_rows(&TUTORIAL).expect("the tutorial is a board")))
    }

    /// The first of the tutorial's cues that has not been followed.
    pub fn tutorial_cue(&self) -> Option<Cue> {
        let view = self.referee.game().view();
        Self::TUTORIAL_CUES.into_iter().find(|&cue| match cue {
            Cue::Flag { cell, .. } => view.tile(cell) != Tile::Flag,
            Cue::Begin { cell } | Cue::Open { cell, .. } | Cue::Chord { cell, .. } => {
                view.tile(cell).clue().is_none()
            }
        })
    }

    pub fn of(drill: Drill) -> Self {
        Self::on(Game::in_progress(drill.layout, drill.view))
    }

    fn on(game: Game) -> Self {
        let options = Options { question_marks: false, left_click_chord: true };
        Self { referee: Referee::of(game, options), standing: Standing::Unanswered }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Fails with the cell that was not certainly safe.
    pub fn handle(&mut self, gesture: Gesture, cell: Option<Cell>) -> Result<Option<Turn>, Cell> {
        let turn = self.referee.handle_dealing(gesture, cell, |game, cells| {
            let certainties = Solver::default().certainties(game.view());
            let is_allowed = |cell| match game.status() {
                Status::Ready => Self::TUTORIAL_CUES[0] == Cue::Begin { cell },
                _ => certainties.as_ref().is_ok_and(|known| known[cell] == Certainty::Safe),
            };
            cells.iter().find(|&&cell| !is_allowed(cell)).map_or(Ok(None), |&cell| Err(cell))
        });
        self.standing = match (self.standing, turn) {
            (Standing::Unanswered, Err(_)) => Standing::Missed,
            (Standing::Unanswered, Ok(Some(turn))) if turn.change.opened > 0 => Standing::Solved,
            (standing, _) => standing,
        };
        turn
    }

    /// Taking a hint counts as a miss.
    pub fn give_up(&mut self) {
        if self.standing == Standing::Unanswered {
            self.standing = Standing::Missed;
        }
    }
}
