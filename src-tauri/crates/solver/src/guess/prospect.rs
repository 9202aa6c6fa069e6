//! What opening a cell may lead to, in figures that a player can compare.

use clearwater_board::{Cell, Tile, View};

use crate::{Certainty, SolveError, Solver};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// How many different numbers the cell could show.
    pub numbers: u8,
    /// The chance that it is safe, and that no guess is needed straight after it.
    pub progress: f64,
}

impl Solver {
    pub fn prospect(&mut self, view: &View, cell: Cell) -> Result<Prospect, SolveError> {
        let ln_all = self.analyse(view, &[])?.ln_layouts()?;
        let (mut trial, mut prospect) = (view.clone(), Prospect { numbers: 0, progress: 0.0 });
        for number in 0..=view.board().neighbours(cell).count() as u8 {
            trial.set_tile(cell, Tile::Open(number));
            let ln_layouts = match self.analyse(&trial, &[]).and_then(|it| it.ln_layouts()) {
                Err(SolveError::Impossible(_)) => continue,
                answer => answer?,
            };
            prospect.numbers += 1;
            let after = self.certainties(&trial)?;
            let has = |certainty| after.values().contains(&certainty);
            if has(Certainty::Safe) || !has(Certainty::Unknown) {
                prospect.progress += libm::exp(ln_layouts - ln_all);
            }
        }
        prospect.progress = prospect.progress.min(1.0);
        Ok(prospect)
    }
}
