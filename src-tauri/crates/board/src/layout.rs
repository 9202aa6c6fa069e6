use rand::Rng;

use crate::{Board, BoardError, Cell, Grid, Level, Size, below};

/// Set in a cell's byte if it holds a mine. The low bits are the number of a safe cell.
const MINE: u8 = 0x80;

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    board: Board,
    cells: Grid<u8>,
    mine_count: u32,
}

impl Layout {
    pub fn empty(size: Size) -> Self {
        Self::on(Board::of(size), [])
    }

    pub fn from_mines(size: Size, mines: impl IntoIterator<Item = Cell>) -> Self {
        Self::on(Board::of(size), mines)
    }

    pub fn on(board: Board, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut layout = Self { cells: Grid::filled(board.size(), 0), board, mine_count: 0 };
        mines.into_iter().for_each(|mine| _ = layout.place_mine(mine));
        layout
    }

    /// Reads rows of `*` for a mine and `.` for a safe cell.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let read = |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*');
        let mines = Grid::from_rows(rows, "`*` or `.`", read)?;
        let cells = mines.iter().filter_map(|(cell, is_mine)| is_mine.then_some(cell));
        Ok(Self::from_mines(mines.size(), cells))
    }

    /// Reads one bit a cell in reading order, highest bit first. Missing bytes count as safe cells.
    pub fn from_bitmap(size: Size, bitmap: &[u8]) -> Self {
        let mut layout = Self::empty(size);
        for (first, &byte) in (0..).step_by(8).zip(bitmap).filter(|&(_, &byte)| byte != 0) {
            let is_mine = |index: &usize| byte & 0x80 >> (index - first) != 0;
            for index in (first..(first + 8).min(size.area() as usize)).filter(is_mine) {
                layout.place_mine(size.cell_at(index));
            }
        }
        layout
    }

    pub fn bitmap(&self) -> Vec<u8> {
        let pack = |cells: &[u8]| {
            let bits = cells.iter().fold(0, |bits, byte| bits << 1 | u8::from(byte & MINE != 0));
            bits << (8 - cells.len())
        };
        self.cells.values().chunks(8).map(pack).collect()
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.to_rows(|byte| if byte & MINE == 0 { '.' } else { '*' })
    }

    /// Returns false if the cell already holds a mine.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn place_mine(&mut self, cell: Cell) -> bool {
        assert!(self.size().contains(cell), "cell {cell} is off the board");
        if self.is_mine(cell) {
            return false;
        }
        self.cells[cell] |= MINE;
        self.board.block(cell).for_each(|near| self.cells[near] += 1);
        self.mine_count += 1;
        true
    }

    /// Adds `count` mines, uniformly among the safe cells that `keep_clear` does not claim.
    pub fn place_random_mines(
        &mut self,
        count: u32,
        rng: &mut impl Rng,
        keep_clear: impl Fn(Cell) -> bool,
    ) -> Result<(), BoardError> {
        let is_free = |&cell: &Cell| !self.is_mine(cell) && !keep_clear(cell);
        let mut free = Vec::with_capacity(self.size().area() as usize);
        self.size().cells().filter(is_free).for_each(|cell| free.push(cell));
        if count as usize > free.len() {
            return Err(BoardError::Mines { mines: count.into(), max: free.len() as u32 });
        }
        for _ in 0..count {
            let chosen = below(rng, free.len() as u32);
            self.place_mine(free.swap_remove(chosen as usize));
        }
        Ok(())
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// Fails if every cell is a mine.
    pub fn level(&self) -> Result<Level, BoardError> {
        Level::new(self.size(), self.mine_count.into())
    }

    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells[cell] & MINE != 0
    }

    /// The number that the cell shows when opened, or `None` for a mine.
    #[inline]
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        let byte = self.cells[cell];
        (byte & MINE == 0).then_some(byte)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }
}
