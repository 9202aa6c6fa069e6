//! The chance that opening each cell loses.

use clearwater_board::{Cell, Grid, View};
use clearwater_generator::fatal_in_fair;
use clearwater_solver::{Assumption, Certainty, SolveError};

use crate::{Coach, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// The chance of a mine, which is 0 or 1 only if that is certain.
    OfMine(f64),
    /// The cell cannot be worked out, and Fair would spare a guess there.
    Spared,
    /// The cell cannot be worked out, and Fair would punish a guess there.
    Punished,
}

/// What is known of a board with nothing open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    /// The mines wait for it.
    SafeAnywhere,
    SafeAt(Cell),
    /// The mines are laid, and no cell is promised to be safe.
    Blind,
}

impl Coach {
    pub fn odds(&mut self, rules: Rules, view: &View) -> Result<Grid<Chance>, SolveError> {
        if rules == Rules::Classic {
            return Ok(self.solver.probabilities(view)?.map(Chance::OfMine));
        }
        let certainties = self.solver.certainties(view)?;
        let fatal = fatal_in_fair(&mut self.solver, view, &certainties)?;
        // Most of a click's steps go on the position, so one cell stands for all.
        let is_punished = |&cell: &Cell| fatal[cell] && certainties[cell] == Certainty::Unknown;
        if let Some(cell) = view.size().cells().find(is_punished) {
            self.confirm_punished(view, cell)?;
        }
        let chances = certainties.iter().map(|(cell, certainty)| match certainty {
            Certainty::Open | Certainty::Safe => Chance::OfMine(0.0),
            Certainty::Mine => Chance::OfMine(1.0),
            Certainty::Unknown if fatal[cell] => Chance::Punished,
            Certainty::Unknown => Chance::Spared,
        });
        Ok(Grid::from_values(view.size(), chances.collect()))
    }

    /// For a view with nothing open.
    pub fn first_odds(
        &mut self,
        first: FirstMove,
        view: &View,
    ) -> Result<Grid<Chance>, SolveError> {
        let known = match first {
            FirstMove::SafeAnywhere => return Ok(Grid::filled(view.size(), Chance::OfMine(0.0))),
            FirstMove::SafeAt(cell) => vec![Assumption { cell, is_mine: false }],
            FirstMove::Blind => Vec::new(),
        };
        Ok(self.solver.analyse(view, &known)?.probabilities()?.map(Chance::OfMine))
    }
}
