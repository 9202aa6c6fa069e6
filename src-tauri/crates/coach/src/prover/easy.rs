//! The steps that take one clue or two.

use std::collections::VecDeque;

use clearwater_board::Cell;
use clearwater_generator::Grade;
use clearwater_solver::Clue;

use super::{
    Goal,
    clues::{ClueId, Clues, apart, emptied},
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
    pub fn cells(self) -> impl Iterator<Item = (Cell, bool)> {
        let (safe, mines) = match self {
            Self::Full(clue) => (emptied(clue), clue),
            Self::Satisfied(clue) => (clue, emptied(clue)),
            Self::Pair { fewer, more } => (apart(fewer, more), apart(more, fewer)),
        };
        safe.cells().map(|cell| (cell, false)).chain(mines.cells().map(|cell| (cell, true)))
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
    pub fn settled(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.inferences.iter().flat_map(|inference| inference.cells())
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
                        .filter_map(|other| pair(clue, self.live[other as usize])),
                );
            } else {
                break;
            }
            for inference in found.drain(..) {
                let before = derivation.reached.len();
                derivation.reached.extend(inference.cells().filter_map(
                    |(cell, is_mine)| match goal {
                        Goal::AnySafe => (!is_mine).then_some(cell),
                        Goal::Cell(goal) => (cell == goal).then_some(cell),
                    },
                ));
                let reaches = derivation.reached.len() > before;
                if reaches && all {
                    continue;
                }
                derivation.inferences.push(inference);
                if reaches {
                    break 'steps;
                }
                for (cell, is_mine) in inference.cells() {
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
    match clue.need {
        _ if clue.undecided.is_empty() => None,
        0 => Some(Inference::Satisfied(clue)),
        need => (need == clue.room()).then_some(Inference::Full(clue)),
    }
}

/// The shared cells hold at most `fewer.need` mines. If `more` needs that many and one in each cell
/// of its own, it gets them in only one way, which leaves none for the rest of `fewer`.
fn pair(a: Clue, b: Clue) -> Option<Inference> {
    if a.undecided.is_empty() || b.undecided.is_empty() {
        return None;
    }
    [(a, b), (b, a)].into_iter().find_map(|(fewer, more)| {
        let own = apart(more, fewer).room();
        let settles = more.need == fewer.need + own && own + apart(fewer, more).room() > 0;
        settles.then_some(Inference::Pair { fewer, more })
    })
}
