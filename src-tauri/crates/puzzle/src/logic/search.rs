//! The complete search: is there a layout that meets the clues shown, and differs at some cell?
//!
//! It starts from the true layout and flips cells only to mend a clue that is then broken, so it
//! stays near the cell, however large the board is. A failed branch teaches which clues are hard,
//! and each fresh start mends those first.

use super::{Logic, Reason, Step};
use crate::{CellId, ClueId};

/// Clues looked at in the first try. Each later try gets half as many again.
const FIRST_TRY: u64 = 2000;
/// Flips within flips, which bounds the stack.
const DEEPEST: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the clues are too tangled to solve exactly within the work limit")]
pub struct TooComplex;

struct Search {
    /// The length of the trail before it began.
    known: usize,
    work_limit: u64,
    /// How often each clue has broken.
    failures: Vec<u32>,
}

impl Logic<'_> {
    /// The cells in which such a layout differs from the true one. `None` if `cell` is certain.
    pub fn other_layout(
        &mut self,
        cell: CellId,
        work: u64,
    ) -> Result<Option<Vec<CellId>>, TooComplex> {
        let (known, last) = (self.trail.len(), self.work.saturating_add(work));
        let mut search = Search { known, work_limit: 0, failures: vec![0; self.clues.len()] };
        let mut allowed = FIRST_TRY;
        while self.work < last {
            search.work_limit = last.min(self.work + allowed);
            self.assign(cell, !self.is_mine[cell as usize], None);
            let found = self.mend(&mut search, known, 0);
            let found = found.map(|is_found| is_found.then(|| self.flipped(known).collect()));
            self.undo(known);
            if found.is_ok() {
                return found;
            }
            allowed += allowed / 2;
        }
        Err(TooComplex)
    }

    /// A cell that is certain, if there is one. Those that are quick to judge are judged first.
    pub(super) fn certain_cell(&mut self, work: u64) -> Result<Option<CellId>, TooComplex> {
        let (mut open, last) = (self.distinct_unknown(), self.work + work);
        let (mut may_differ, mut allowed) = (vec![false; self.states.len()], FIRST_TRY);
        while !open.is_empty() {
            for &cell in &open {
                if self.work > last {
                    return Err(TooComplex);
                }
                match (!may_differ[cell as usize]).then(|| self.other_layout(cell, allowed)) {
                    Some(Ok(None)) => return Ok(Some(cell)),
                    Some(Ok(Some(cells))) => {
                        cells.iter().for_each(|&it| may_differ[it as usize] = true)
                    }
                    _ => {}
                }
            }
            open.retain(|&cell| !may_differ[cell as usize]);
            allowed *= 4;
        }
        Ok(None)
    }

    /// For a certain cell. It leaves out as many clues as `work` allows it to try without.
    pub(super) fn cases_step(&mut self, cell: CellId, work: u64) -> Step {
        let (live, last) = (self.live_clues(), self.work + work);
        let mut kept = live.clone();
        let mut run = kept.len();
        while run > 1 && self.work < last {
            run = run.div_ceil(2);
            for start in (0..kept.len()).step_by(run).rev() {
                let dropped = start..kept.len().min(start + run);
                kept[dropped.clone()].iter().for_each(|&clue| self.is_shown[clue as usize] = false);
                match self.other_layout(cell, last.saturating_sub(self.work) / 8) {
                    Ok(None) => _ = kept.drain(dropped),
                    _ => kept[dropped].iter().for_each(|&clue| self.is_shown[clue as usize] = true),
                }
            }
        }
        live.iter().for_each(|&clue| self.is_shown[clue as usize] = true);
        Step::new(Reason::Cases { clues: kept }, &[(cell, self.is_mine[cell as usize])])
    }

    /// Whether the trail, which is new from its place `first`, can be completed.
    fn mend(
        &mut self,
        search: &mut Search,
        mut first: usize,
        depth: usize,
    ) -> Result<bool, TooComplex> {
        loop {
            if self.work > search.work_limit || depth > DEEPEST {
                return Err(TooComplex);
            }
            if let Some(broken) = self.propagate(first, usize::MAX) {
                search.failures[broken as usize] += 1;
                return Ok(false);
            }
            let Some(clue) = self.unmet_clue(search) else { return Ok(true) };
            let cell = self.cell_to_flip(clue);
            first = self.trail.len();
            self.assign(cell, !self.is_mine[cell as usize], None);
            if self.mend(search, first, depth + 1)? {
                return Ok(true);
            }
            self.undo(first);
            self.assign(cell, self.is_mine[cell as usize], None);
        }
    }

    fn flipped(&self, known: usize) -> impl Iterator<Item = CellId> {
        let is_flipped = |&cell: &CellId| self.supposed(cell) != self.is_mine[cell as usize];
        self.trail[known..].iter().map(|&(cell, _)| cell).filter(is_flipped)
    }

    /// As on the trail, or else as it truly is.
    fn supposed(&self, cell: CellId) -> bool {
        self.states[cell as usize].unwrap_or(self.is_mine[cell as usize])
    }

    /// Of the clues that the supposed layout breaks, the one with the fewest ways to mend it.
    fn unmet_clue(&mut self, search: &Search) -> Option<ClueId> {
        let touched = self.flipped(search.known).flat_map(|cell| &self.counters[cell as usize]);
        let mut clues: Vec<_> =
            touched.map(|&(clue, _)| clue).filter(|&it| self.is_live(it)).collect();
        let looseness =
            |clue: usize| 64 * self.sums[clue].room as u32 / (1 + search.failures[clue]);
        clues.sort_unstable_by_key(|&clue| (looseness(clue as usize), clue));
        clues.dedup();
        self.work += clues
            .iter()
            .map(|&it| 2 + self.terms[it as usize].cells.len() as u64 / 16)
            .sum::<u64>();
        clues.into_iter().find(|&clue| !self.clues[clue as usize].holds(|cell| self.supposed(cell)))
    }

    /// Best is one that mends other clues too, and breaks few.
    fn cell_to_flip(&mut self, clue: ClueId) -> CellId {
        let sum = |clue: ClueId| {
            let cells = self.terms[clue as usize].cells.iter();
            cells.map(|&(cell, weight)| weight * i32::from(self.supposed(cell))).sum::<i32>()
        };
        let (terms, sums) = (&self.terms[clue as usize], self.sums[clue as usize]);
        let (least, _) = self.range(clue).expect("a broken clue has ended the branch");
        let wants_mine = sum(clue) - sums.found < least;
        let cost = |&(cell, _): &(CellId, i32)| {
            let is_mine = self.is_mine[cell as usize];
            let clues =
                self.counters[cell as usize].iter().filter(|&&(it, _)| self.is_shown[it as usize]);
            (is_mine == wants_mine, clues.count())
        };
        let (cell, _) = terms.unknown(&self.states).min_by_key(cost).expect("the clue is live");
        self.work += 1 + terms.cells.len() as u64 / 4;
        cell
    }
}
