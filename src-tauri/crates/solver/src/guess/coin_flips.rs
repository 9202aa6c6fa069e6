//! The 50/50s that may be on their way.
//!
//! Two cells in a row, or a square of four, can never be told apart if every cell that sees them
//! unevenly is a mine. Half of those layouts are lost whatever is played, so a cell that is a mine
//! in them costs less to try than its risk says.

use clearwater_board::{Cell, Grid, View};

use super::SolvedView;
use crate::{Assumption, Solver};

/// A 50/50 that needs more of its witnesses to turn out mines is too unlikely to count.
const MOST_MINES_MISSING: usize = 2;

type Offsets = &'static [(i32, i32)];

/// On plain squares: one arrangement's mines and safe cells, and the cells that could tell it from the other.
const ARRANGEMENTS: [[Offsets; 3]; 3] = [
    [&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]],
    [&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]],
    [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)], &[(-1, -1), (2, -1), (-1, 2), (2, 2)]],
];

pub(super) struct CoinFlips {
    /// A cell that is a mine only in such layouts, and so is never a worse move than another.
    pub unavoidable: Option<Cell>,
    /// For each cell, the share of layouts that are lost anyway to 50/50s that it has a part in.
    pub shares: Grid<f64>,
}

impl CoinFlips {
    pub fn of(solver: &mut Solver, view: &View, solved: &SolvedView) -> Self {
        let size = view.size();
        let mut shares = Grid::filled(size, 0.0);
        for &first in solved.undecided.iter().filter(|_| view.board().mesh().is_none()) {
            let at = |&(dx, dy): &(i32, i32)| {
                size.cell(i32::from(first.x) + dx, i32::from(first.y) + dy)
            };
            for [mines, safe, witnesses] in ARRANGEMENTS {
                let flipping = mines.iter().chain(safe).map(at);
                let witnesses =
                    witnesses.iter().filter_map(at).filter(|&cell| solved.risks[cell] < 1.0);
                if witnesses.clone().count() > MOST_MINES_MISSING
                    || !witnesses.clone().all(|cell| solved.is_undecided(cell))
                    || !flipping
                        .clone()
                        .all(|cell| cell.is_some_and(|cell| solved.is_undecided(cell)))
                {
                    continue;
                }
                let cells: Vec<_> = flipping.flatten().chain(witnesses).collect();
                let safe = mines.len()..2 * mines.len();
                let assume = |(place, &cell)| Assumption { cell, is_mine: !safe.contains(&place) };
                let assumptions: Vec<_> = cells.iter().enumerate().map(assume).collect();
                let Ok(ln_layouts) =
                    solver.analyse(view, &assumptions).and_then(|it| it.ln_layouts())
                else {
                    continue;
                };
                let share = libm::exp(ln_layouts - solved.ln_layouts);
                let unavoidable =
                    cells[..safe.end].iter().find(|&&cell| solved.risks[cell] - share < 1e-9);
                if unavoidable.is_some() {
                    return Self { unavoidable: unavoidable.copied(), shares };
                }
                cells.iter().for_each(|&cell| shares[cell] += share);
            }
        }
        let is_even = |&cell: &Cell| (solved.risks[cell] - 0.5).abs() < 1e-9;
        let mut even = solved.undecided.iter().copied().filter(is_even);
        let unavoidable = even.find(|&cell| matches!(solver.coin_flip(view, cell), Ok(Some(_))));
        Self { unavoidable, shares }
    }
}
