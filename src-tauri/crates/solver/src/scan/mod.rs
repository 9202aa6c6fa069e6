//! Settles what single clues force, over the whole board at once.
//!
//! Each cell is a byte. On plain squares each step is a plain loop over bytes that the compiler vectorises.
//! All clues act at once, which is sound because what one forces stays forced as more is learnt.

mod bytes;
mod listed;

use std::ops::Add;

use clearwater_board::{Cell, Grid, Tile, View};

pub(crate) use self::bytes::CellCounts;
use self::bytes::Forcing;
use crate::{Assumption, Clue, ClueCells, Contradiction, Position, position::Padded};

/// So large that no block can meet it, and so it never forces anything.
const NO_CLUE: u8 = 0x7F;

/// Later stages finish whatever longer runs of forced cells remain.
const MOST_ROUNDS: usize = 24;
/// Bytes handled together. Planes have this much slack, so that no loop needs a tail.
const LANES: usize = 32;
type Lanes<T> = [T; LANES];

#[derive(Default)]
pub(crate) struct Scan {
    clues: Vec<u8>,
    states: Vec<CellCounts>,
    /// The sum of the states in each cell's block.
    sums: Vec<CellCounts>,
    forcing: Vec<Forcing>,
}

/// Built twice: the wider instructions are chosen at run time where the processor has them.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn run(
    scan: &mut Scan,
    view: &View,
    assumptions: &[Assumption],
    position: &mut Position,
) -> Result<(), Contradiction> {
    let padded = Padded::of(view.size());
    scan.load(view, padded);
    for &Assumption { cell, is_mine } in assumptions {
        scan.states[padded.index(cell)] = CellCounts::settled(is_mine);
    }
    position.board = view.board().clone();
    position.total_mines = view.mines();
    if view.board().mesh().is_some() {
        return scan.run_listed(view, position);
    }
    let mut rounds = 0;
    while scan.find_forcing_clues(padded) && rounds < MOST_ROUNDS {
        scan.settle_forced_cells(padded);
        rounds += 1;
    }
    scan.extract(padded, position)
}

impl Scan {
    pub fn run(
        &mut self,
        view: &View,
        assumptions: &[Assumption],
        position: &mut Position,
    ) -> Result<(), Contradiction> {
        run(self, view, assumptions, position)
    }

    /// A value for each cell, from whether it is open and its state.
    pub fn map<T: Copy>(
        &self,
        position: &Position,
        value: impl Fn(bool, CellCounts) -> T,
    ) -> Grid<T> {
        let (size, padded) = (position.board.size(), Padded::of(position.board.size()));
        let mut values = Vec::with_capacity(size.area() as usize);
        for y in 0..size.height() {
            let first = padded.index(Cell::new(0, y));
            let row = first..first + usize::from(size.width());
            let cells = self.clues[row.clone()].iter().zip(&self.states[row]);
            values.extend(cells.map(|(&clue, &state)| value(clue != NO_CLUE, state)));
        }
        Grid::from_values(size, values)
    }

    #[inline(always)]
    fn load(&mut self, view: &View, padded: Padded) {
        reset(&mut self.clues, padded, NO_CLUE);
        reset(&mut self.states, padded, CellCounts::SAFE);
        reset(&mut self.sums, padded, CellCounts::default());
        reset(&mut self.forcing, padded, Forcing::NONE);
        for (y, row) in (0..).zip(view.tiles().rows()) {
            let first = padded.index(Cell::new(0, y));
            let planes = self.clues[first..].iter_mut().zip(&mut self.states[first..]);
            for ((clue, state), &tile) in planes.zip(row) {
                *clue = if let Tile::Open(number) = tile { number } else { NO_CLUE };
                *state = if *clue == NO_CLUE { CellCounts::UNDECIDED } else { CellCounts::SAFE };
            }
        }
    }

    /// Returns whether there are any.
    #[inline(always)]
    fn find_forcing_clues(&mut self, padded: Padded) -> bool {
        let mut any = [Forcing::NONE; LANES];
        for at in chunks(padded) {
            let sums = block_sums(&self.states, at, padded);
            let clues = lanes(&self.clues, at);
            let forcing: Lanes<_> =
                std::array::from_fn(|lane| Forcing::of_clue(clues[lane], sums[lane]));
            any = std::array::from_fn(|lane| any[lane].or(forcing[lane]));
            self.sums[at..][..LANES].copy_from_slice(&sums);
            self.forcing[at..][..LANES].copy_from_slice(&forcing);
        }
        any.into_iter().fold(Forcing::NONE, Forcing::or) != Forcing::NONE
    }

