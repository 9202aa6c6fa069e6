//! A number and its undecided cells, and what one or two of them force.
//!
//! These are the only statements of those rules, apart from the versions for whole planes of plain
//! squares in `scan` and in the generator.

use clearwater_board::{Board, Cell};

use crate::{Certainty, ClueCells};

/// An open cell that still has undecided neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: Cell,
    /// Mines among the undecided neighbours.
    pub need: u8,
    pub undecided: ClueCells,
}

impl Clue {
    /// The most cells that it may count, and the most mines among them.
    pub const MOST_CELLS: usize = u16::BITS as usize;
    pub const MOST_NEED: u8 = 15;

    /// What is left of the `number` on `cell`. `None` if more mines than that are `known`.
    #[inline]
    pub fn of(
        board: &Board,
        cell: Cell,
        number: u8,
        known: impl Fn(Cell) -> Certainty,
    ) -> Option<Self> {
        let mut mines = 0;
        let undecided = ClueCells::chosen(board, cell, |near| {
            let certainty = known(near);
            mines += u8::from(certainty == Certainty::Mine);
            certainty == Certainty::Unknown
        });
        Some(Self { cell, need: number.checked_sub(mines)?, undecided })
    }

    #[inline]
    pub fn cells(self, board: &Board) -> impl Iterator<Item = Cell> {
        self.undecided.cells(board, self.cell)
    }

    /// The most mines that it could still take.
    #[inline]
    pub fn room(self) -> u8 {
        self.undecided.len()
    }

    #[inline]
    pub fn demand(self) -> Demand {
        Demand { need: self.need, room: self.room() }
    }
}

/// So many mines among so many cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub need: u8,
    pub room: u8,
}

impl Demand {
    /// If it alone settles its cells, whether they are mines.
    #[inline]
    pub fn forces_mines(self) -> Option<bool> {
        (self.room > 0 && (self.need == 0 || self.need == self.room)).then_some(self.need > 0)
    }

    /// Whether its own cells are all mines and those of `fewer` all safe, where the two have
    /// `shared` cells in common. Two clues can prove nothing else that neither does alone.
    ///
    /// The shared cells hold at most `fewer.need` mines. If this one needs that many and one in each
    /// cell of its own, it gets them in only one way, which leaves none for the rest of `fewer`.
    #[inline]
    pub fn outweighs(self, fewer: Self, shared: u8) -> bool {
        self.need == fewer.need + (self.room - shared) && self.room.max(fewer.room) > shared
    }
}
