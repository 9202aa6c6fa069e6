//! Settles what single clues force, over the whole board at once.
//!
//! Each cell is a byte, and each step a plain loop over bytes that the compiler vectorises.

use clearwater_board::{Cell, Grid, Tile, View};

use crate::{Assumption, Clue, Contradiction, Position, position::Padded};

// States are chosen so that one sum over a block counts both kinds, a nibble each.
pub(crate) const SAFE: u8 = 0;
pub(crate) const UNDECIDED: u8 = 0x01;
pub(crate) const MINE: u8 = 0x10;
const NO_CLUE: u8 = 0x7F;

/// Later stages finish whatever longer runs of forced cells remain.
const MOST_ROUNDS: usize = 24;
/// Bytes handled together. Planes have this much slack, so that no loop needs a tail.
const LANES: usize = 32;
type Lanes = [u8; LANES];

#[derive(Default)]
pub(crate) struct Scan {
    clues: Vec<u8>,
    states: Vec<u8>,
    /// The sum of the states in each cell's block.
    sums: Vec<u8>,
    /// For each clue, what it says of all its undecided neighbours: `MINE`, or 1 for safe.
    verdicts: Vec<u8>,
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
        scan.states[padded.index(cell)] = if is_mine { MINE } else { SAFE };
    }
    let mut rounds = 0;
    while scan.judge_clues(padded) && rounds < MOST_ROUNDS {
        scan.apply_verdicts(padded);
        rounds += 1;
    }
    position.size = view.size();
    position.total_mines = view.mines();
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
    pub fn map<T: Copy>(&self, position: &Position, value: impl Fn(bool, u8) -> T) -> Grid<T> {
        let (size, padded) = (position.size, Padded::of(position.size));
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
        for (plane, blank) in [
            (&mut self.clues, NO_CLUE),
            (&mut self.states, SAFE),
            (&mut self.sums, 0),
            (&mut self.verdicts, 0),
        ] {
            plane.clear();
            plane.resize(padded.len + LANES, blank);
        }
        for (y, row) in (0..).zip(view.tiles().rows()) {
            let first = padded.index(Cell::new(0, y));
            let planes = self.clues[first..].iter_mut().zip(&mut self.states[first..]);
            for ((clue, state), &tile) in planes.zip(row) {
                *clue = if let Tile::Open(number) = tile { number } else { NO_CLUE };
                *state = if *clue == NO_CLUE { UNDECIDED } else { SAFE };
            }
        }
    }

    /// Returns whether any clue has a verdict.
    #[inline(always)]
    fn judge_clues(&mut self, padded: Padded) -> bool {
        let mut any = [0; LANES];
        for at in chunks(padded) {
            let sums = block_sums(&self.states, at, padded);
            let clues = lanes(&self.clues, at);
            let verdicts: Lanes = std::array::from_fn(|lane| {
                let undecided = sums[lane] & 0xF;
                let need = clues[lane].wrapping_sub(sums[lane] >> 4);
                let verdict = u8::from(need == 0) | (u8::from(need == undecided) * MINE);
                verdict * u8::from(undecided != 0)
            });
            any = std::array::from_fn(|lane| any[lane] | verdicts[lane]);
            self.sums[at..][..LANES].copy_from_slice(&sums);
            self.verdicts[at..][..LANES].copy_from_slice(&verdicts);
        }
        any != [0; LANES]
    }

    /// A cell called both safe and a mine becomes a mine, and so overfills a clue.
    #[inline(always)]
    fn apply_verdicts(&mut self, padded: Padded) {
        for at in chunks(padded) {
            let said = block_sums(&self.verdicts, at, padded);
            let before = lanes(&self.states, at);
            let after: Lanes = std::array::from_fn(|lane| {
                let settled = if said[lane] >= MINE { MINE } else { SAFE };
                if (before[lane] == UNDECIDED) & (said[lane] != 0) { settled } else { before[lane] }
            });
            self.states[at..][..LANES].copy_from_slice(&after);
        }
    }

    #[inline(always)]
    fn extract(&self, padded: Padded, position: &mut Position) -> Result<(), Contradiction> {
        position.clues.clear();
        (position.undecided, position.found_mines) = (0, 0);
        for at in chunks(padded) {
            let [clues, sums, states] =
                [&self.clues, &self.sums, &self.states].map(|p| lanes(p, at));
            position.undecided += u32::from(states.iter().map(|state| state & 1).sum::<u8>());
            position.found_mines += u32::from(states.iter().map(|state| state >> 4).sum::<u8>());
            // A finished clue's sum is its number of mines and nothing else.
            let unfinished: Lanes = std::array::from_fn(|lane| {
                u8::from((clues[lane] != NO_CLUE) & (sums[lane] != clues[lane] << 4))
            });
            for (word, bytes) in unfinished.as_chunks::<8>().0.iter().enumerate() {
                let mut found = u64::from_le_bytes(*bytes);
                while found != 0 {
                    let index = at + word * 8 + found.trailing_zeros() as usize / 8;
                    position.clues.push(self.clue_at(index, padded)?);
                    found &= found - 1;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn clue_at(&self, index: usize, padded: Padded) -> Result<Clue, Contradiction> {
        let (cell, sum) = (padded.cell(index), self.sums[index]);
        let need =
            self.clues[index].checked_sub(sum >> 4).ok_or(Contradiction::TooManyMines(cell))?;
        if need > sum & 0xF {
            return Err(Contradiction::TooLittleRoom(cell));
        }
        let row = |dy: usize| {
            let cells = &self.states[index - padded.reach() + dy * padded.stride..][..3];
            u16::from((cells[0] & 1) | (cells[1] & 1) << 1 | (cells[2] & 1) << 2) << (3 * dy)
        };
        Ok(Clue { cell, need, undecided: row(0) | row(1) | row(2) })
    }
}

/// The first index of each run of lanes that together cover the board.
fn chunks(padded: Padded) -> impl Iterator<Item = usize> {
    (padded.reach()..padded.len - padded.reach()).step_by(LANES)
}

#[inline(always)]
fn lanes(plane: &[u8], at: usize) -> Lanes {
    *plane[at..].first_chunk().expect("planes have slack")
}

#[inline(always)]
fn block_sums(plane: &[u8], at: usize, padded: Padded) -> Lanes {
    let mut sums = [0u8; LANES];
    for row in [at - padded.stride, at, at + padded.stride] {
        let cells = &plane[row - 1..][..LANES + 2];
        for lane in 0..LANES {
            sums[lane] += cells[lane] + cells[lane + 1] + cells[lane + 2];
        }
    }
    sums
}
