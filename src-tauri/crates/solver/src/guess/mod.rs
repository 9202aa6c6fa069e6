//! Chooses the guess that is most likely to win the game, which is often not the safest cell.
//!
//! In order: an exact search of a small endgame or of a walled-in pocket (`endgame`, `search`); a
//! 50/50 that is coming anyway (`coin_flips`); and otherwise a look at what each likely cell could
//! show (`look_ahead`).

mod cell_set;
mod coin_flips;
mod endgame;
mod look_ahead;
mod prospect;
mod search;

use clearwater_board::{Cell, Grid, View};
use serde::Serialize;
use ts_rs::TS;

pub use self::prospect::Prospect;
use crate::{SolveError, Solver};

/// Each look ahead solves the whole board, so on a larger or more tangled one the safest cell has to do.
const MOST_CELLS_LOOKED_AHEAD: u32 = 12_000;
const MOST_EFFORT_LOOKED_AHEAD: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Guess {
    pub cell: Cell,
    /// Its chance of holding a mine.
    pub risk: f64,
}

struct SolvedView {
    risks: Grid<f64>,
    ln_layouts: f64,
    /// The covered cells that are neither certainly safe nor certainly mines.
    undecided: Vec<Cell>,
}

impl SolvedView {
    fn of(solver: &mut Solver, view: &View) -> Result<Self, SolveError> {
        let (risks, ln_layouts) = solver.analyse(view, &[])?.probabilities_and_ln_layouts()?;
        let mut undecided = Vec::with_capacity(risks.values().len());
        for (y, row) in (0..).zip(risks.rows()) {
            let cells = (0..).zip(row).filter(|&(_, &risk)| is_undecided(risk));
            undecided.extend(cells.map(|(x, _)| Cell::new(x, y)));
        }
        Ok(Self { risks, ln_layouts, undecided })
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        is_undecided(self.risks[cell])
    }

    fn safest(&self, view: &View) -> Option<Cell> {
        let least = self.undecided.iter().map(|&cell| self.risks[cell]).reduce(f64::min)?;
        let equals = self.undecided.iter().copied().filter(|&cell| self.risks[cell] == least);
        // Fewer neighbours make an opening likelier.
        equals.min_by_key(|&cell| view.board().neighbours(cell).count())
    }
}

fn is_undecided(risk: f64) -> bool {
    risk > 0.0 && risk < 1.0
}

fn is_whole(number: f64) -> bool {
    (number - f64::from((number + 0.5) as u32)).abs() < 1e-9
}

impl Solver {
    /// The best of the cells that are not certain, if there are any. Flags are ignored.
    pub fn best_guess(&mut self, view: &View) -> Result<Option<Guess>, SolveError> {
        let solved = SolvedView::of(self, view)?;
        let is_small = view.size().area() <= MOST_CELLS_LOOKED_AHEAD
            && self.effort() <= MOST_EFFORT_LOOKED_AHEAD;
        let considered = is_small.then(|| {
            endgame::whole_board(view, &solved).or_else(|| endgame::pocket(view, &solved)).or_else(
                || {
                    let flips = coin_flips::CoinFlips::of(self, view, &solved);
                    flips
                        .unavoidable
                        .or_else(|| look_ahead::best(self, view, &solved, &flips.shares))
                },
            )
        });
        let cell = considered.flatten().or_else(|| solved.safest(view));
        Ok(cell.map(|cell| Guess { cell, risk: solved.risks[cell] }))
    }
}
