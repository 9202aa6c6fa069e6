use clearwater_board::{Cell, Gesture, Layout, Options, Size};
use serde::{Deserialize, Serialize};

use crate::Playback;

/// A gesture, with its time and its place in pixels from the board's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub ms: u32,
    pub gesture: Gesture,
    pub x: i32,
    pub y: i32,
}

impl Event {
    /// The cell under the pointer, if it is on the board.
    #[inline]
    pub fn cell(self, size: Size, cell_size: u8) -> Option<Cell> {
        let line = |pixels: i32| pixels.div_euclid(cell_size.into());
        size.cell(line(self.x), line(self.y))
    }

    pub fn at_centre(ms: u32, gesture: Gesture, cell: Cell, cell_size: u8) -> Self {
        let centre = |line| i32::from(line) * i32::from(cell_size) + i32::from(cell_size / 2);
        Self { ms, gesture, x: centre(cell.x), y: centre(cell.y) }
    }
}

/// How the mines were laid. Stored by position, so new kinds go at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealing {
    #[default]
    Random,
    NoGuess,
    Fair,
    /// The player may have known the board, or had help.
    Known,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub player: String,
    pub program: String,
    /// Milliseconds since 1970. A file that names no time zone is taken as UTC.
    pub started_at: Option<i64>,
    pub dealing: Dealing,
}

/// A whole game: its mines, and all that the player's hand did.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub layout: Layout,
    /// As they stood at the first event.
    pub options: Options,
    /// Pixels in a cell's side; never 0.
    pub cell_size: u8,
    /// Their times never go back.
    pub events: Vec<Event>,
    pub details: Details,
}

impl Recording {
    /// The cell size of Clearwater's own recordings and of most others.
    pub const CELL_SIZE: u8 = 16;
    pub const PROGRAM: &str = "Clearwater";

    pub fn new(layout: Layout, options: Options, events: Vec<Event>) -> Self {
        Self { layout, options, cell_size: Self::CELL_SIZE, events, details: Details::default() }
    }

    /// The first cell opened, unless it was a mine.
    pub fn start(&self) -> Option<Cell> {
        let mut turns = Playback::new(self).filter_map(|step| step.turn);
        turns.find(|turn| turn.change.opened > 0).map(|turn| turn.made.cell())
    }

    /// Measures in Clearwater's own cell size. Every event keeps its cell.
    pub fn rescale(&mut self) {
        let from = i64::from(std::mem::replace(&mut self.cell_size, Self::CELL_SIZE));
        for pixels in self.events.iter_mut().flat_map(|event| [&mut event.x, &mut event.y]) {
            let scaled = (i64::from(*pixels) * i64::from(Self::CELL_SIZE)).div_euclid(from);
            *pixels = scaled.try_into().unwrap_or(-1);
        }
    }

    /// Some programs write times that step back a little. Clicks keep theirs where they can.
    pub(crate) fn order_times(&mut self) {
        let mut next = u32::MAX;
        for event in self.events.iter_mut().rev() {
            if event.gesture == Gesture::Move {
                event.ms = event.ms.min(next);
            }
            next = event.ms;
        }
        let mut previous = 0;
        for event in &mut self.events {
            event.ms = event.ms.max(previous);
            previous = event.ms;
        }
    }
}
