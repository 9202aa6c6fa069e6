use clearwater_board::{Cell, Gesture, Size};
use clearwater_replay::{Event, Recording};
use serde::Deserialize;
use ts_rs::TS;

/// A gesture and where it was made, in sixteenths of a cell from the board's top left.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Input {
    pub gesture: Gesture,
    pub x: i32,
    pub y: i32,
}

impl Input {
    pub fn at_centre(gesture: Gesture, cell: Cell) -> Self {
        let Event { x, y, .. } = Event::at_centre(0, gesture, cell, Recording::CELL_SIZE);
        Self { gesture, x, y }
    }

    pub fn cell(self, size: Size) -> Option<Cell> {
        self.at(0).cell(size, Recording::CELL_SIZE)
    }

    pub(crate) fn at(self, ms: u32) -> Event {
        Event { ms, gesture: self.gesture, x: self.x, y: self.y }
    }
}
