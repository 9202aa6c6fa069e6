//! Lays mines that keep the rules which hold everywhere.

use clearwater_board::{below, chance};
use rand::Rng;

use super::{cells::Cells, shuffled};
use crate::{CellId, Clue, Kind, Recipe, Rule, Twist};

const MOVES_A_CELL: usize = 1500;
/// How often a move that breaks one more rule is kept, so that the search does not stick.
const SETBACK_CHANCE: f64 = 0.004;

/// A clue for each place where `quad` or `triplet` applies.
pub(super) fn laws(recipe: &Recipe, cells: &Cells) -> Vec<Clue> {
    let lines =
        [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|(x, y)| vec![(0, 0), (x, y), (2 * x, 2 * y)]);
    let quad = [(vec![(0, 0), (1, 0), (0, 1), (1, 1)], Twist::Quad, Kind::Quad, Rule::AtLeast, 1)];
    let triplets = lines.map(|steps| (steps, Twist::Triplet, Kind::Triplet, Rule::AtMost, 2));
    let wanted = quad.into_iter().chain(triplets).filter(|law| recipe.has(law.1));
    let clues = |(steps, _, kind, rule, count): (Vec<_>, _, _, _, _)| {
        let clue = move |block| Clue { kind: Some(kind), rule, ..Clue::exact(None, block, count) };
        cells.blocks(&steps).into_iter().map(clue)
    };
    wanted.flat_map(clues).collect()
}

/// For each cell, whether it is a mine. It moves a mine at a time until no law is broken.
pub(super) fn lay(
    cells: usize,
    mines: usize,
    laws: &[Clue],
    rng: &mut impl Rng,
) -> Option<Vec<bool>> {
    // The first so many are the mines.
    let mut order = shuffled((0..cells).collect(), rng);
    let (mut is_mine, mut laws_of) = (vec![false; cells], vec![Vec::new(); cells]);
    order.get(..mines)?.iter().for_each(|&cell| is_mine[cell] = true);
    for (number, law) in laws.iter().enumerate() {
        law.counted().for_each(|cell| laws_of[cell as usize].push(number));
    }
    let mines_in =
        |law: &Clue| law.counted().filter(|&it: &CellId| is_mine[it as usize]).count() as u32;
    let mut sums: Vec<_> = laws.iter().map(mines_in).collect();
    let is_broken = |law: usize, sum: u32| match laws[law].rule {
        Rule::AtLeast => i32::from(sum < laws[law].count),
        _ => i32::from(sum > laws[law].count),
    };
    let mut broken: i32 = (0..laws.len()).map(|law| is_broken(law, sums[law])).sum();
    // Returns how many more are broken.
    let mut shift = |from: usize, to: usize| {
        let changes = [(from, -1), (to, 1)].into_iter();
        let changes =
            changes.flat_map(|(cell, change)| laws_of[cell].iter().map(move |&law| (law, change)));
        changes.fold(0, |more, (law, change)| {
            let before = is_broken(law, sums[law]);
            sums[law] = sums[law].wrapping_add_signed(change);
            more + is_broken(law, sums[law]) - before
        })
    };
    for _ in 0..if mines == 0 { 0 } else { MOVES_A_CELL * cells } {
        if broken == 0 {
            break;
        }
        let from = below(rng, mines as u32) as usize;
        let to = mines + below(rng, (cells - mines) as u32) as usize;
        let more = shift(order[from], order[to]);
        if more <= 0 || (more == 1 && chance(rng, SETBACK_CHANCE)) {
            (is_mine[order[from]], is_mine[order[to]], broken) = (false, true, broken + more);
            order.swap(from, to);
        } else {
            shift(order[to], order[from]);
        }
    }
    (broken == 0).then_some(is_mine)
}
