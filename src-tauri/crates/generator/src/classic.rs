use clearwater_board::{Board, Cell, Layout, Level, seeded_rng};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstClick {
    Safe,
    /// A zero, wherever the mines leave room for one; otherwise just safe.
    Opening,
}

/// The cells that must hold no mine.
pub(crate) struct ClearArea {
    pub board: Board,
    start: Cell,
    is_opening: bool,
}

impl ClearArea {
    pub fn new(level: Level, start: Cell, first_click: FirstClick) -> Self {
        let board = Board::of(level.size());
        let has_room = board.block(start).count() as u32 <= level.safe_cells();
        Self { board, start, is_opening: first_click == FirstClick::Opening && has_room }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell == self.start || (self.is_opening && self.board.counts(self.start, cell))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board.block(self.start).filter(|&cell| self.is_opening || cell == self.start)
    }
}

/// A layout drawn uniformly from all those that keep the promise to the first click.
pub fn classic(level: Level, start: Cell, first_click: FirstClick, seed: u64) -> Layout {
    let clear = ClearArea::new(level, start, first_click);
    let mut layout = Layout::empty(level.size());
    layout
        .place_random_mines(level.mines(), &mut seeded_rng(seed), |cell| clear.contains(cell))
        .expect("the clear area is no larger than the level's safe cells");
    layout
}
