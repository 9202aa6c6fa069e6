//! A layout of plain squares and a solver's progress on it, worked through overlapping windows.

use clearwater_board::{Board, Cell, Layout, Rect, Size, below};
use clearwater_solver::{Clue, Position};
use rand::Rng;

use crate::{
    bits::{Bits, COLUMNS, ROWS, block},
    classic::ClearArea,
    repair::random_cell,
    rules::{Window, settle},
    trial::{RuleSet, Tally, Trial},
    window_list::{WindowId, WindowList},
};

/// Windows overlap enough that any two clues which share a cell are both inside one of them.
/// The step across is whole bytes, which makes a window's row one load.
const STEP_ACROSS: usize = 24;
const STEP_DOWN: usize = 12;

#[derive(Default)]
pub(crate) struct BitBoard {
    board: Option<Board>,
    across: usize,
    down: usize,
    row_bytes: usize,
    /// Planes of one bit a cell, padded to whole windows.
    off_board: Vec<u8>,
    mines: Vec<u8>,
    undecided: Vec<u8>,
    /// Windows where the rules may decide more.
    pending: WindowList,
    /// Windows that the rules have reached.
    reached: WindowList,
    tally: Tally,
}

impl BitBoard {
    fn size(&self) -> Size {
        self.board().size()
    }

    /// Removes every mine.
    fn clear(&mut self, board: &Board) {
        let size = board.size();
        if self.board.replace(board.clone()).as_ref() != Some(board) {
            let (width, height) = (usize::from(size.width()), usize::from(size.height()));
            self.across = width.saturating_sub(COLUMNS).div_ceil(STEP_ACROSS) + 1;
            self.down = height.saturating_sub(ROWS).div_ceil(STEP_DOWN) + 1;
            self.row_bytes = ((self.across - 1) * STEP_ACROSS + COLUMNS) / 8;
            let row = (0..self.row_bytes)
                .map(|byte| (0xFF_u16 << width.saturating_sub(8 * byte).min(8)) as u8);
            self.off_board = row.collect::<Vec<_>>().repeat(height);
            self.off_board.resize(self.row_bytes * ((self.down - 1) * STEP_DOWN + ROWS), 0xFF);
        }
        self.mines.clone_from(&self.off_board);
        self.tally.mines = 0;
    }

    fn windows(&self) -> impl Iterator<Item = WindowId> + use<> {
        let across = self.across;
        (0..self.down).flat_map(move |row| (0..across).map(move |column| (column, row)))
    }

    #[inline]
    fn window(&self, id: WindowId) -> Window {
        Window {
            mines: self.read(&self.mines, id),
            undecided: self.read(&self.undecided, id),
            inner: self.interior(id, COLUMNS - 1, ROWS - 1),
        }
    }

    /// The mines of a window, without the padding.
    fn real_mines(&self, id: WindowId) -> Bits {
        self.read(&self.mines, id) & !self.read(&self.off_board, id)
    }

    /// Columns `1..right` of rows `1..bottom`, reaching out to any side that is the board's own.
    #[inline]
    fn interior(&self, (column, row): WindowId, right: usize, bottom: usize) -> Bits {
        let right = if column + 1 == self.across { COLUMNS } else { right };
        let bottom = if row + 1 == self.down { ROWS } else { bottom };
        let columns = (u32::MAX >> (COLUMNS - right)) & !u32::from(column > 0);
        Bits::rows_between(usize::from(row > 0), bottom, columns)
    }

    #[inline]
    fn read(&self, plane: &[u8], id: WindowId) -> Bits {
        let first = self.first_byte(id);
        let row = |y: usize| {
            plane[first + y * self.row_bytes..].first_chunk().expect("planes hold whole windows")
        };
        Bits::from_rows(|y| u32::from_le_bytes(*row(y)))
    }

    fn first_byte(&self, (column, row): WindowId) -> usize {
        row * STEP_DOWN * self.row_bytes + column * STEP_ACROSS / 8
    }

    #[inline]
    fn locate(&self, Cell { x, y }: Cell) -> (usize, u8) {
        (usize::from(y) * self.row_bytes + usize::from(x) / 8, 1 << (x % 8))
    }

    fn toggle_mine_bit(&mut self, cell: Cell) {
        let (byte, bit) = self.locate(cell);
        self.mines[byte] ^= bit;
    }

    /// Queues every window that holds part of `area`.
    fn queue(&mut self, area: Rect) {
        let holding = |first: u16, end: u16, span: usize, step: usize, count: usize| {
            (usize::from(first) + 1).saturating_sub(span).div_ceil(step)
                ..count.min(usize::from(end).div_ceil(step))
        };
        for row in holding(area.top, area.bottom, ROWS, STEP_DOWN, self.down) {
            for column in holding(area.left, area.right, COLUMNS, STEP_ACROSS, self.across) {
                self.pending.add((column, row));
            }
        }
    }

    /// Queues the windows that share one of the `changed` cells with this one.
    fn queue_neighbours(&mut self, (column, row): WindowId, changed: Bits) {
        if self.across * self.down == 1 {
            return;
        }
        const SHARED_COLUMNS: [u32; 3] =
            [u32::MAX >> STEP_ACROSS, u32::MAX, u32::MAX << STEP_ACROSS];
        for (dy, rows) in [0..ROWS - STEP_DOWN, 0..ROWS, STEP_DOWN..ROWS].into_iter().enumerate() {
            let changed = changed.rows()[rows].iter().fold(0, |any, row| any | row);
            for (dx, columns) in SHARED_COLUMNS.into_iter().enumerate() {
                let id = ((column + dx).wrapping_sub(1), (row + dy).wrapping_sub(1));
                if id.0 < self.across
                    && id.1 < self.down
                    && (dx, dy) != (1, 1)
                    && changed & columns != 0
                {
                    self.pending.add(id);
                }
            }
        }
    }
}

