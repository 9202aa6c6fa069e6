use clearwater_board::{Cell, Layout, Level, Rect, seeded_rng};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    Safe,
    /// A zero, wherever the mines leave room for one; otherwise just safe.
    Opening,
}

impl FirstClick {
    /// The cells that must hold no mine.
    pub(crate) fn clear_area(self, level: Level, start: Cell) -> Rect {
        let block = level.size().block(start);
        let has_room = block.cells().count() as u32 <= level.safe_cells();
        if self == Self::Opening && has_room { block } else { Rect::of(start) }
    }
}

/// A layout drawn uniformly from all those that keep the promise to the first click.
pub fn classic(level: Level, start: Cell, first_click: FirstClick, seed: u64) -> Layout {
    let clear = first_click.clear_area(level, start);
    let mut layout = Layout::empty(level.size());
    layout
        .place_random_mines(level.mines(), &mut seeded_rng(seed), |cell| clear.contains(cell))
        .expect("the clear area is no larger than the level's safe cells");
    layout
}