    /// A cell called both safe and a mine becomes a mine, and so overfills a clue.
    #[inline(always)]
    fn settle_forced_cells(&mut self, padded: Padded) {
        for at in chunks(padded) {
            let forced = block_sums(&self.forcing, at, padded);
            let before = lanes(&self.states, at);
            let after: Lanes<_> = std::array::from_fn(|lane| {
                let settled = CellCounts::settled(forced[lane].forces_mines());
                if (before[lane] == CellCounts::UNDECIDED) & (forced[lane] != Forcing::NONE) {
                    settled
                } else {
                    before[lane]
                }
            });
            self.states[at..][..LANES].copy_from_slice(&after);
        }
    }

    #[inline(always)]
    fn extract(&self, padded: Padded, position: &mut Position) -> Result<(), Contradiction> {
        position.clues.clear();
        (position.undecided, position.found_mines) = (0, 0);
        for at in chunks(padded) {
            let (clues, sums, states) =
                (lanes(&self.clues, at), lanes(&self.sums, at), lanes(&self.states, at));
            position.undecided +=
                u32::from(states.iter().map(|state| state.undecided()).sum::<u8>());
            position.found_mines += u32::from(states.iter().map(|state| state.mines()).sum::<u8>());
            // A finished clue's sum is its number of mines and nothing else.
            let unfinished: Lanes<u8> = std::array::from_fn(|lane| {
                u8::from(
                    (clues[lane] != NO_CLUE) & (sums[lane] != CellCounts::only_mines(clues[lane])),
                )
            });
            for (word, bytes) in unfinished.as_chunks::<8>().0.iter().enumerate() {
                for place in places_of_ones(*bytes) {
                    position.clues.push(self.clue_at(at + word * 8 + place, padded)?);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn clue_at(&self, index: usize, padded: Padded) -> Result<Clue, Contradiction> {
        let (cell, sum) = (padded.cell(index), self.sums[index]);
        let need =
            self.clues[index].checked_sub(sum.mines()).ok_or(Contradiction::TooManyMines(cell))?;
        if need > sum.undecided() {
            return Err(Contradiction::TooLittleRoom(cell));
        }
        let undecided = ClueCells::from_rows(|row| {
            let cells = &self.states[index - padded.reach() + row * padded.stride..][..3];
            let bit = |column: usize| u16::from(cells[column] == CellCounts::UNDECIDED) << column;
            bit(0) | bit(1) | bit(2)
        });
        Ok(Clue { cell, need, undecided })
    }
}

#[inline(always)]
fn reset<T: Copy>(plane: &mut Vec<T>, padded: Padded, blank: T) {
    plane.clear();
    plane.resize(padded.len + LANES, blank);
}

/// The places of the bytes that are 1 rather than 0. As one word, the zeros cost nothing to skip.
#[inline(always)]
fn places_of_ones(bytes: [u8; 8]) -> impl Iterator<Item = usize> {
    let mut rest = u64::from_le_bytes(bytes);
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() / u8::BITS)?;
        rest &= rest - 1;
        Some(lowest as usize)
    })
}

/// The first index of each run of lanes that together cover the board.
fn chunks(padded: Padded) -> impl Iterator<Item = usize> {
    (padded.reach()..padded.len - padded.reach()).step_by(LANES)
}

#[inline(always)]
fn lanes<T: Copy>(plane: &[T], at: usize) -> Lanes<T> {
    *plane[at..].first_chunk().expect("planes have slack")
}

#[inline(always)]
fn block_sums<T: Copy + Default + Add<Output = T>>(
    plane: &[T],
    at: usize,
    padded: Padded,
) -> Lanes<T> {
    let mut sums = [T::default(); LANES];
    for row in [at - padded.stride, at, at + padded.stride] {
        let cells = &plane[row - 1..][..LANES + 2];
        for lane in 0..LANES {
            sums[lane] = sums[lane] + (cells[lane] + cells[lane + 1] + cells[lane + 2]);
        }
    }
    sums
}
