use clearwater_board::{Cell, View};
use clearwater_solver::{Guess, SolveError, Solver, Stop};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Proof, Rules};

/// Scratch space. Reusing one saves its allocations.
#[derive(Default)]
pub struct Coach {
    pub(crate) solver: Solver,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Ask {
    /// The last move. Of equally easy proofs the nearest is given.
    pub near: Option<Cell>,
    /// The one cell to prove safe or a mine.
    pub about: Option<Cell>,
    /// Proves flagged mines too, rather than take them as known.
    pub explains_flags: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    pub advice: Advice,
    /// Flags on cells that are certainly safe.
    pub wrong_flags: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Advice {
    Safe(Proof),
    /// Only for a cell that was asked about.
    Mine(Proof),
    /// The best guess, or the risk of the cell that was asked about.
    Guess(Guess),
    /// Every covered cell is a mine.
    Finished,
}

impl Coach {
    /// A coach that gives up soon after `stop` is set. Its answer is then to be thrown away.
    pub fn until(stop: Stop) -> Self {
        Self { solver: Solver::until(stop) }
    }

    /// A hint whose risk is the chance of losing under `rules`.
    pub fn hint_under(&mut self, rules: Rules, view: &View, ask: Ask) -> Result<Hint, SolveError> {
        let mut hint = self.hint(view, ask)?;
        if let (Rules::Fair, Advice::Guess(guess)) = (rules, &mut hint.advice) {
            let certainties = self.solver.certainties(view)?;
            guess.risk = self.weigh(rules, view, &certainties, &[guess.cell])?.1;
            if guess.risk == 1.0 {
                self.confirm_punished(view, guess.cell)?;
            }
        }
        Ok(hint)
    }

    pub fn hint(&mut self, view: &View, ask: Ask) -> Result<Hint, SolveError> {
        let about = ask
            .about
            .filter(|&cell| view.size().contains(cell) && view.tile(cell).clue().is_none());
        let (proof, wrong_flags) = self.prove(view, Ask { about, ..ask })?;
        let advice = match (proof, about) {
            (Some(proof), Some(cell)) if proof.conclusion().mines.contains(&cell) => {
                Advice::Mine(proof)
            }
            (Some(proof), _) => Advice::Safe(proof),
            (None, Some(cell)) => {
                Advice::Guess(Guess { cell, risk: self.solver.probabilities(view)?[cell] })
            }
            (None, None) => self.solver.best_guess(view)?.map_or(Advice::Finished, Advice::Guess),
        };
        Ok(Hint { advice, wrong_flags })
    }
}
