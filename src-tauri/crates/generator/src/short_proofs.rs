//! Finds safe cells that a few numbers prove, for a player who can see through the board.
//!
//! Add some numbers and subtract others, and each covered cell is counted some times: its weight.
//! If the cells of positive weight are all mines and those of negative weight all safe, the sum is
//! as large as it can be, so no other layout gives it. The search subtracts one number, and then
//! cancels each cell of the wrong sign with another number that counts it.

use clearwater_board::{Cell, Size};

use crate::{list_board::ListBoard, trial::Trial};

/// The sizes of proof that are tried. The coach is sure to find one so short, or one nearly so.
const NUMBERS: [usize; 2] = [3, 4];

/// A bit for each cell, or each clue, of the part of the frontier that is searched.
type Set = u64;

/// The cells whose weight, taken with one sign, is at least 1 and at least 2.
#[derive(Clone, Copy, Default)]
struct Side {
    once: Set,
    twice: Set,
}

/// Scratch space.
#[derive(Default)]
pub(crate) struct ShortProofs {
    /// For each of the board's cells, squared.
    distances_from_centre: Vec<u32>,
    /// The board's id for each bit, and the cells that it counts or the clues that count it.
    clues: Vec<(usize, Set)>,
    cells: Vec<(usize, Set)>,
    /// The bit of each of the board's cells. All `None` between searches.
    bits: Vec<Option<u8>>,
    mines: Set,
    most_numbers: usize,
    /// The sum so far: each clue's id, and whether it is added.
    terms: Vec<(usize, bool)>,
    unproved_mines: Vec<u32>,
    work: u64,
}

impl ShortProofs {
    pub fn new(size: Size) -> Self {
        let square = |a: u16, b| u32::from(a.abs_diff(b)).pow(2);
        let distance = |Cell { x, y }| square(x, size.centre().x) + square(y, size.centre().y);
        Self {
            distances_from_centre: size.cells().map(distance).collect(),
            bits: vec![None; size.area() as usize],
            ..Self::default()
        }
    }

    /// Opens the cells of one proof, when one and two clues are stalled. False if there is none.
    /// Like a hint, it prefers the fewest numbers and then the nearest.
    pub fn open_easiest(&mut self, board: &mut ListBoard) -> bool {
        self.read_frontier(board);
        let mut order: Vec<_> = (0..self.clues.len()).collect();
        order.sort_by_key(|&clue| self.distances_from_centre[self.clues[clue].0]);
        let safe = NUMBERS.into_iter().find_map(|most_numbers| {
            self.most_numbers = most_numbers;
            order.iter().find_map(|&clue| self.extend(board, Default::default(), 0, clue, false))
        });
        members(safe.unwrap_or(0)).for_each(|cell| board.decide_id(self.cells[cell].0));
        board.tally_mut().work += std::mem::take(&mut self.work);
        safe.is_some()
    }

    /// As many of the newest clues as a set can hold.
    fn read_frontier(&mut self, board: &ListBoard) {
        self.clues.clear();
        self.cells.clear();
        self.mines = 0;
        for clue in board.unfinished_clues().rev().take(Set::BITS as usize) {
            if self.cells.len() + usize::from(board.demands[clue].room) > Set::BITS as usize {
                break;
            }
            let mut counted = 0;
            let around = board.neighbours.get(clue).iter().map(|&id| id as usize);
            for id in around.filter(|&id| board.is_undecided[id]) {
                let bit = *self.bits[id].get_or_insert_with(|| {
                    self.cells.push((id, 0));
                    (self.cells.len() - 1) as u8
                });
                counted |= 1 << bit;
                self.mines |= Set::from(board.is_mine[id]) << bit;
                self.cells[usize::from(bit)].1 |= 1 << self.clues.len();
            }
            self.clues.push((clue, counted));
        }
        self.cells.iter().for_each(|&(id, _)| self.bits[id] = None);
        self.work += 2 * self.clues.len() as u64;
    }

    /// Takes one more clue into a sum of the `used` ones, and gives the cells that it comes to prove.
    fn extend(
        &mut self,
        board: &ListBoard,
        [mut plus, mut minus]: [Side; 2],
        used: Set,
        clue: usize,
        adds: bool,
    ) -> Option<Set> {
        self.work += 1;
        let (id, cells) = self.clues[clue];
        let (same, other) = if adds { (&mut plus, &mut minus) } else { (&mut minus, &mut plus) };
        if cells & same.twice != 0 {
            return None;
        }
        *same =
            Side { once: same.once | cells & !other.once, twice: same.twice | cells & same.once };
        *other = Side { once: other.once & !cells | other.twice, twice: other.twice & !cells };
        self.terms.push((id, adds));
        let safe = self.complete(board, [plus, minus], used | 1 << clue);
        self.terms.pop();
        safe
    }

    fn complete(&mut self, board: &ListBoard, sum: [Side; 2], used: Set) -> Option<Set> {
        let [plus, minus] = sum.map(|side| side.once);
        let (too_low, too_high) = (minus & self.mines, plus & !self.mines);
        if too_low | too_high == 0 {
            return (minus != 0 && self.has_room_for_mines(board)).then_some(minus);
        }
        let adds = too_low != 0;
        let mut counters =
            members(if adds { too_low } else { too_high }).map(|it| self.cells[it].1);
        let candidates = match self.most_numbers - self.terms.len() {
            0 => 0,
            // The last clue must cancel every wrong cell.
            1 if adds && too_high != 0 => 0,
            1 => counters.fold(Set::MAX, |all, clues| all & clues),
            _ => counters.next()?,
        };
        members(candidates & !used).find_map(|clue| self.extend(board, sum, used, clue, adds))
    }

    /// Whether the proof stays short with the numbers that show the known mines on which it leans.
    /// A player without flags must read those too.
    fn has_room_for_mines(&mut self, board: &ListBoard) -> bool {
        self.work += 6;
        let mines = &mut self.unproved_mines;
        let around = |adds| {
            let terms = self.terms.iter().filter(move |term| term.1 == adds);
            terms.flat_map(|&(id, _)| board.neighbours.get(id))
        };
        mines.clear();
        mines.extend(around(false).filter(|&&id| board.is_known_mine(id as usize)));
        for id in around(true) {
            mines.iter().position(|mine| mine == id).map(|at| mines.swap_remove(at));
        }
        for _ in self.terms.len()..self.most_numbers {
            let Some(&mine) = mines.first() else { break };
            let counters = board.counters.get(mine as usize).iter().map(|&id| id as usize);
            let finished = counters.filter(|&id| board.is_open(id) && board.demands[id].room == 0);
            let shown = finished.map(|id| board.neighbours.get(id));
            let most = shown.max_by_key(|it| mines.iter().filter(|mine| it.contains(mine)).count());
            let Some(shown) = most else { break };
            mines.retain(|mine| !shown.contains(mine));
        }
        mines.is_empty()
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
