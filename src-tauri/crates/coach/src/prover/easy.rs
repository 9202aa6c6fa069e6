//! The steps that take one clue or two.

use std::collections::VecDeque;

use clearwater_board::{Board, Cell};
use clearwater_generator::Grade;
use clearwater_solver::Clue;

use super::{
    Goal,
    clues::{ClueId, Clues, apart, emptied, shared},
};

/// A step, with its clues as they stood when it was taken.
#[derive(Clone, Copy)]
pub enum Inference {
    Full(Clue),
    Satisfied(Clue),
    /// `more` needs a mine in each cell of its own, and all that `fewer` has in those they share.
    Pair {
        fewer: Clue,
        more: Clue,
    },
}

impl Inference {
    /// Each cell that it settles, and whether that is a mine.
    pub fn cells(self, board: &Board) -> impl Iterator<Item = (Cell, bool)> {
        let (safe, mines) = match self {
            Self::Full(clue) => (emptied(clue), clue),
            Self::Satisfied(clue) => (clue, emptied(clue)),
            Self::Pair { fewer, more } => (apart(board, fewer, more), apart(board, more, fewer)),
        };
        safe.cells(board)
            .map(|cell| (cell, false))
            .chain(mines.cells(board).map(|cell| (cell, true)))
    }
}

#[derive(Default)]
pub struct Derivation {
    pub inferences: Vec<Inference>,
    /// The goal's cells that were proved.
    pub reached: Vec<Cell>,
    /// The clues that still have undecided cells.
    pub rest: Vec<Clue>,
}

impl Derivation {
    pub fn settled<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (Cell, bool)> {
        self.inferences.iter().flat_map(|inference| inference.cells(board))
    }
}

impl Clues {
    /// Takes steps among `members`, those of one clue first, until one reaches the goal. With `all`
    /// it goes on, leaving out the steps that do.
    pub fn derive(
        &mut self,
        members: &[ClueId],
        grade: Grade,
        goal: Goal,
        all: bool,
    ) -> Derivation {
        members.iter().for_each(|&id| self.live[id as usize] = self.list[id as usize]);
        let board = &self.board.clone();
        let mut singles = VecDeque::from(members.to_vec());
        let mut pairs = if grade == Grade::Basic { VecDeque::new() } else { singles.clone() };
        let mut derivation = Derivation::default();
        let mut found = Vec::new();
        'steps: loop {
            if let Some(id) = singles.pop_front() {
                found.extend(single(self.live[id as usize]));
            } else if let Some(id) = pairs.pop_front() {
                let clue = self.live[id as usize];
                found.extend(
                    self.linked(clue)
                        .into_iter()
                        .filter_map(|other| pair(board, clue, self.live[other as usize])),
                );
            } else {
                break;
            }
            for inference in found.drain(..) {
                let before = derivation.reached.len();
                derivation.reached.extend(inference.cells(board).filter_map(|(cell, is_mine)| {
                    match goal {
                        Goal::AnySafe => (!is_mine).then_some(cell),
                        Goal::Cell(goal) => (cell == goal).then_some(cell),
                    }
                }));
                let reaches = derivation.reached.len() > before;
                if reaches && all {
                    continue;
                }
                derivation.inferences.push(inference);
                if reaches {
                    break 'steps;
                }
                for (cell, is_mine) in inference.cells(board) {
                    self.settle(cell, is_mine, |id| {
                        singles.push_back(id);
                        pairs.extend((grade > Grade::Basic).then_some(id));
                    });
                }
                // The rest were found before these cells were settled, so the clue is queued again.
                if let Inference::Pair { fewer, more } = inference {
                    pairs.extend([fewer, more].into_iter().flat_map(|clue| self.id_at(clue.cell)));
                }
                break;
            }
        }
        for &id in members {
            let clue = &mut self.live[id as usize];
            derivation.rest.extend((clue.room() > 0).then_some(*clue));
            *clue = emptied(*clue);
        }
        derivation
    }

    fn id_at(&self, cell: Cell) -> Option<ClueId> {
        self.touching(cell).find(|&id| self.get(id).cell == cell)
    }
}

fn single(clue: Clue) -> Option<Inference> {
    let are_mines = clue.demand().forces_mines()?;
    Some(if are_mines { Inference::Full(clue) } else { Inference::Satisfied(clue) })
}

fn pair(board: &Board, a: Clue, b: Clue) -> Option<Inference> {
    if a.undecided.is_empty() || b.undecided.is_empty() {
        return None;
    }
    let shared = shared(board, a, b).room();
    [(a, b), (b, a)].into_iter().find_map(|(fewer, more)| {
        more.demand().outweighs(fewer.demand(), shared).then_some(Inference::Pair { fewer, more })
    })
}