impl Trial for BitBoard {
    fn board(&self) -> &Board {
        self.board.as_ref().expect("a board is cleared before use")
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn scatter(&mut self, mines: u32, clear: &ClearArea, rng: &mut impl Rng) {
        let size = clear.board.size();
        self.clear(&clear.board);
        clear.cells.iter().for_each(|&cell| self.toggle_mine_bit(cell));
        let mut draws = 0;
        while self.tally.mines < mines {
            let (byte, bit) = self.locate(random_cell(size, rng));
            self.tally.mines += u32::from(self.mines[byte] & bit == 0);
            self.mines[byte] |= bit;
            draws += 1;
        }
        clear.cells.iter().for_each(|&cell| self.toggle_mine_bit(cell));
        self.tally.work += 4 + draws / 4;
    }

    fn load(&mut self, layout: &Layout) {
        self.clear(layout.board());
        layout.mines().for_each(|cell| self.toggle_mine_bit(cell));
        self.tally.mines = layout.mine_count();
    }

    fn layout(&self) -> Layout {
        let mut layout = Layout::empty(self.size());
        for id in self.windows() {
            self.real_mines(id).cells().for_each(|place| _ = layout.place_mine(cell_in(id, place)));
        }
        layout
    }

    fn begin(&mut self) {
        self.undecided.clear();
        self.undecided.extend(self.off_board.iter().map(|byte| !byte));
        self.tally.cover_all(self.size().area());
        self.pending.reset(self.across, self.down);
        self.reached.reset(self.across, self.down);
    }

    fn is_mine(&self, cell: Cell) -> bool {
        let (byte, bit) = self.locate(cell);
        self.mines[byte] & bit != 0
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        let (byte, bit) = self.locate(cell);
        self.undecided[byte] & bit != 0
    }

    fn decide(&mut self, cell: Cell) {
        let (byte, bit) = self.locate(cell);
        self.undecided[byte] &= !bit;
        self.tally.decide(self.is_mine(cell));
        self.queue(Rect::of(cell));
    }

    fn flip(&mut self, cell: Cell) {
        self.tally.flip(self.is_mine(cell), self.is_undecided(cell));
        self.toggle_mine_bit(cell);
        self.queue(Rect::of(cell));
    }

    fn queue_all(&mut self) {
        self.reached.ids.iter().for_each(|&id| self.pending.add(id));
    }

    fn settle(&mut self, rules: RuleSet) {
        while let Some(last) = self.pending.ids.len().checked_sub(1) {
            let id = self.pending.remove(last);
            self.reached.add(id);
            let window = self.window(id);
            let decisions = settle(window, rules);
            self.tally.work += 8 + u64::from(decisions.rounds);
            if decisions.safe + decisions.mines == 0 {
                continue;
            }
            self.tally.undecided_safe -= decisions.safe;
            self.tally.undecided_mines -= decisions.mines;
            let first = self.first_byte(id);
            let rows = self.undecided[first..].chunks_mut(self.row_bytes);
            for (bytes, row) in rows.zip((window.undecided & !decisions.cells).rows()) {
                bytes[..4].copy_from_slice(&row.to_le_bytes());
            }
            self.queue_neighbours(id, decisions.cells);
        }
    }

    fn describe(&mut self, position: &mut Position) {
        self.tally.describe(self.board(), position);
        for id in self.windows() {
            let window = self.window(id);
            let (undecided, mines) = (window.undecided.rows(), window.mines.rows());
            let own = self.interior(id, STEP_ACROSS + 1, STEP_DOWN + 1);
            (window.clues() & own & window.undecided.spread()).cells().for_each(|(x, y)| {
                let undecided = block(&undecided, x, y);
                let need = (undecided & block(&mines, x, y)).len();
                position.clues.push(Clue { cell: cell_in(id, (x, y)), need, undecided });
            });
        }
        self.tally.work += 8 * (self.across * self.down) as u64 + 12 * position.clues.len() as u64;
    }

    fn stalled_cell(&mut self, is_mine: bool, rng: &mut impl Rng) -> Option<Cell> {
        while !self.reached.ids.is_empty() {
            let at = below(rng, self.reached.ids.len() as u32) as usize;
            let id = self.reached.ids[at];
            let window = self.window(id);
            self.tally.work += 6;
            let kind = if is_mine { window.mines } else { !window.mines };
            if let Some(cell) = pick(id, window.undecided & window.clues().spread() & kind, rng) {
                return Some(cell);
            }
            self.reached.remove(at);
        }
        None
    }

    /// One mine in each window.
    fn breach_walls(&mut self, is_thick: bool, rng: &mut impl Rng) {
        for id in self.windows() {
            let window = self.window(id);
            self.tally.work += 8;
            let safe = window.undecided & !window.mines;
            if safe.is_empty() || !(window.undecided & window.clues().spread()).is_empty() {
                continue;
            }
            let behind = if is_thick { window.undecided } else { safe };
            let wall = self.real_mines(id) & !window.undecided & behind.spread();
            if let Some(cell) = pick(id, wall, rng) {
                self.flip(cell);
            }
        }
    }
}

fn pick(id: WindowId, cells: Bits, rng: &mut impl Rng) -> Option<Cell> {
    cells.cells().nth(below(rng, cells.count()) as usize).map(|place| cell_in(id, place))
}

fn cell_in((column, row): WindowId, (x, y): (usize, usize)) -> Cell {
    Cell::new((column * STEP_ACROSS + x) as u16, (row * STEP_DOWN + y) as u16)
}
