use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardError, Shape, penrose};

/// A cell's address: a column and a row, counted from 0 at the top left. Cells of every shape
/// stand in rows, in about the places that their addresses say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Moves that a chess king needs to reach `other`. Off plain squares it is only a rough guide.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| BoardError::CellSyntax(text.into()))
    }
}

/// The shape of a board, and its columns and rows of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Size {
    width: u16,
    height: u16,
    #[serde(skip)]
    nominal: (u16, u16),
    #[serde(skip)]
    shape: Shape,
}

impl Size {
    /// Of plain squares.
    pub fn new(width: u64, height: u64) -> Result<Self, BoardError> {
        Self::shaped(width, height, Shape::SQUARES)
    }

    /// About `width` times `height` cells, in about those proportions.
    #[inline]
    pub fn shaped(width: u64, height: u64, shape: Shape) -> Result<Self, BoardError> {
        let max = shape.longest_side();
        let side = |length: u64| length.try_into().ok().filter(|side| (1..=max).contains(side));
        let nominal = (
            side(width).ok_or(BoardError::Width { width, max })?,
            side(height).ok_or(BoardError::Height { height, max })?,
        );
        let (width, height) = match &shape.design().tiling {
            Some(tiling) if !shape.is_plain() => tiling.fit(nominal.0, nominal.1, shape.wraps()),
            Some(_) => nominal,
            None => penrose::fit(nominal.0, nominal.1),
        };
        Ok(Self { width, height, nominal, shape })
    }

    /// The columns of addresses.
    pub fn width(self) -> u16 {
        self.width
    }

    /// The rows of addresses.
    pub fn height(self) -> u16 {
        self.height
    }

    /// The width and height that it was asked for by, which name and store it.
    pub fn nominal(self) -> (u16, u16) {
        self.nominal
    }

    #[inline]
    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn area(self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn cell(self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub fn check(self, cell: Cell) -> Result<Cell, BoardError> {
        if self.contains(cell) { Ok(cell) } else { Err(BoardError::OffBoard { cell, size: self }) }
    }

    /// The cell's place in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "cell {cell} is off the {self} board");
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    #[inline]
    pub fn cell_at(self, index: usize) -> Cell {
        let (index, width) = (index as u32, u32::from(self.width));
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    pub fn bounds(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.bounds().cells()
    }

    /// The addresses up to one step from a cell: on plain squares, the cell with its neighbours.
    #[inline]
    pub fn block(self, cell: Cell) -> Rect {
        Rect {
            left: cell.x.saturating_sub(1),
            top: cell.y.saturating_sub(1),
            right: (cell.x + 2).min(self.width),
            bottom: (cell.y + 2).min(self.height),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Rect {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Rect {
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self { left: cell.x, top: cell.y, right: cell.x + 1, bottom: cell.y + 1 }
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.left..self.right).contains(&cell.x) && (self.top..self.bottom).contains(&cell.y)
    }

    /// The smallest rectangle that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |y| (self.left..self.right).map(move |x| Cell::new(x, y));
        (self.top..self.bottom).flat_map(row)
    }
}
