//! A puzzle being played. Nothing can be lost: a move that logic does not force is turned down.

use std::sync::Arc;

use clearwater_board::{Point, below};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{CellId, ClueId, Effect, Logic, Puzzle, Reason, Step, TooComplex, centre_of};

/// A few tens of milliseconds to judge a move, and as much again to find a layout to show.
const WORK_ON_A_MOVE: u64 = 1_500_000;
const WORK_ON_A_CHANGE: u64 = 5000;
const CHANGES_A_CELL: usize = 3;
pub const PENCIL_COLOURS: u8 = 4;
/// Past these a note is not taken.
const MOST_ACTIONS: usize = 20_000;
const MOST_POINTS: usize = 2000;

/// An aid to thinking, which the logic never reads. Colours count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    /// Takes the mark off if it has that colour already.
    Pencil {
        cell: CellId,
        colour: u8,
    },
    Stroke {
        colour: u8,
        points: Vec<Point>,
    },
    /// Takes every mark and stroke away.
    Wipe,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Action {
    Settle(Vec<CellId>),
    Note(Note),
}

/// All that is saved of an attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub(crate) actions: Vec<Action>,
    pub slips: u32,
    pub hints: u32,
}

/// A move that was turned down.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Slip {
    pub cell: CellId,
    /// What the player took it for.
    pub is_mine: bool,
    /// The unknown mines of a layout that meets every clue shown, and in which the move is wrong.
    pub layout: Vec<CellId>,
}

#[derive(Clone)]
pub struct Attempt {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) progress: Progress,
    /// The last undone comes last.
    pub(crate) undone: Vec<Action>,
    /// The move last turned down, which counts once however often it is repeated.
    last_slip: Option<(CellId, bool)>,
}

impl Attempt {
    /// Saved progress is kept up to the first action that names no cell of this puzzle.
    pub fn new(puzzle: Arc<Puzzle>, mut progress: Progress) -> Self {
        let fitting = progress.actions.iter().take_while(|action| action.fits(&puzzle)).count();
        progress.actions.truncate(fitting);
        Self { puzzle, progress, undone: Vec::new(), last_slip: None }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn known(&self) -> impl Iterator<Item = CellId> {
        let settled = self.progress.actions.iter().flat_map(|action| match action {
            Action::Settle(cells) => &cells[..],
            Action::Note(_) => &[],
        });
        self.puzzle.given.iter().chain(settled).copied()
    }

    fn logic(&self) -> Logic<'_> {
        let mut logic = Logic::of(&self.puzzle);
        logic.learn_all(self.known());
        logic
    }

    pub fn is_solved(&self) -> bool {
        self.logic().is_solved()
    }

    /// Opens a cell or marks its mine. A right move that is too tangled to judge is let through.
    pub fn settle(&mut self, cell: CellId, is_mine: bool, rng: &mut impl Rng) -> Option<Slip> {
        let mut logic = self.logic();
        if cell as usize >= self.puzzle.cells.len() || logic.is_known(cell) {
            return None;
        }
        if is_mine == self.puzzle.is_mine(cell) {
            let Ok(Some(flipped)) = logic.other_layout(cell, WORK_ON_A_MOVE) else {
                self.act(Action::Settle(vec![cell]));
                return None;
            };
            logic.flip(&flipped);
        }
        let layout = stirred(logic, cell, rng);
        let is_repeated = self.last_slip.replace((cell, is_mine)) == Some((cell, is_mine));
        self.progress.slips += u32::from(!is_repeated);
        Some(Slip { cell, is_mine, layout })
    }

    /// Settles the rest of a clue that has all its mines, or needs all its cells.
    pub fn finish_clue(&mut self, clue: ClueId) {
        let step = self.logic().step_of(clue);
        if let Some(
            step @ Step {
                reason: Reason::OneClue { effect: Effect::Satisfied | Effect::Full, .. },
                ..
            },
        ) = step
        {
            self.act(Action::Settle(step.cells().collect()));
        }
    }

    pub fn note(&mut self, note: Note) {
        let action = Action::Note(note);
        if action.fits(&self.puzzle) && self.progress.actions.len() < MOST_ACTIONS {
            self.act(action);
        }
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.progress.actions.pop());
    }

    pub fn redo(&mut self) {
        self.progress.actions.extend(self.undone.pop());
    }

    /// The easiest step, nearest to the last move. `None` if no cell is certain.
    pub fn hint(&mut self) -> Result<Option<Step>, TooComplex> {
        let centre = |cell: CellId| centre_of(&self.puzzle.cells[cell as usize]);
        let [x, y] = centre(self.known().last().unwrap_or(0));
        let distance = |cell| (100.0 * (centre(cell)[0] - x).hypot(centre(cell)[1] - y)) as u32;
        let step = self.logic().hint(distance)?;
        self.progress.hints += u32::from(step.is_some());
        Ok(step)
    }

    fn act(&mut self, action: Action) {
        self.progress.actions.push(action);
        self.undone.clear();
    }
}

/// The unknown mines after many random changes that keep the clues and `cell`. Without them the
/// layout would be nearly the true one, and give the puzzle away.
fn stirred(mut logic: Logic, cell: CellId, rng: &mut impl Rng) -> Vec<CellId> {
    let own = logic.unknown_mines().find(|&mine| mine == cell);
    logic.note(cell);
    let (unknown, last): (Vec<_>, _) = (logic.unknown().collect(), logic.work + WORK_ON_A_MOVE);
    for _ in 0..CHANGES_A_CELL * unknown.len() {
        let other = unknown[below(rng, unknown.len() as u32) as usize];
        let work = WORK_ON_A_CHANGE.min(last.saturating_sub(logic.work));
        if let Ok(Some(cells)) = logic.other_layout(other, work) {
            logic.flip(&cells);
        }
    }
    logic.unknown_mines().chain(own).collect()
}

impl Action {
    fn fits(&self, puzzle: &Puzzle) -> bool {
        let is_cell = |&cell: &CellId| (cell as usize) < puzzle.cells.len();
        match self {
            Self::Settle(cells) => cells.iter().all(is_cell),
            Self::Note(Note::Pencil { cell, colour }) => is_cell(cell) && *colour < PENCIL_COLOURS,
            Self::Note(Note::Stroke { colour, points }) => {
                *colour < PENCIL_COLOURS && points.len() <= MOST_POINTS
            }
            Self::Note(Note::Wipe) => true,
        }
    }
}
