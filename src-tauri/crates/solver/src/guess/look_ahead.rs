//! Scores a guess by the chance of surviving it and the move after it.
//!
//! The weights were tuned on Expert, with seed 1 of `clearwater-cli autoplay`.

use clearwater_board::{Board, Cell, Grid, Tile, View};

use super::{SolvedView, is_undecided, is_whole};
use crate::Solver;

/// Cells this much less safe than the safest are not looked at.
const MARGIN: f64 = 0.1;
const MOST_CANDIDATES: usize = 40;
const MOST_FAR_CANDIDATES: usize = 8;
/// How much of the layouts that a 50/50 would lose anyway is forgiven.
const FLIP_WEIGHT: f64 = 0.9;
/// The second-best next move's part in the score.
const SECOND_WEIGHT: f64 = 0.2;
/// The worth of a next move that is certainly safe.
const PROGRESS: f64 = 1.01;

pub(super) fn best(
    solver: &mut Solver,
    view: &View,
    solved: &SolvedView,
    flips: &Grid<f64>,
) -> Option<Cell> {
    let bonus = |cell| 1.0 + FLIP_WEIGHT * flips[cell] / (1.0 - solved.risks[cell]);
    let (mut trial, mut best) = (view.clone(), (0.0, None));
    for cell in candidates(view, solved, bonus) {
        if let Some(score) = score(solver, &mut trial, solved, cell, best.0 / bonus(cell)) {
            best = (score * bonus(cell), Some(cell));
        }
        trial.set_tile(cell, view.tile(cell));
    }
    best.1
}

/// The cells worth a look, the most promising first.
fn candidates(view: &View, solved: &SolvedView, bonus: impl Fn(Cell) -> f64) -> Vec<Cell> {
    let board = view.board();
    let promise = |cell| (1.0 - solved.risks[cell]) * bonus(cell);
    let mut cells: Vec<_> = solved.undecided.iter().map(|&cell| (promise(cell), cell)).collect();
    let best = cells.iter().fold(0.0, |best, &(promise, cell)| {
        if promise > best && !is_dead(board, &solved.risks, cell) { promise } else { best }
    });
    cells.retain(|&(promise, _)| promise >= best * (1.0 - MARGIN));

    let mut is_far = solved.risks.map(is_undecided);
    for (clue, _) in view.tiles().iter().filter(|(_, tile)| matches!(tile, Tile::Open(1..))) {
        board.neighbours(clue).for_each(|near| is_far[near] = false);
    }
    let (mut far, mut near): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|&(_, cell)| is_far[cell]);
    // A far cell tells most where few of its neighbours are far too.
    far.sort_by_cached_key(|&(_, cell)| {
        let far_neighbours = board.in_block(&is_far, cell).filter(|&is_far| is_far).count();
        1000 * far_neighbours as i64 - (20_000.0 * (bonus(cell) - 1.0)) as i64
    });
    near.extend(far.into_iter().take(MOST_FAR_CANDIDATES));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().map(|(_, cell)| cell).take(MOST_CANDIDATES).collect()
}

/// Whether the cell can show only one number. Its block then always holds as many mines, and the
/// risks there add up to a whole number, which they hardly ever do otherwise.
fn is_dead(board: &Board, risks: &Grid<f64>, cell: Cell) -> bool {
    is_whole(board.in_block(risks, cell).sum())
}

/// Tries each number on `cell`. `None` if it tells nothing, or scores no more than `floor`.
fn score(
    solver: &mut Solver,
    trial: &mut View,
    solved: &SolvedView,
    cell: Cell,
    floor: f64,
) -> Option<f64> {
    let board = &trial.board().clone();
    let risks = board.neighbours(cell).map(|near| solved.risks[near]);
    let least = risks.clone().filter(|&risk| risk == 1.0).count() as u8;
    let most = risks.clone().filter(|&risk| risk > 0.0).count() as u8;
    let expected: f64 = risks.sum();
    // The likeliest first, so that a poor cell is given up early.
    let mut clues: Vec<_> = (least..=most).collect();
    clues.sort_by_key(|&clue| ((f64::from(clue) - expected).abs() * 100.0) as u32);

    let (mut score, mut unseen, mut outcomes) = (0.0, 1.0 - solved.risks[cell], 0);
    for clue in clues {
        if unseen < 1e-9 || score + unseen * PROGRESS <= floor {
            break;
        }
        trial.set_tile(cell, Tile::Open(clue));
        if let Ok((risks, ln_layouts)) =
            solver.analyse(trial, &[]).and_then(|it| it.probabilities_and_ln_layouts())
        {
            let chance = libm::exp(ln_layouts - solved.ln_layouts);
            score += chance * next_safety(board, &solved.undecided, &risks, cell);
            unseen -= chance;
            outcomes += 1;
        }
    }
    (outcomes > 1 && score > floor).then_some(score)
}

/// About the chance of surviving the next move. A second good move is worth something too.
fn next_safety(board: &Board, cells: &[Cell], risks: &Grid<f64>, played: Cell) -> f64 {
    let (mut best, mut second) = (0.0, 0.0);
    for &cell in cells {
        let safety = 1.0 - risks[cell];
        if safety > second && cell != played && !is_dead(board, risks, cell) {
            (best, second) = (safety.max(best), safety.min(best));
        }
    }
    if best == 0.0 {
        let least = cells
            .iter()
            .map(|&cell| risks[cell])
            .filter(|&risk| is_undecided(risk))
            .reduce(f64::min);
        return least.map_or(PROGRESS, |risk| 1.0 - risk);
    }
    let shortfall = if second == 0.0 { 0.0 } else { best - second };
    (if best == 1.0 { PROGRESS } else { best }) - SECOND_WEIGHT * shortfall
}
