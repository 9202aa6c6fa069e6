//! What is to be proved, and what may be taken as known.

use clearwater_board::{Cell, Grid, Rect, Size, Tile, View};
use clearwater_generator::Grade;
use clearwater_solver::{Certainty, SolveError};

use crate::{
    Ask, Coach, Proof,
    prover::{Goal, Prover},
};

/// On a larger board, a Basic move within `REACH` cells ends the search, since none is easier.
const MOST_CELLS_SEARCHED_WHOLE: u32 = 10_000;
const REACH: u16 = 32;

fn surroundings(size: Size, Cell { x, y }: Cell) -> Option<Rect> {
    let (x, y) = (x.min(size.width()), y.min(size.height()));
    let (left, right) = (x.saturating_sub(REACH), size.width().min(x + REACH));
    let (top, bottom) = (y.saturating_sub(REACH), size.height().min(y + REACH));
    (size.area() > MOST_CELLS_SEARCHED_WHOLE).then_some(Rect { left, top, right, bottom })
}

impl Coach {
    /// The proof, if there is one, and the wrong flags. `ask.about` must be a covered cell.
    pub(crate) fn prove(
        &mut self,
        view: &View,
        ask: Ask,
    ) -> Result<(Option<Proof>, Vec<Cell>), SolveError> {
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
            let mut attempt = |area, hardest| {
                Prover::new(view, area, &mut self.solver, given.clone(), goal).prove(near, hardest)
            };
            let nearby =
                surroundings(view.size(), near).and_then(|area| attempt(area, Grade::Basic));
            nearby
                .or_else(|| attempt(view.size().bounds(), Grade::Counting))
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
