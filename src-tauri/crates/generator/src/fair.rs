//! Fair play: a guess is safe exactly when the player had no better move.

use clearwater_board::{Cell, Grid, Layout, View, chance, seeded_rng};
use clearwater_solver::{Assumption, Certainty, Knowledge, SolveError, Solver};
use rand::Rng;

/// The largest Fair board. A click may solve the whole position and redraw every mine.
pub const FAIR_MOST_CELLS: u32 = 10_000;

/// The solver's steps for one click, which keep it under 50 ms.
pub const FAIR_STEPS_A_CLICK: u64 = 64_000_000;
/// Judging may not take them all, or none would be left to spare a move that it gives up on.
const STEPS_TO_JUDGE: u64 = 50_000_000;
/// Boards up to the largest preset have no budget, so that how they play never depends on it.
const MOST_CELLS_JUDGED_IN_FULL: u32 = 600;
const STEPS_A_GLANCE: u64 = 200_000;
const GLANCE_DISTANCE: u16 = 4;

/// Judges opening `cells` together. Returns a new layout if `layout` would give the wrong result.
///
/// If the layout was uniform among those that agree with the view, then keeping it when it gives
/// the right result, and drawing again when not, leaves it uniform among those that do.
pub fn judge_fairly(
    solver: &mut Solver,
    view: &View,
    layout: &Layout,
    cells: &[Cell],
    rng: &mut impl Rng,
) -> Option<Layout> {
    solver.within(limit(view, FAIR_STEPS_A_CLICK), |solver| {
        if is_plainly_safe(solver, view, layout, cells) {
            return None;
        }
        match judge_in_budget(solver, view, layout, cells, rng) {
            Ok(redrawn) => redrawn,
            // The cells cannot all be safe, so the layout has a mine among them already.
            Err(SolveError::Impossible(_)) => None,
            Err(SolveError::TooComplex) => spare_nearby(solver, view, layout, cells, rng),
        }
    })
}

/// Whether Fair runs out of steps before it can punish opening `cells`, and so spares them.
pub fn is_too_tangled_to_punish(solver: &mut Solver, view: &View, cells: &[Cell]) -> bool {
    // A move that was survived had no mine under it, and nothing else of the layout is read.
    let (clear, rng) = (Layout::from_mines(view.size(), []), &mut seeded_rng(0));
    matches!(judge_in_budget(solver, view, &clear, cells, rng), Err(SolveError::TooComplex))
}

/// Those of `cells` that it is a mistake to open: some cell is certainly safe, and they are neither
/// that nor part of a 50/50 that nothing could ever resolve. `certainties` are the view's.
pub fn needless_guesses(
    solver: &mut Solver,
    view: &View,
    certainties: &Grid<Certainty>,
    cells: &[Cell],
) -> Result<Vec<Cell>, SolveError> {
    let (has_safe, mut needless) = (certainties.values().contains(&Certainty::Safe), Vec::new());
    for &cell in cells {
        let is_coin_flip = || Ok(solver.coin_flip_of_unknown(view, cell)?.is_some());
        needless.extend(is_needless(has_safe, certainties[cell], is_coin_flip)?.then_some(cell));
    }
    Ok(needless)
}

fn is_needless(
    has_safe: bool,
    certainty: Certainty,
    is_coin_flip: impl FnOnce() -> Result<bool, SolveError>,
) -> Result<bool, SolveError> {
    Ok(has_safe
        && (certainty == Certainty::Mine || (certainty == Certainty::Unknown && !is_coin_flip()?)))
}

/// For each cell, whether opening it alone loses. `certainties` are the view's.
pub fn fatal_in_fair(
    solver: &mut Solver,
    view: &View,
    certainties: &Grid<Certainty>,
) -> Result<Grid<bool>, SolveError> {
    let has_safe = certainties.values().contains(&Certainty::Safe);
    let mut may_flip = Grid::filled(view.size(), false);
    if has_safe {
        solver.likely_coin_flips(view)?.into_iter().for_each(|cell| may_flip[cell] = true);
    }
    let is_fatal = |(cell, certainty)| {
        let is_coin_flip =
            || Ok(may_flip[cell] && solver.coin_flip_of_unknown(view, cell)?.is_some());
        Ok(certainty == Certainty::Mine || is_needless(has_safe, certainty, is_coin_flip)?)
    };
    let fatal: Result<_, SolveError> = certainties.iter().map(is_fatal).collect();
    Ok(Grid::from_values(view.size(), fatal?))
}

