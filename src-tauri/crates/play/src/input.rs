use clearwater_board::{Cell, Gesture, Size};
use serde::Deserialize;
use ts_rs::TS;

/// A gesture and where it was made, in sixteenths of a cell from the board's top left.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[ts(export)]
pub struct Input {
    pub gesture: Gesture,
    pub x: i32,
    pub y: i32,
}

impl Input {
    const CELL_SIZE: i32 = 16;

    pub fn at_centre(gesture: Gesture, cell: Cell) -> Self {
        let centre = |line| i32::from(line) * Self::CELL_SIZE + Self::CELL_SIZE / 2;
        Self { gesture, x: centre(cell.x), y: centre(cell.y) }
    }

    pub(crate) fn cell(self, size: Size) -> Option<Cell> {
        size.cell(self.x.div_euclid(Self::CELL_SIZE), self.y.div_euclid(Self::CELL_SIZE))
    }
}
