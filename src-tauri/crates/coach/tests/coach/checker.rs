//! Logic by plain search, sharing no code with the solver or the coach.

use clearwater_board::{Cell, View};
use rustc_hash::FxHashMap;

/// Whether each known cell is a mine.
pub type Known = FxHashMap<Cell, bool>;

pub fn covered_around(view: &View, clue: Cell) -> Vec<Cell> {
    view.board().neighbours(clue).filter(|&near| view.tile(near).clue().is_none()).collect()
}

pub fn all_clues(view: &View) -> Vec<Cell> {
    let is_clue =
        |&cell: &Cell| view.tile(cell).clue().is_some() && !covered_around(view, cell).is_empty();
    view.size().cells().filter(is_clue).collect()
}

pub fn covered(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.tile(cell).clue().is_none()).collect()
}

pub fn is_possible(view: &View, clues: &[Cell], known: &mut Known, uses_total: bool) -> bool {
    let mut next = None;
    for &clue in clues {
        let around = covered_around(view, clue);
        let mines = around.iter().filter(|cell| known.get(cell) == Some(&true)).count();
        let free: Vec<_> = around.into_iter().filter(|cell| !known.contains_key(cell)).collect();
        if !(mines..=mines + free.len()).contains(&view.tile(clue).clue().unwrap().into()) {
            return false;
        }
        next = next.or(free.first().copied());
    }
    let Some(cell) = next else {
        let mines = known.values().filter(|&&is_mine| is_mine).count();
        return !uses_total
            || (mines..=mines + covered(view).len() - known.len())
                .contains(&(view.mines() as usize));
    };
    [false, true].into_iter().any(|is_mine| {
        known.insert(cell, is_mine);
        let answer = is_possible(view, clues, known, uses_total);
        known.remove(&cell);
        answer
    })
}

pub fn proves(
    view: &View,
    clues: &[Cell],
    known: &Known,
    uses_total: bool,
    cell: Cell,
    is_mine: bool,
) -> bool {
    let mut opposite = known.clone();
    match opposite.insert(cell, !is_mine) {
        Some(known) => known == is_mine,
        None => !is_possible(view, clues, &mut opposite, uses_total),
    }
}

/// Whether steps that each take at most `width` of the clues reach a safe cell.
pub fn reaches_safety(view: &View, clues: &[Cell], width: usize, uses_total: bool) -> bool {
    let near =
        |&a: &Cell| clues.iter().filter(move |b| a.distance(**b) <= 2).map(move |&b| vec![a, b]);
    let groups: Vec<Vec<Cell>> = match width {
        1 => clues.iter().map(|&clue| vec![clue]).collect(),
        2 => clues.iter().flat_map(near).collect(),
        _ => vec![clues.to_vec()],
    };
    let mut known = Known::default();
    loop {
        let before = known.len();
        for group in &groups {
            let cells = if uses_total {
                covered(view)
            } else {
                group.iter().flat_map(|&clue| covered_around(view, clue)).collect()
            };
            for cell in cells {
                if proves(view, group, &known, uses_total, cell, false) {
                    return true;
                }
                if width <= 2 && proves(view, group, &known, false, cell, true) {
                    known.insert(cell, true);
                }
            }
        }
        if known.len() == before {
            return false;
        }
    }
}
