use clearwater_board::{Cell, Size};

/// An open cell that still has undecided neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: Cell,
    /// Mines among the undecided neighbours.
    pub need: u8,
    /// The undecided cells of its 3x3 block, a bit each in reading order.
    pub undecided: u16,
}

impl Clue {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        block_cells(self.cell, self.undecided)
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

/// The places of a mask's set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = mask.trailing_zeros() as usize;
        (mask != 0).then(|| {
            mask &= mask - 1;
            place
        })
    })
}

/// The cells that a 3x3 mask names around `centre`.
#[inline]
pub(crate) fn block_cells(centre: Cell, mask: u16) -> impl Iterator<Item = Cell> {
    bits(mask)
        .map(move |bit| Cell::new(centre.x + bit as u16 % 3 - 1, centre.y + bit as u16 / 3 - 1))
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

    /// Each cell of a block, as a distance from its top left.
    pub fn block(self) -> [usize; 9] {
        std::array::from_fn(|bit| bit / 3 * self.stride + bit % 3)
    }
}
