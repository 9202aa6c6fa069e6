//! Finds which numbers make a position impossible.

use clearwater_board::{Cell, View};

use crate::{Certainty, Clue, Contradiction, Position, SolveError, Solver};

/// Every subset of this many of the nearest clues is tried, so a clash among them is a smallest.
const MOST_TRIED_IN_FULL: usize = 12;
const MOST_STEPS: u64 = 200_000_000;

impl Solver {
    /// Where one clue is blamed, names all that clash. The blame stays if that is too much work.
    pub(crate) fn widen_blame(&self, view: &View, error: SolveError) -> SolveError {
        use Contradiction::{Clash, Clues, TooLittleRoom, TooManyMines};
        let SolveError::Impossible(TooManyMines(cell) | TooLittleRoom(cell) | Clues(cell)) = error
        else {
            return error;
        };
        let mut clues: Vec<_> = view.size().cells().filter_map(|at| clue_at(view, at)).collect();
        clues.sort_by_key(|clue| clue.cell.distance(cell));
        if let Some(clue) = clues.iter().find(|clue| clue.need > clue.room()) {
            return TooLittleRoom(clue.cell).into();
        }
        let mut solver = self.helper(MOST_STEPS);
        let size = view.size();
        let mut position = Position::blank(view.board().clone(), 0);
        let mut clash = |clues: &[Clue]| {
            clues.clone_into(&mut position.clues);
            solver.clues_clash(&position)
        };
        let Some(found) = smallest(&clues, &mut clash).or_else(|| trimmed(&clues, &mut clash))
        else {
            return error;
        };
        let mut cells: Vec<_> = found.iter().map(|clue| clue.cell).collect();
        cells.sort_by_key(|&cell| size.index(cell));
        Clash(cells).into()
    }
}

/// The clue as it is shown, with nothing deduced. `None` if it says nothing.
fn clue_at(view: &View, cell: Cell) -> Option<Clue> {
    let known = |near| view.tile(near).clue().map_or(Certainty::Unknown, |_| Certainty::Open);
    let clue = Clue::of(view.board(), cell, view.tile(cell).clue()?, known)?;
    (clue.need > 0 || clue.room() > 0).then_some(clue)
}

fn smallest(clues: &[Clue], clash: &mut impl FnMut(&[Clue]) -> bool) -> Option<Vec<Clue>> {
    let near = &clues[..clues.len().min(MOST_TRIED_IN_FULL)];
    if !clash(near) {
        return None;
    }
    let mut subsets: Vec<u32> = (1..1 << near.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    let members = |subset: u32| -> Vec<_> {
        (0..near.len()).filter(|at| subset >> at & 1 == 1).map(|at| near[at]).collect()
    };
    subsets.into_iter().map(members).find(|clues| clash(clues))
}

/// Takes the nearest clues until they clash, then drops ever shorter runs that are not needed.
fn trimmed(clues: &[Clue], clash: &mut impl FnMut(&[Clue]) -> bool) -> Option<Vec<Clue>> {
    let mut count = MOST_TRIED_IN_FULL;
    while !clash(&clues[..count.min(clues.len())]) {
        if count >= clues.len() {
            return None;
        }
        count *= 2;
    }
    let mut kept = clues[..count.min(clues.len())].to_vec();
    let mut run = kept.len();
    while run > 1 {
        run = run.div_ceil(2);
        for start in (0..kept.len()).step_by(run).rev() {
            let rest = [&kept[..start], &kept[kept.len().min(start + run)..]].concat();
            if clash(&rest) {
                kept = rest;
            }
        }
    }
    Some(kept)
}
