use std::collections::HashMap;

use clearwater_board::{Cell, Grid, View};

use crate::{Assumption, Certainty, SolveError, Solver};

impl Solver {
    /// If `cell` is part of a 50/50 that nothing could ever resolve, all of that 50/50's cells.
    ///
    /// Those are the cells that flip when `cell` does. Nothing can tell their two arrangements
    /// apart if both hold as many mines, and both show every cell that might open the same clue.
    pub fn coin_flip(&mut self, view: &View, cell: Cell) -> Result<Option<Vec<Cell>>, SolveError> {
        if self.certainties(view)?[cell] != Certainty::Unknown {
            return Ok(None);
        }
        self.coin_flip_of_unknown(view, cell)
    }

    /// [`Self::coin_flip`] for a cell that is known not to be certain, which saves a solve.
    pub fn coin_flip_of_unknown(
        &mut self,
        view: &View,
        cell: Cell,
    ) -> Result<Option<Vec<Cell>>, SolveError> {
        let mut suppose =
            |is_mine| self.analyse(view, &[Assumption { cell, is_mine }])?.certainties();
        let (if_mine, if_safe) = (suppose(true)?, suppose(false)?);

        let mut cells = Vec::new();
        let mut total_change = 0;
        let mut clue_changes = HashMap::new();
        for other in view.size().cells() {
            let change = match (if_mine[other], if_safe[other]) {
                (Certainty::Mine, Certainty::Safe) => 1,
                (Certainty::Safe, Certainty::Mine) => -1,
                _ => continue,
            };
            cells.push(other);
            total_change += change;
            for near in view.board().block(other) {
                *clue_changes.entry(near).or_insert(0) += change;
            }
        }
        let could_tell = |(&near, &change): (&Cell, &i32)| {
            let never_opens = (if_mine[near], if_safe[near]) == (Certainty::Mine, Certainty::Mine);
            change != 0 && !never_opens && !cells.contains(&near)
        };
        let is_hidden = total_change == 0 && !clue_changes.iter().any(could_tell);
        Ok(is_hidden.then_some(cells))
    }

    /// A few cells, among which is every cell of every such 50/50.
    pub fn likely_coin_flips(&mut self, view: &View) -> Result<Vec<Cell>, SolveError> {
        let (size, risks) = (view.size(), self.probabilities(view)?);
        let mut is_likely: Grid<bool> = risks.map(|risk| (risk - 0.5).abs() < 1e-6);
        let mut cells: Vec<_> = size.cells().filter(|&cell| is_likely[cell]).collect();
        loop {
            let count = cells.len();
            cells.retain(|&cell| {
                // A cell that may open, and that sees only one of them, would tell.
                let tells = |near: Cell| {
                    risks[near] < 1.0
                        && !is_likely[near]
                        && view.board().neighbours(near).filter(|&seen| is_likely[seen]).count()
                            == 1
                };
                is_likely[cell] = !view.board().neighbours(cell).any(tells);
                is_likely[cell]
            });
            if cells.len() == count {
                return Ok(cells);
            }
        }
    }
}
