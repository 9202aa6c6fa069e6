use std::{
    array,
    ops::{BitAnd, BitOr, Not},
};

use clearwater_solver::ClueCells;
use wide::{i32x4, u32x4};

pub(crate) const COLUMNS: usize = 32;
pub(crate) const ROWS: usize = 16;

/// One bit for each cell of a 32x16 window: a whole Expert board in four 128-bit registers, which
/// every x86-64 and ARM64 processor has.
///
/// Register r holds rows r, r + 4, r + 8 and r + 12. Moving by a row then only renames three
/// registers, and shuffles one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bits([u32x4; 4]);

impl Bits {
    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        let register = |r| u32x4::from_array([row(r), row(r + 4), row(r + 8), row(r + 12)]);
        Self([register(0), register(1), register(2), register(3)])
    }

    /// `columns` in each of the rows `top..bottom`.
    #[inline(always)]
    pub fn rows_between(top: usize, bottom: usize, columns: u32) -> Self {
        let register = |r| {
            let y = i32x4::from_array([r, r + 4, r + 8, r + 12]);
            let is_between = (y - i32x4::splat(bottom as i32)) & !(y - i32x4::splat(top as i32));
            u32x4::from_array((is_between >> 31_i32).to_array().map(|mask| mask as u32))
                & u32x4::splat(columns)
        };
        Self([register(0), register(1), register(2), register(3)])
    }

    #[inline(always)]
    pub fn rows(self) -> [u32; ROWS] {
        array::from_fn(|y| self.0[y % 4].as_array()[y / 4])
    }

    /// Each cell takes the value of the cell `dx` to its right and `dy` below it, up to 2 away.
    #[inline(always)]
    pub fn at(self, dx: i32, dy: i32) -> Self {
        let up = |register: u32x4| {
            let [_, b, c, d] = register.to_array();
            u32x4::from_array([b, c, d, 0])
        };
        let down = |register: u32x4| {
            let [a, b, c, _] = register.to_array();
            u32x4::from_array([0, a, b, c])
        };
        let [a, b, c, d] = self.0;
        let [a, b, c, d] = match dy {
            0 => [a, b, c, d],
            1 => [b, c, d, up(a)],
            2 => [c, d, up(a), up(b)],
            -1 => [down(d), a, b, c],
            _ => [down(c), down(d), a, b],
        };
        let shift = |register: u32x4| if dx >= 0 { register >> dx } else { register << -dx };
        Self([shift(a), shift(b), shift(c), shift(d)])
    }

    /// The cells with a set cell in their 3x3 block.
    #[inline(always)]
    pub fn spread(self) -> Self {
        let tall = self | self.at(0, -1) | self.at(0, 1);
        tall | tall.at(-1, 0) | tall.at(1, 0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d) == u32x4::default()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().flat_map(u32x4::as_array).map(|row| row.count_ones()).sum()
    }

    /// The column and row of each set cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.rows();
        (0..ROWS).step_by(2).flat_map(move |y| {
            let mut pair = u64::from(rows[y]) | u64::from(rows[y + 1]) << COLUMNS;
            std::iter::from_fn(move || {
                let bit = (pair != 0).then(|| pair.trailing_zeros() as usize)?;
                pair &= pair - 1;
                Some((bit % COLUMNS, y + bit / COLUMNS))
            })
        })
    }
}

/// The set cells in the block around a cell.
#[inline]
pub(crate) fn block(rows: &[u32; ROWS], x: usize, y: usize) -> ClueCells {
    // A blank column is put before the first, so that column `x - 1` always exists.
    let three_columns = |&row: &u32| (u64::from(row) << 1 >> x) as u16 & 0b111;
    ClueCells::from_rows(|row| rows.get((y + row).wrapping_sub(1)).map_or(0, three_columns))
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Self(other): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a & other[0], b & other[1], c & other[2], d & other[3]])
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Self(other): Self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a | other[0], b | other[1], c | other[2], d | other[3]])
    }
}

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}
