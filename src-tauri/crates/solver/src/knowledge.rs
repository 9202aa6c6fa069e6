//! What is certain in a game, kept from move to move so that only what changed is solved again.

use clearwater_board::{Cell, Grid, View};
use rustc_hash::FxHashSet;

use crate::{Certainty, Clue, Position, Solver};

/// How many of the clues nearest to a cell are solved together, at each try.
const REACHES: [usize; 3] = [8, 64, 512];

/// All that it holds is true, but `Unknown` means only that nothing has been proved yet.
pub struct Knowledge {
    cells: Grid<Certainty>,
    /// Its counts are the whole board's, and its clues those last solved.
    position: Position,
    /// Open cells whose neighbours have changed.
    pending: Vec<Cell>,
}

impl Knowledge {
    /// Of a board with nothing open.
    pub fn new(view: &View) -> Self {
        let (size, position) = (view.size(), Position::blank(view.board().clone(), view.mines()));
        Self { cells: Grid::filled(size, Certainty::Unknown), position, pending: Vec::new() }
    }

    /// What the clues within `distance` of a covered cell prove of it, whatever the rest hold.
    pub fn at_a_glance(solver: &mut Solver, view: &View, cell: Cell, distance: u16) -> Certainty {
        // An open cell that is left out counts as undecided, which can only prove less.
        let around = |at: u16, len: u16| at.saturating_sub(distance)..len.min(at + distance + 1);
        let (size, mut knowledge) = (view.size(), Self::new(view));
        let row = |y| around(cell.x, size.width()).map(move |x| Cell::new(x, y));
        knowledge.follow(view, around(cell.y, size.height()).flat_map(row));
        knowledge.proves_safe(solver, view, cell);
        knowledge.cells[cell]
    }

    /// Takes in those of `cells` that have been opened. No other may have been.
    pub fn follow(&mut self, view: &View, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            if view.tile(cell).clue().is_some() && self.cells[cell] != Certainty::Open {
                self.learn(cell, Certainty::Safe);
                self.cells[cell] = Certainty::Open;
                self.pending.push(cell);
                self.propagate(view);
            }
        }
    }

    /// Takes in an answer for the whole board.
    pub fn adopt(&mut self, view: &View, certainties: &Grid<Certainty>) {
        for (cell, certainty) in certainties.iter() {
            if matches!(certainty, Certainty::Safe | Certainty::Mine) {
                self.learn(cell, certainty);
            }
        }
        self.propagate(view);
    }

    /// Whether the clues near a covered cell prove it safe. If not, the whole board still may.
    pub fn proves_safe(&mut self, solver: &mut Solver, view: &View, cell: Cell) -> bool {
        for reach in REACHES {
            if self.cells[cell] != Certainty::Unknown {
                break;
            }
            self.gather(view, cell, reach);
            let Ok(certain) = solver.settle(&self.position, false) else { break };
            certain.safe.into_iter().for_each(|cell| self.learn(cell, Certainty::Safe));
            certain.mines.into_iter().for_each(|cell| self.learn(cell, Certainty::Mine));
            self.propagate(view);
            if self.position.clues.len() < reach {
                break;
            }
        }
        self.cells[cell] == Certainty::Safe
    }

    /// Collects about `reach` of the clues linked to `cell`, the nearest first.
    fn gather(&mut self, view: &View, cell: Cell, reach: usize) {
        self.position.clues.clear();
        let (mut queue, mut next) = (vec![cell], 0);
        let mut seen = FxHashSet::from_iter([cell]);
        while next < queue.len() && self.position.clues.len() < reach {
            for near in view.board().block(queue[next]) {
                if self.cells[near] == Certainty::Open && seen.insert(near) {
                    let clue = self.clue(view, near);
                    queue.extend(clue.cells(view.board()).filter(|&cell| seen.insert(cell)));
                    self.position.clues.push(clue);
                }
            }
            next += 1;
        }
    }

    fn clue(&self, view: &View, cell: Cell) -> Clue {
        let number = view.tile(cell).clue().expect("the cell is open");
        Clue::of(view.board(), cell, number, |near| self.cells[near]).expect("all it holds is true")
    }

    fn learn(&mut self, cell: Cell, certainty: Certainty) {
        if self.cells[cell] == Certainty::Unknown {
            self.cells[cell] = certainty;
            self.position.undecided -= 1;
            self.position.found_mines += u32::from(certainty == Certainty::Mine);
            let block = self.position.board.block(cell);
            self.pending.extend(block.filter(|&near| self.cells[near] == Certainty::Open));
        }
    }

    /// Settles what single clues force.
    fn propagate(&mut self, view: &View) {
        while let Some(cell) = self.pending.pop() {
            let clue = self.clue(view, cell);
            if let Some(are_mines) = clue.demand().forces_mines() {
                let certainty = if are_mines { Certainty::Mine } else { Certainty::Safe };
                clue.cells(view.board()).for_each(|cell| self.learn(cell, certainty));
            }
        }
    }
}
