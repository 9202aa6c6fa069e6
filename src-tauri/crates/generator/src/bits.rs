use std::{
    array,
    ops::{BitAnd, BitOr, Not},
};

pub(crate) const COLUMNS: usize = 32;
pub(crate) const ROWS: usize = 16;

/// One bit for each cell of a 32x16 window: a whole Expert board, in one to four vector registers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bits(pub [u32; ROWS]);

impl Bits {
    /// Each cell takes the value of the cell `dx` to its right and `dy` below it.
    #[inline(always)]
    pub fn at(self, dx: i32, dy: i32) -> Self {
        let mut rows = [0; ROWS];
        let shift = dy.unsigned_abs() as usize;
        if dy >= 0 {
            rows[..ROWS - shift].copy_from_slice(&self.0[shift..]);
        } else {
            rows[shift..].copy_from_slice(&self.0[..ROWS - shift]);
        }
        for row in &mut rows {
            *row = if dx >= 0 { *row >> dx } else { *row << -dx };
        }
        Self(rows)
    }

    /// The cells with a set cell in their 3x3 block.
    #[inline(always)]
    pub fn spread(self) -> Self {
        let tall = self | self.at(0, -1) | self.at(0, 1);
        tall | tall.at(-1, 0) | tall.at(1, 0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The column and row of each set cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        self.0.into_iter().enumerate().flat_map(|(y, mut row)| {
            (0..row.count_ones()).map(move |_| {
                let x = row.trailing_zeros() as usize;
                row &= row - 1;
                (x, y)
            })
        })
    }

    /// The 3x3 block around a cell, in reading order.
    #[inline]
    pub fn block(&self, x: usize, y: usize) -> u16 {
        let row = |y: usize| self.0.get(y).map_or(0, |&row| (u64::from(row) << 1 >> x) as u16 & 7);
        row(y.wrapping_sub(1)) | row(y) << 3 | row(y + 1) << 6
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for y in 0..ROWS {
            self.0[y] &= other.0[y];
        }
        self
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for y in 0..ROWS {
            self.0[y] |= other.0[y];
        }
        self
    }
}

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|y| !self.0[y]))
    }
}
