//! Perfect play where the layouts are few enough to list.

use clearwater_board::{Cell, Grid, View};

use super::{
    SolvedView, is_whole,
    search::{MINE, best_cell},
};

const MOST_LAYOUTS: usize = 4000;
const MOST_POCKET_CELLS: usize = 24;

/// The mines among up to 64 cells, a bit each.
type Mines = u64;

pub(super) fn whole_board(view: &View, solved: &SolvedView) -> Option<Cell> {
    let cells = &solved.undecided;
    if cells.len() > Mines::BITS as usize || solved.ln_layouts > (MOST_LAYOUTS as f64).ln() {
        return None;
    }
    let total = cells.iter().map(|&cell| solved.risks[cell]).sum::<f64>().round() as u32;
    best_of(cells, layouts(view, solved, cells, Some(total))?)
}

/// A pocket is cut off from every other undecided cell, and holds a fixed number of mines. Nothing
/// played elsewhere tells anything of it, so it is a game of its own.
pub(super) fn pocket(view: &View, solved: &SolvedView) -> Option<Cell> {
    let size = view.size();
    let mut is_seen = Grid::filled(size, false);
    solved.undecided.iter().find_map(|&first| {
        if std::mem::replace(&mut is_seen[first], true) {
            return None;
        }
        // Clues are walked through too, since they link the cells around them.
        let (mut cells, mut pending) = (Vec::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            let is_covered = solved.is_undecided(cell);
            cells.extend(is_covered.then_some(cell));
            size.block(cell).cells().for_each(|near| {
                let links = solved.is_undecided(near) || (is_covered && solved.risks[near] == 0.0);
                if links && !std::mem::replace(&mut is_seen[near], true) {
                    pending.push(near);
                }
            });
        }
        if cells.len() > MOST_POCKET_CELLS
            || !is_whole(cells.iter().map(|&c| solved.risks[c]).sum())
        {
            return None;
        }
        let layouts = layouts(view, solved, &cells, None)?;
        let is_fixed = layouts.iter().all(|mines| mines.count_ones() == layouts[0].count_ones());
        is_fixed.then(|| best_of(&cells, layouts))?
    })
}

fn around(cells: &[Cell], centre: Cell) -> Mines {
    (0..).zip(cells).map(|(bit, cell)| Mines::from(cell.distance(centre) == 1) << bit).sum()
}

/// Every arrangement of `cells` that meets the clues around them, unless there are too many.
fn layouts(
    view: &View,
    solved: &SolvedView,
    cells: &[Cell],
    total: Option<u32>,
) -> Option<Vec<Mines>> {
    let size = view.size();
    let need = |clue| {
        let found = size.neighbours(clue).filter(|&near| solved.risks[near] == 1.0).count();
        Some((around(cells, clue), u32::from(view.tile(clue).clue()?) - found as u32))
    };
    let everything =
        total.map(|total| (Mines::MAX >> (Mines::BITS - cells.len().max(1) as u32), total));
    let mut rules: Vec<(u32, Vec<_>)> = (0..)
        .zip(cells)
        .map(|(bit, &cell)| {
            (bit, size.neighbours(cell).filter_map(need).chain(everything).collect())
        })
        .collect();
    // Cells that touch no clue come last, where they multiply no dead ends.
    rules.sort_by_key(|(_, rules)| rules.len() <= usize::from(total.is_some()));

    let (mut layouts, mut open_cells) = (vec![0], Mines::MAX);
    for (bit, rules) in rules {
        open_cells &= !(1 << bit);
        let can_meet = |mines: &Mines| {
            rules.iter().all(|&(cells, need)| {
                let placed = (mines & cells).count_ones();
                placed <= need && placed + (open_cells & cells).count_ones() >= need
            })
        };
        layouts =
            layouts.iter().flat_map(|&mines| [mines, mines | 1 << bit]).filter(can_meet).collect();
        if layouts.len() > 8 * MOST_LAYOUTS {
            return None;
        }
    }
    Some(layouts)
}

fn best_of(cells: &[Cell], layouts: Vec<Mines>) -> Option<Cell> {
    let shown = |&mines: &Mines, bit: usize, around: Mines| {
        if mines >> bit & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 }
    };
    let column = |(bit, &cell)| {
        let around = around(cells, cell);
        layouts.iter().map(|mines| shown(mines, bit, around)).collect()
    };
    let shows: Vec<Vec<u8>> = cells.iter().enumerate().map(column).collect();
    best_cell(&shows).map(|cell| cells[cell])
}
