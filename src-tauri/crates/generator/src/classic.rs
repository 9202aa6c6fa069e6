use clearwater_board::{Board, Cell, Layout, Level, Rect, seeded_rng};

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
    pub cells: Vec<Cell>,
}

impl ClearArea {
    pub fn new(level: Level, start: Cell, first_click: FirstClick) -> Self {
        let board = Board::of(level.size());
        let mut cells = Vec::with_capacity(1 + usize::from(Board::MOST_NEIGHBOURS));
        board.block(start).for_each(|cell| cells.push(cell));
        if first_click != FirstClick::Opening || cells.len() as u32 > level.safe_cells() {
            cells.retain(|&cell| cell == start);
        }
        Self { board, cells }
    }
}

/// A layout drawn uniformly from all those that keep the promise to the first click.
pub fn classic(level: Level, start: Cell, first_click: FirstClick, seed: u64) -> Layout {
    let clear = ClearArea::new(level, start, first_click);
    let area = clear.cells.iter().map(|&cell| Rect::of(cell)).fold(Rect::of(start), Rect::union);
    let is_clear = |cell| area.contains(cell) && clear.cells.contains(&cell);
    let mut layout = Layout::empty(level.size());
    layout
        .place_random_mines(level.mines(), &mut seeded_rng(seed), is_clear)
        .expect("the clear area is no larger than the level's safe cells");
    layout
}