/// Most clicks are proved by the numbers near them, and the rest of the board cannot change that.
fn is_plainly_safe(solver: &mut Solver, view: &View, layout: &Layout, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| {
        let glance = |solver: &mut _| Knowledge::at_a_glance(solver, view, cell, GLANCE_DISTANCE);
        !layout.is_mine(cell) && solver.within(STEPS_A_GLANCE, glance) == Certainty::Safe
    })
}

fn limit(view: &View, steps: u64) -> u64 {
    if view.size().area() > MOST_CELLS_JUDGED_IN_FULL { steps } else { u64::MAX }
}

fn judge_in_budget(
    solver: &mut Solver,
    view: &View,
    layout: &Layout,
    cells: &[Cell],
    rng: &mut impl Rng,
) -> Result<Option<Layout>, SolveError> {
    solver.within(limit(view, STEPS_TO_JUDGE), |solver| judge(solver, view, layout, cells, rng))
}

fn judge(
    solver: &mut Solver,
    view: &View,
    layout: &Layout,
    cells: &[Cell],
    rng: &mut impl Rng,
) -> Result<Option<Layout>, SolveError> {
    let certainties = solver.certainties(view)?;
    let needless = needless_guesses(solver, view, &certainties, cells)?;
    let has_mine = |cells: &[Cell]| cells.iter().any(|&cell| layout.is_mine(cell));
    let assumptions = match (needless.is_empty(), has_mine(cells)) {
        (true, false) => return Ok(None),
        (true, true) => all_safe(cells),
        (false, _) if has_mine(&needless) => return Ok(None),
        (false, _) => choose_first_mine(solver, view, &needless, rng)?,
    };
    solver.analyse(view, &assumptions)?.sample(rng).map(Some)
}

fn all_safe(cells: &[Cell]) -> Vec<Assumption> {
    cells.iter().map(|&cell| Assumption { cell, is_mine: false }).collect()
}

/// Splits the layouts with a mine among `cells` by which cell is the first, and picks a part in
/// proportion to its size.
fn choose_first_mine(
    solver: &mut Solver,
    view: &View,
    cells: &[Cell],
    rng: &mut impl Rng,
) -> Result<Vec<Assumption>, SolveError> {
    if let &[cell] = cells {
        return Ok(vec![Assumption { cell, is_mine: true }]);
    }
    let (mut none_yet, mut some, mut first) = (1.0, 0.0, 0);
    for (index, &cell) in cells.iter().enumerate() {
        let probability = solver.analyse(view, &all_safe(&cells[..index]))?.probabilities()?[cell];
        let share = none_yet * probability;
        some += share;
        if share > 0.0 && chance(rng, share / some) {
            first = index;
        }
        if probability == 1.0 {
            break;
        }
        none_yet -= share;
    }
    let mut assumptions = all_safe(&cells[..=first]);
    assumptions[first].is_mine = true;
    Ok(assumptions)
}

/// For a position too tangled to judge, where the move must not be punished: redraws only a
/// neighbourhood, which is small enough to solve, as widely as it takes to make the cells safe.
fn spare_nearby(
    solver: &mut Solver,
    view: &View,
    layout: &Layout,
    cells: &[Cell],
    rng: &mut impl Rng,
) -> Option<Layout> {
    let size = view.size();
    let mine = *cells.iter().find(|&&cell| layout.is_mine(cell))?;
    let is_open = |cell| view.tile(cell).clue().is_some();
    // Cells that touch no clue stay free, to give or take a mine.
    let mut held: Vec<_> = size
        .cells()
        .filter(|&cell| !is_open(cell) && view.board().block(cell).any(is_open))
        .map(|cell| Assumption { cell, is_mine: layout.is_mine(cell) })
        .collect();
    for reach in 2..size.width().max(size.height()) {
        held.retain(|it| it.cell.distance(mine) > reach);
        let assumptions: Vec<_> = held.iter().copied().chain(all_safe(cells)).collect();
        match solver.analyse(view, &assumptions).and_then(|analysis| analysis.sample(rng)) {
            Ok(spared) => return Some(spared),
            Err(SolveError::Impossible(_)) => {}
            Err(SolveError::TooComplex) => break,
        }
    }
    None
}
