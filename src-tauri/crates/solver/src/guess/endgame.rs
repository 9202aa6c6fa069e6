//! Perfect play where the layouts are few enough to list.

use clearwater_board::{Board, Cell, Grid, View};

use super::{
    SolvedView,
    cell_set::CellSet,
    is_whole,
    search::{MINE, best_cell},
};

const MOST_LAYOUTS: usize = 4000;
const MOST_POCKET_CELLS: usize = 24;

pub(super) fn whole_board(view: &View, solved: &SolvedView) -> Option<Cell> {
    let cells = &solved.undecided;
    if cells.len() > CellSet::CAPACITY || solved.ln_layouts > (MOST_LAYOUTS as f64).ln() {
        return None;
    }
    let total = cells.iter().map(|&cell| solved.risks[cell]).sum::<f64>().round() as u32;
    best_of(view.board(), cells, layouts(view, solved, cells, Some(total))?)
}

/// A pocket is cut off from every other undecided cell, and holds a fixed number of mines. Nothing
/// played elsewhere tells anything of it, so it is a game of its own.
pub(super) fn pocket(view: &View, solved: &SolvedView) -> Option<Cell> {
    let (board, mut is_seen) = (view.board(), Grid::filled(view.size(), false));
    solved.undecided.iter().find_map(|&first| {
        if std::mem::replace(&mut is_seen[first], true) {
            return None;
        }
        // Clues are walked through too, since they link the cells around them.
        let (mut cells, mut pending) = (Vec::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            let is_covered = solved.is_undecided(cell);
            cells.extend(is_covered.then_some(cell));
            let mut visit = |near| {
                let links = solved.is_undecided(near) || (is_covered && solved.risks[near] == 0.0);
                if links && !std::mem::replace(&mut is_seen[near], true) {
                    pending.push(near);
                }
            };
            match is_covered {
                true => board.block(cell).for_each(&mut visit),
                false => board.neighbours(cell).for_each(&mut visit),
            }
        }
        if cells.len() > MOST_POCKET_CELLS
            || !is_whole(cells.iter().map(|&c| solved.risks[c]).sum())
        {
            return None;
        }
        let layouts = layouts(view, solved, &cells, None)?;
        let is_fixed = layouts.iter().all(|mines| mines.len() == layouts[0].len());
        is_fixed.then(|| best_of(view.board(), &cells, layouts))?
    })
}

fn around(board: &Board, cells: &[Cell], centre: Cell) -> CellSet {
    let neighbours = (0..cells.len()).filter(|&number| board.counts(centre, cells[number]));
    neighbours.fold(CellSet::NONE, CellSet::with)
}

/// Every arrangement of `cells` that meets the clues around them, unless there are too many.
fn layouts(
    view: &View,
    solved: &SolvedView,
    cells: &[Cell],
    total: Option<u32>,
) -> Option<Vec<CellSet>> {
    let board = view.board();
    let need = |clue| {
        let found = board.neighbours(clue).filter(|&near| solved.risks[near] == 1.0).count();
        Some((around(board, cells, clue), u32::from(view.tile(clue).clue()?) - found as u32))
    };
    let everything = total.map(|total| (CellSet::first(cells.len()), total));
    let mut rules: Vec<(usize, Vec<_>)> = (0..)
        .zip(cells)
        .map(|(number, &cell)| {
            (number, board.block(cell).filter_map(need).chain(everything).collect())
        })
        .collect();
    // Cells that touch no clue come last, where they multiply no dead ends.
    rules.sort_by_key(|(_, rules)| rules.len() <= usize::from(total.is_some()));

    let (mut layouts, mut unplaced) = (vec![CellSet::NONE], CellSet::first(cells.len()));
    for (number, rules) in rules {
        unplaced = unplaced.without(number);
        let can_meet = |mines: &CellSet| {
            rules.iter().all(|&(cells, need)| {
                let placed = mines.count_in(cells);
                placed <= need && placed + unplaced.count_in(cells) >= need
            })
        };
        layouts = layouts
            .iter()
            .flat_map(|&mines| [mines, mines.with(number)])
            .filter(can_meet)
            .collect();
        if layouts.len() > 8 * MOST_LAYOUTS {
            return None;
        }
    }
    Some(layouts)
}

fn best_of(board: &Board, cells: &[Cell], layouts: Vec<CellSet>) -> Option<Cell> {
    let shown = |&mines: &CellSet, number: usize, around: CellSet| {
        if mines.contains(number) { MINE } else { mines.count_in(around) as u8 }
    };
    let column = |(number, &cell)| {
        let around = around(board, cells, cell);
        layouts.iter().map(|mines| shown(mines, number, around)).collect()
    };
    let shows: Vec<Vec<u8>> = cells.iter().enumerate().map(column).collect();
    best_cell(&shows).map(|cell| cells[cell])
}
