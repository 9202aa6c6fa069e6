//! Tries every line of play on a list of layouts.
//!
//! The layouts are equally likely, so the best play is the one that wins most of them. Opening a
//! cell splits them by what it shows, and each part is a smaller game of the same kind.

use std::hash::BuildHasher;

use clearwater_board::Board;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cell_set::CellSet;

/// What a cell shows in a layout that has a mine there.
pub(super) const MINE: u8 = Board::MOST_NEIGHBOURS + 1;
/// Cells of layouts looked at before the search gives up: a few milliseconds.
const MOST_WORK: usize = 2_500_000;

/// `shows` holds, for each of up to 64 cells, what it shows in each layout. `None` past the limit.
pub(super) fn best_cell(shows: &[Vec<u8>]) -> Option<usize> {
    let all: Vec<_> = (0..shows.first()?.len() as u16).collect();
    let mut search = Search { shows, known: FxHashMap::default(), work: 0 };
    let (_, best) = search.best(&all, CellSet::first(shows.len()), 0)?;
    // If no cell can tell anything, every layout is as good a guess as another.
    let mines = |&cell: &usize| shows[cell].iter().filter(|&&shown| shown == MINE).count();
    best.or_else(|| (0..shows.len()).min_by_key(mines))
}

struct Search<'a> {
    shows: &'a [Vec<u8>],
    /// By a hash of the layouts: their wins, and whether that is exact or only a ceiling.
    known: FxHashMap<u64, (u32, bool)>,
    work: usize,
}

struct Move {
    cell: usize,
    safe: u32,
    /// The layouts that show each number.
    counts: [u16; MINE as usize + 1],
}

impl Search<'_> {
    /// In how many of the layouts the best play wins, and its first cell. If that is no more than
    /// `floor`, the answer is `floor`.
    fn best(
        &mut self,
        layouts: &[u16],
        cells: CellSet,
        floor: u32,
    ) -> Option<(u32, Option<usize>)> {
        let (moves, telling) = self.moves(layouts, cells);
        if self.work > MOST_WORK {
            return None;
        }
        let mut best = (floor.max(1), None);
        let mut sorted = layouts.to_vec();
        for Move { cell, safe, counts } in moves {
            if safe <= best.0 {
                break;
            }
            let (mut ends, mut start) = ([0; MINE as usize + 1], 0);
            for (end, count) in ends.iter_mut().zip(counts) {
                (*end, start) = (start, start + usize::from(count));
            }
            for &layout in layouts {
                let end = &mut ends[usize::from(self.shows[cell][usize::from(layout)])];
                sorted[*end] = layout;
                *end += 1;
            }
            // Each outcome is taken as all won until it has been searched.
            let mut most = safe;
            for (end, count) in ends.into_iter().zip(counts).take(MINE.into()) {
                if count > 1 && most > best.0 {
                    let (outcome, others) =
                        (&sorted[end - usize::from(count)..end], most - u32::from(count));
                    most = others
                        + self.wins(
                            outcome,
                            telling.without(cell),
                            best.0.saturating_sub(others),
                        )?;
                }
            }
            if most > best.0 {
                best = (most, Some(cell));
            }
        }
        Some(best)
    }

    /// The cells worth opening, the safest first, and all that may yet tell something.
    fn moves(&mut self, layouts: &[u16], cells: CellSet) -> (Vec<Move>, CellSet) {
        let (mut moves, mut telling) = (Vec::new(), CellSet::NONE);
        for (cell, shows) in self.shows.iter().enumerate().filter(|&(cell, _)| cells.contains(cell))
        {
            self.work += layouts.len() + 4;
            let mut counts = [0; MINE as usize + 1];
            layouts.iter().for_each(|&layout| counts[usize::from(shows[usize::from(layout)])] += 1);
            let safe = layouts.len() as u16 - counts[usize::from(MINE)];
            if counts[..MINE.into()].contains(&safe) {
                continue;
            }
            let found = Move { cell, safe: safe.into(), counts };
            if counts[usize::from(MINE)] == 0 {
                // A safe cell that tells something is never a worse move than another.
                return (vec![found], telling.union(cells.starting_at(cell)));
            }
            telling = telling.with(cell);
            moves.push(found);
        }
        moves.sort_unstable_by_key(|it| {
            (std::cmp::Reverse(it.safe), it.counts[..MINE.into()].iter().max().copied(), it.cell)
        });
        (moves, telling)
    }

    fn wins(&mut self, layouts: &[u16], cells: CellSet, floor: u32) -> Option<u32> {
        let key = FxBuildHasher.hash_one(layouts);
        match self.known.get(&key) {
            Some(&(wins, is_exact)) if is_exact || wins <= floor => Some(wins),
            _ => {
                let (wins, _) = self.best(layouts, cells, floor)?;
                self.known.insert(key, (wins, wins > floor));
                Some(wins)
            }
        }
    }
}
