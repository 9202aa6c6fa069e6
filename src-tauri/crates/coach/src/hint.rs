use clearwater_board::{Cell, Grid, Tile, View};
use clearwater_solver::{Certainty, Guess, SolveError, Solver};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Proof,
    prover::{Goal, Prover},
};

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

    /// The proof, if there is one, and the wrong flags. `ask.about` must be a covered cell.
    fn prove(&mut self, view: &View, ask: Ask) -> Result<(Option<Proof>, Vec<Cell>), SolveError> {
        let about = ask.about;
        // A position that is too tangled as a whole may still have an easy move.
        let certainties = match self.solver.certainties(view) {
            Err(SolveError::TooComplex) => None,
            answer => Some(answer?),
        };
        let flagged = |wanted| {
            let all = certainties.iter().flat_map(Grid::iter).zip(view.tiles().values());
            all.filter(|&((_, certainty), &tile)| tile == Tile::Flag && certainty == wanted)
                .map(|((cell, _), _)| cell)
                .collect::<Vec<_>>()
        };
        let mut given = if ask.explains_flags { Vec::new() } else { flagged(Certainty::Mine) };
        given.retain(|&mine| Some(mine) != about);
        let may_be_proved = certainties.as_ref().is_none_or(|certainties| match about {
            Some(cell) => certainties[cell] != Certainty::Unknown,
            None => certainties.values().contains(&Certainty::Safe),
        });
        let near = about.or(ask.near).unwrap_or(view.size().centre());
        let goal = about.map_or(Goal::AnySafe, Goal::Cell);
        let proof = may_be_proved.then(|| {
            Prover::new(view, &mut self.solver, given, goal)
                .prove(near)
                .ok_or(SolveError::TooComplex)
        });
        Ok((proof.transpose()?, flagged(Certainty::Safe)))
    }

    /// The proof of `about`, or of the easiest safe cell.
    pub(crate) fn proof(&mut self, view: &View, near: Cell, about: Option<Cell>) -> Option<Proof> {
        let about = about.filter(|&cell| view.tile(cell).clue().is_none());
        self.prove(view, Ask { near: Some(near), about, explains_flags: false }).ok()?.0
    }
}
