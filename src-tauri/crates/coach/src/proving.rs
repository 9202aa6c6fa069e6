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
/// Spent on the whole of such a board before looking nearby, to find wrong flags and clashes.
const QUICK_STEPS: u64 = 25_000_000;
/// If that is too little, flags are checked this near.
const FLAG_REACH: u16 = 12;

/// `None` for a position that is too tangled as a whole, which may still have an easy move.
type Certainties = Option<Grid<Certainty>>;

impl Coach {
    /// The proof, if there is one, and the wrong flags. `ask.about` must be a covered cell.
    pub(crate) fn prove(
        &mut self,
        view: &View,
        ask: Ask,
    ) -> Result<(Option<Proof>, Vec<Cell>), SolveError> {
        let (size, mut whole) = (view.size(), None);
        if size.area() > MOST_CELLS_SEARCHED_WHOLE {
            let around = |reach| surroundings(size, ask.centre(size), reach);
            let steps = self.solver.allow(0);
            self.solver.allow(steps.min(QUICK_STEPS));
            let quick = self.certainties(view);
            self.solver.allow(steps.saturating_sub(QUICK_STEPS));
            whole = quick?;
            let part = if whole.is_none() {
                self.certainties(&open_only_in(view, around(FLAG_REACH)))?
            } else {
                None
            };
            let known = whole.as_ref().or(part.as_ref());
            if let Some(proof) = self.search(view, ask, known, around(REACH), Grade::Basic) {
                return Ok((Some(proof), flagged(view, known, Certainty::Safe)));
            }
        }
        let whole = if whole.is_some() { whole } else { self.certainties(view)? };
        let known = whole.as_ref();
        let may_be_proved = known.is_none_or(|known| match ask.about {
            Some(cell) => known[cell] != Certainty::Unknown,
            None => known.values().contains(&Certainty::Safe),
        });
        let proof = may_be_proved.then(|| {
            self.search(view, ask, known, size.bounds(), Grade::Counting)
                .ok_or(SolveError::TooComplex)
        });
        Ok((proof.transpose()?, flagged(view, known, Certainty::Safe)))
    }

    fn certainties(&mut self, view: &View) -> Result<Certainties, SolveError> {
        match self.solver.certainties(view) {
            Err(SolveError::TooComplex) => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn search(
        &mut self,
        view: &View,
        ask: Ask,
        known: Option<&Grid<Certainty>>,
        area: Rect,
        hardest: Grade,
    ) -> Option<Proof> {
        let mut given = flagged(view, known.filter(|_| !ask.explains_flags), Certainty::Mine);
        given.retain(|&mine| Some(mine) != ask.about);
        let goal = ask.about.map_or(Goal::AnySafe, Goal::Cell);
        Prover::new(view, area, &mut self.solver, given, goal)
            .prove(ask.centre(view.size()), hardest)
    }

    /// The proof of `about`, or of the easiest safe cell.
    pub(crate) fn proof(&mut self, view: &View, near: Cell, about: Option<Cell>) -> Option<Proof> {
        let about = about.filter(|&cell| view.tile(cell).clue().is_none());
        self.prove(view, Ask { near: Some(near), about, explains_flags: false }).ok()?.0
    }
}

impl Ask {
    fn centre(self, size: Size) -> Cell {
        self.about.or(self.near).filter(|&cell| size.contains(cell)).unwrap_or(size.centre())
    }
}

fn flagged(view: &View, known: Option<&Grid<Certainty>>, wanted: Certainty) -> Vec<Cell> {
    let all = known.into_iter().flat_map(|known| known.values().iter().zip(view.tiles().values()));
    let places = all.enumerate().filter(|&(_, (&it, &tile))| tile == Tile::Flag && it == wanted);
    places.map(|(place, _)| view.size().cell_at(place)).collect()
}

fn surroundings(size: Size, Cell { x, y }: Cell, reach: u16) -> Rect {
    let (left, right) = (x.saturating_sub(reach), size.width().min(x + reach));
    let (top, bottom) = (y.saturating_sub(reach), size.height().min(y + reach));
    Rect { left, top, right, bottom }
}

/// What is certain with fewer clues is certain with all.
fn open_only_in(view: &View, area: Rect) -> View {
    let mut tiles = Grid::filled(view.size(), Tile::Covered);
    area.cells().for_each(|cell| tiles[cell] = view.tile(cell));
    View::on(view.board().clone(), tiles, view.mines())
}
