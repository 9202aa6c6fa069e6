use clearwater_board::{Cell, Size};

use crate::{BlockCells, block::Place};

/// An open cell that still has undecided neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: Cell,
    /// Mines among the undecided neighbours.
    pub need: u8,
    pub undecided: BlockCells,
}

impl Clue {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.undecided.cells(self.cell)
    }

    /// The most mines that it could still take.
    #[inline]
    pub fn room(self) -> u8 {
        self.undecided.len()
    }
}

/// What is left to decide of a game.
#[derive(Clone, Debug)]
pub struct Position {
    pub size: Size,
    pub clues: Vec<Clue>,
    /// Cells not known to be safe or mines, whether or not a clue touches them.
    pub undecided: u32,
    /// Mines already known.
    pub found_mines: u32,
    pub total_mines: u32,
}

impl Default for Position {
    fn default() -> Self {
        let size = Size::new(1, 2).expect("1x2 is a size");
        Self { size, clues: Vec::new(), undecided: 0, found_mines: 0, total_mines: 0 }
    }
}

/// Indexes a board with a blank rim, so that every cell has eight neighbours at fixed distances.
#[derive(Clone, Copy)]
pub(crate) struct Padded {
    /// One blank column serves as both the right rim of a row and the left rim of the next.
    pub stride: usize,
    pub len: usize,
}

impl Padded {
    pub fn of(size: Size) -> Self {
        let stride = usize::from(size.width()) + 1;
        Self { stride, len: (usize::from(size.height()) + 2) * stride + 1 }
    }

    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let (index, stride) = (index as u32 - 1, self.stride as u32);
        Cell::new((index % stride) as u16, (index / stride - 1) as u16)
    }

    /// How far a cell's block reaches to either side of its index.
    pub fn reach(self) -> usize {
        self.stride + 1
    }

    /// Each place of a block, as a distance from its top left.
    pub fn block(self) -> [usize; 9] {
        Place::all().map(|place| place.row() * self.stride + place.column())
    }
}
