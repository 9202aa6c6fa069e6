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
const MOST_CHANGES: usize = 300;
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
}

impl Attempt {
    /// Saved progress is kept up to the first action that names no cell of this puzzle.
    pub fn new(puzzle: Arc<Puzzle>, mut progress: Progress) -> Self {
        let fitting = progress.actions.iter().take_while(|action| action.fits(&puzzle)).count();
        progress.actions.truncate(fitting);
        Self { puzzle, progress, undone: Vec::new() }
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

    pub(crate) fn logic<'a>(&'a self, is_mine: &'a [bool]) -> Logic<'a> {
        let mut logic = Logic::new(&self.puzzle.clues, is_mine);
        logic.learn_all(self.known());
        logic
    }

    pub fn is_solved(&self) -> bool {
        self.logic(self.puzzle.layout()).is_solved()
    }

    /// Opens a cell or marks its mine. A right move that is too tangled to judge is let through.
    pub fn settle(&mut self, cell: CellId, is_mine: bool, rng: &mut impl Rng) -> Option<Slip> {
        let mut layout = self.puzzle.layout().to_vec();
        let mut logic = self.logic(self.puzzle.layout());
        if cell as usize >= layout.len() || logic.is_known(cell) {
            return None;
        }
        if is_mine == self.puzzle.is_mine(cell) {
            let Ok(Some(flipped)) = logic.other_layout(cell, WORK_ON_A_MOVE) else {
                self.act(Action::Settle(vec![cell]));
                return None;
            };
            flipped.into_iter().for_each(|cell| layout[cell as usize] ^= true);
        }
        let layout = self.stirred(layout, cell, rng);
        self.progress.slips += 1;
        Some(Slip { cell, is_mine, layout })
    }

    /// The unknown mines after many random changes that keep the clues and `cell`. Without them the
    /// layout would be nearly the true one, and give the puzzle away.
    fn stirred(&self, mut layout: Vec<bool>, cell: CellId, rng: &mut impl Rng) -> Vec<CellId> {
        let unknown: Vec<_> = self.logic(&layout).unknown().collect();
        for _ in 0..MOST_CHANGES.min(3 * unknown.len()) {
            let (mut logic, other) =
                (self.logic(&layout), unknown[below(rng, unknown.len() as u32) as usize]);
            logic.note(cell);
            let flipped = (other != cell).then(|| logic.other_layout(other, WORK_ON_A_CHANGE).ok());
            flipped
                .flatten()
                .flatten()
                .iter()
                .flatten()
                .for_each(|&it| layout[it as usize] ^= true);
        }
        unknown.into_iter().filter(|&cell| layout[cell as usize]).collect()
    }

    /// Settles the rest of a clue that has all its mines, or needs all its cells.
    pub fn finish_clue(&mut self, clue: ClueId) {
        let step = self.logic(self.puzzle.layout()).step_of(clue);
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
        let step = self.logic(self.puzzle.layout()).hint(distance)?;
        self.progress.hints += u32::from(step.is_some());
        Ok(step)
    }

    fn act(&mut self, action: Action) {
        self.progress.actions.push(action);
        self.undone.clear();
    }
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
