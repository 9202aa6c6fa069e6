//! Sets of the cells that a number counts. Each has a place: in the 3x3 block around the number on
//! plain squares, and in its list of neighbours on any other board.

use std::ops::BitAnd;

use clearwater_board::{Board, Cell};

/// A block's nine places are numbered in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Place(usize);

impl Place {
    /// Where `cell` is in the block around `centre`, which it must be in.
    #[inline]
    fn of(cell: Cell, centre: Cell) -> Self {
        Self(usize::from((cell.y + 1 - centre.y) * 3 + cell.x + 1 - centre.x))
    }

    pub fn all() -> [Self; 9] {
        std::array::from_fn(Self)
    }

    #[inline]
    pub fn number(self) -> usize {
        self.0
    }

    #[inline]
    pub fn column(self) -> usize {
        self.0 % 3
    }

    #[inline]
    pub fn row(self) -> usize {
        self.0 / 3
    }

    #[inline]
    fn cell(self, centre: Cell) -> Cell {
        let number = self.0 as u16;
        Cell::new(centre.x + number % 3 - 1, centre.y + number / 3 - 1)
    }
}

/// A bit for each place. Whoever holds it knows the number's cell, which is called the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClueCells(u16);

impl ClueCells {
    pub const NONE: Self = Self(0);

    /// From three bits for each row, top row first, of which the lowest is the leftmost cell.
    #[inline]
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        Self(row(0) | row(1) << 3 | row(2) << 6)
    }

    /// Those that `keep` picks. On plain squares it is asked about the centre too.
    #[inline]
    pub fn chosen(board: &Board, centre: Cell, mut keep: impl FnMut(Cell) -> bool) -> Self {
        let mut add =
            |all: Self, place: Place, cell| Self(all.0 | u16::from(keep(cell)) << place.0);
        match listed(board, centre) {
            Some(cells) => {
                (0..).zip(cells).fold(Self::NONE, |all, (at, &cell)| add(all, Place(at), cell))
            }
            None => {
                let cells = board.size().block(centre).cells();
                cells.fold(Self::NONE, |all, cell| add(all, Place::of(cell, centre), cell))
            }
        }
    }

    /// Only `cell`, which `centre` must count.
    #[inline]
    pub fn only(board: &Board, cell: Cell, centre: Cell) -> Self {
        match board.mesh() {
            Some(_) => Self::chosen(board, centre, |near| near == cell),
            None => Self::at(Place::of(cell, centre)),
        }
    }

    /// Of the cells that `centre` counts, those that `other` counts too. The two centres may be
    /// among them.
    #[inline]
    pub fn overlap(board: &Board, centre: Cell, other: Cell) -> Self {
        if board.mesh().is_some() {
            return Self::chosen(board, centre, |near| board.counts(other, near));
        }
        let lines = |centre: u16, other: u16| match i32::from(other) - i32::from(centre) {
            -2 => 0b001,
            -1 => 0b011,
            0 => 0b111,
            1 => 0b110,
            2 => 0b100,
            _ => 0,
        };
        let (columns, rows): (u16, u16) = (lines(centre.x, other.x), lines(centre.y, other.y));
        Self::from_rows(|row| if rows >> row & 1 == 1 { columns } else { 0 })
    }

    #[inline]
    pub(crate) fn at(place: Place) -> Self {
        Self(1 << place.0)
    }

    /// Where a block's centre is, seen from its cell at `place`: at the opposite place.
    #[inline]
    pub(crate) fn opposite(place: Place) -> Self {
        Self(Self::at(Place(8)).0 >> place.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// In the order of their places.
    #[inline]
    pub fn cells(self, board: &Board, centre: Cell) -> impl Iterator<Item = Cell> {
        let listed = listed(board, centre);
        self.places().map(move |place| listed.map_or_else(|| place.cell(centre), |it| it[place.0]))
    }

    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = Place> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = Place(rest.trailing_zeros() as usize);
            (rest != 0).then(|| {
                rest &= rest - 1;
                lowest
            })
        })
    }

    /// The same cells, where this block's centre is at `place` in another block.
    #[inline]
    pub(crate) fn seen_from_block(self, place: Place) -> NearCells {
        const ROW: u32 = 0b111;
        let cells = u32::from(self.0);
        // Each row moves two bits further than the last, from three to a row to five.
        let widened = cells & ROW | (cells & ROW << 3) << 2 | (cells & ROW << 6) << 4;
        NearCells(widened << (place.row() * 5 + place.column()))
    }
}

#[inline]
fn listed(board: &Board, centre: Cell) -> Option<&[Cell]> {
    board.mesh().map(|mesh| &mesh.neighbours[board.size().index(centre)][..])
}

impl BitAnd for ClueCells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Some of the 5x5 cells around a centre. That square holds the block of every cell in the
/// centre's own, so sets from those blocks can be compared in it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct NearCells(u32);

#[cfg(test)]
mod tests {
    use super::*;

    const CENTRE: Cell = Cell::new(5, 5);

    fn board() -> Board {
        Board::of(clearwater_board::Size::new(11, 11).unwrap())
    }

    #[test]
    fn an_overlap_is_the_cells_that_touch_both() {
        for other in (0..121).map(|at| Cell::new(at % 11, at / 11)) {
            let block = Place::all().map(|place| place.cell(CENTRE));
            let expected = block.into_iter().filter(|cell| cell.distance(other) <= 1);
            assert!(
                ClueCells::overlap(&board(), CENTRE, other).cells(&board(), CENTRE).eq(expected),
                "{other}"
            );
        }
    }

    #[test]
    fn the_centre_is_at_the_opposite_place() {
        for place in Place::all() {
            assert!(ClueCells::opposite(place).cells(&board(), place.cell(CENTRE)).eq([CENTRE]));
        }
    }

    #[test]
    fn near_cells_are_equal_exactly_when_they_are_the_same_cell() {
        let seen = Place::all().into_iter().flat_map(|outer| {
            Place::all().map(|inner| {
                (inner.cell(outer.cell(CENTRE)), ClueCells::at(inner).seen_from_block(outer))
            })
        });
        for (cell, near) in seen.clone() {
            assert!(seen.clone().all(|other| (other.0 == cell) == (other.1 == near)));
        }
    }
}
