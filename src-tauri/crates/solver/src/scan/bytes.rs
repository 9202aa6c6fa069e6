//! The bytes that the scan keeps for each cell.
//!
//! Each holds two counts of four bits. A block has nine cells, so summing its bytes never carries
//! from one count into the other, and one addition counts both kinds.

use std::ops::Add;

const HIGH: u8 = 0x10;

/// How many of some cells are known mines, and how many are undecided.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CellCounts(u8);

impl CellCounts {
    /// The three values that a single cell can have.
    pub const SAFE: Self = Self(0);
    pub const UNDECIDED: Self = Self(1);
    pub const MINE: Self = Self(HIGH);

    #[inline(always)]
    pub fn settled(is_mine: bool) -> Self {
        if is_mine { Self::MINE } else { Self::SAFE }
    }

    /// That many mines, and nothing undecided.
    #[inline(always)]
    pub fn only_mines(mines: u8) -> Self {
        Self(mines.wrapping_mul(HIGH))
    }

    #[inline(always)]
    pub fn mines(self) -> u8 {
        self.0 / HIGH
    }

    #[inline(always)]
    pub fn undecided(self) -> u8 {
        self.0 % HIGH
    }

    /// For a single cell: 0 if it is safe, 1 if undecided and 2 if a mine. Never more than 3, which
    /// spares a table of four its bounds check.
    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from((self.0 | self.0 >> 3) & 3)
    }
}

impl Add for CellCounts {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// How many of some clues force their undecided neighbours to be mines, and how many to be safe.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Forcing(u8);

impl Forcing {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn of_clue(clue: u8, block: CellCounts) -> Self {
        let (need, undecided) = (clue.wrapping_sub(block.mines()), block.undecided());
        let forced = u8::from(need == 0) | (u8::from(need == undecided) * HIGH);
        Self(forced * u8::from(undecided != 0))
    }

    #[inline(always)]
    pub fn forces_mines(self) -> bool {
        self.0 >= HIGH
    }

    /// `NONE` only if both are. Unlike a sum, it can gather any number of clues.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Add for Forcing {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
