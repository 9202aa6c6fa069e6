use clearwater_board::{Board, Cell, Size};

use crate::{Clue, clue_cells::Place};

/// What is left to decide of a game.
#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    pub clues: Vec<Clue>,
    /// Cells not known to be safe or mines, whether or not a clue touches them.
    pub undecided: u32,
    /// Mines already known.
    pub found_mines: u32,
    pub total_mines: u32,
}

impl Default for Position {
    fn default() -> Self {
        let board = Board::of(Size::new(1, 2).expect("1x2 is a size"));
        Self { board, clues: Vec::new(), undecided: 0, found_mines: 0, total_mines: 0 }
    }
}

impl Position {
    /// With no clue, and nothing known.
    pub fn blank(board: Board, total_mines: u32) -> Self {
        Self { undecided: board.size().area(), board, total_mines, ..Self::default() }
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
