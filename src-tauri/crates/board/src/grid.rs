use std::ops::{Index, IndexMut};

use crate::{BoardError, Cell, Rect, Size};

/// One value for each cell of a board, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area() as usize] }
    }

    /// # Panics
    /// If there is not exactly one value for each cell.
    pub fn from_values(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area() as usize);
        Self { size, values }
    }

    /// Reads one character a cell. `expected` names the valid characters in the error.
    pub fn from_rows(
        rows: &[impl AsRef<str>],
        expected: &'static str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Self, BoardError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let size = Size::new(width as u64, rows.len() as u64)?;
        let mut values = Vec::with_capacity(size.area() as usize);
        for (y, row) in rows.iter().enumerate() {
            let length = row.as_ref().chars().count();
            if length != width {
                return Err(BoardError::RaggedRow { row: y, length, width });
            }
            for (x, symbol) in row.as_ref().chars().enumerate() {
                let cell = Cell::new(x as u16, y as u16);
                values.push(read(symbol).ok_or(BoardError::Symbol { cell, symbol, expected })?);
            }
        }
        Ok(Self { size, values })
    }

    pub fn to_rows(&self, write: impl Fn(T) -> char) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|&value| write(value)).collect()).collect()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks_exact(self.size.width().into())
    }

    /// The rows of a rectangle, from the top.
    pub fn rows_in(&self, area: Rect) -> impl Iterator<Item = &[T]> {
        let width = usize::from(self.size.width());
        let row =
            move |y| &self.values[usize::from(y) * width..][area.left.into()..area.right.into()];
        (area.top..area.bottom).map(row)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.size.cells().zip(self.values.iter().copied())
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(convert).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
