use std::collections::HashMap;

use clearwater_board::{Cell, View};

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
            for near in view.size().neighbours(other) {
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
}
