//! The scan of a board whose neighbours are lists: one clue at a time.

use clearwater_board::{Cell, View};

use super::{CellCounts, Scan};
use crate::{Certainty, Clue, Contradiction, Position, position::Padded};

impl Scan {
    pub(super) fn run_listed(
        &mut self,
        view: &View,
        position: &mut Position,
    ) -> Result<(), Contradiction> {
        let (board, padded) = (view.board(), Padded::of(view.size()));
        let is_open = |&cell: &Cell| view.tile(cell).clue().is_some();
        let mut pending: Vec<_> = view.size().cells().filter(is_open).collect();
        // A clue with no undecided cell never gets one back, so it is looked at only once.
        let mut unfinished = Vec::new();
        while let Some(cell) = pending.pop() {
            let clue = self.listed_clue(view, cell)?;
            let Some(are_mines) = clue.demand().forces_mines() else {
                unfinished.extend((clue.room() > 0).then_some(cell));
                continue;
            };
            for settled in clue.cells(board) {
                self.states[padded.index(settled)] = CellCounts::settled(are_mines);
                pending.extend(board.block(settled).filter(|near| *near != cell && is_open(near)));
            }
        }
        unfinished.sort_unstable_by_key(|&cell| view.size().index(cell));
        unfinished.dedup();
        position.clues.clear();
        for cell in unfinished {
            position.clues.extend(Some(self.listed_clue(view, cell)?).filter(|it| it.room() > 0));
        }
        position.undecided = self.states.iter().map(|it| u32::from(it.undecided())).sum();
        position.found_mines = self.states.iter().map(|it| u32::from(it.mines())).sum();
        Ok(())
    }

    fn listed_clue(&self, view: &View, cell: Cell) -> Result<Clue, Contradiction> {
        let padded = Padded::of(view.size());
        let by_kind = [Certainty::Safe, Certainty::Unknown, Certainty::Mine, Certainty::Safe];
        let known = |near| by_kind[self.states[padded.index(near)].kind()];
        match Clue::of(view.board(), cell, self.clues[padded.index(cell)], known) {
            None => Err(Contradiction::TooManyMines(cell)),
            Some(clue) if clue.need > clue.room() => Err(Contradiction::TooLittleRoom(cell)),
            Some(clue) => Ok(clue),
        }
    }
}
