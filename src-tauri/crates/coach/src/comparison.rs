//! How a forced guess stands against the one that the coach would have made.

use clearwater_board::{Cell, View};
use clearwater_solver::{Guess, SolveError};
use serde::Serialize;
use ts_rs::TS;

use crate::Coach;

/// Chances are shown to a tenth of a percent, so closer ones would read as equal.
const SHOWN_DIFFERENCE: f64 = 0.001;
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Comparison {
    /// Nothing was open.
    FirstClick,
    /// Nothing could ever have resolved these cells.
    CoinFlip { cells: Vec<Cell> },
    /// Fair spares every forced guess.
    Spared,
    /// It was the best cell.
    Best,
    /// It had the best cell's risk, and no cell had less.
    AsGoodAsAny,
    /// It had about the best cell's risk.
    AboutAsSafe,
    /// The best cell was safer.
    Safer,
    /// The best cell was riskier, but in a 50/50 that had to be taken sooner or later.
    ComingAnyway,
    /// The best cell was riskier, but likelier to be safe and leave no guess straight after it.
    Progress { yours: f64, best: f64 },
    /// The best cell was riskier, but the one opened could show only one number.
    OneNumber,
    /// The best cell was riskier, and preferred for what may happen later.
    LaterPlay,
}

impl Coach {
    /// For a forced guess at `cells` with that risk. Gives the best guess if there was a choice.
    pub(crate) fn compare(
        &mut self,
        view: &View,
        cells: &[Cell],
        risk: f64,
    ) -> Result<(Comparison, Option<Guess>), SolveError> {
        if let Some(cells) = self.coin_flips(view, cells)? {
            return Ok((Comparison::CoinFlip { cells }, None));
        }
        if risk == 0.0 {
            return Ok((Comparison::Spared, None));
        }
        let best = self.solver.best_guess(view)?.unwrap_or(Guess { cell: cells[0], risk });
        let comparison = if view.tiles().values().iter().all(|tile| tile.clue().is_none()) {
            Comparison::FirstClick
        } else if cells == [best.cell] {
            Comparison::Best
        } else if (risk - best.risk).abs() < SHOWN_DIFFERENCE {
            let risks = self.solver.probabilities(view)?;
            let has_safer = risks.values().iter().any(|&it| it > 0.0 && it < risk - ROUNDING);
            let is_equal = (risk - best.risk).abs() < ROUNDING && !has_safer;
            if is_equal { Comparison::AsGoodAsAny } else { Comparison::AboutAsSafe }
        } else if best.risk < risk {
            Comparison::Safer
        } else {
            self.why_riskier(view, cells, best.cell)?
        };
        Ok((comparison, Some(best)))
    }

    /// All the cells of the 50/50s that `cells` are in, if each is in one.
    fn coin_flips(&mut self, view: &View, cells: &[Cell]) -> Result<Option<Vec<Cell>>, SolveError> {
        let mut all = Vec::new();
        for &cell in cells {
            if !all.contains(&cell) {
                let Some(flip) = self.solver.coin_flip(view, cell)? else { return Ok(None) };
                all.extend(flip);
            }
        }
        Ok(Some(all))
    }

    fn why_riskier(
        &mut self,
        view: &View,
        cells: &[Cell],
        best: Cell,
    ) -> Result<Comparison, SolveError> {
        if self.solver.coin_flip(view, best)?.is_some() {
            return Ok(Comparison::ComingAnyway);
        }
        let &[cell] = cells else { return Ok(Comparison::LaterPlay) };
        let (yours, best) = (self.solver.prospect(view, cell)?, self.solver.prospect(view, best)?);
        Ok(if best.progress > yours.progress + SHOWN_DIFFERENCE {
            Comparison::Progress { yours: yours.progress, best: best.progress }
        } else if yours.numbers == 1 && best.numbers > 1 {
            Comparison::OneNumber
        } else {
            Comparison::LaterPlay
        })
    }
}
