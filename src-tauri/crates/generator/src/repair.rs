//! Makes a stuck layout solvable by changing it where the solver stalled.
//!
//! Only cells on the stalled frontier change, by turns gaining and losing a mine. So no mines
//! drift towards the unexplored part or the rim, and the rest of the board stays as it was drawn.
//! Repair proves nothing: the changed layout is played again from the start.

use clearwater_board::{Cell, Rect, below};
use rand::Rng;

use crate::{
    Grade,
    bit_board::{BitBoard, cell_in, random_cell},
    bits::Bits,
    grader::{Grader, rules_up_to},
    window_list::WindowId,
};

/// With this few safe cells left, the exact solver gets its turn, so that endings are not all easy.
const ENDGAME_SAFE_CELLS: u32 = 12;
/// Some pockets open only when emptied or filled, so the total may drift while nothing works.
const CHANGES_PER_SLACK: u32 = 4;

pub(crate) struct Repair<'a, R> {
    pub grader: &'a mut Grader,
    pub rng: &'a mut R,
    pub mines: u32,
    /// The first click's opening, which stays free of mines.
    pub clear: Rect,
    pub hardest: Grade,
    pub work_limit: u64,
}

impl<R: Rng> Repair<'_, R> {
    /// Plays a stuck game to its end, changing cells as needed.
    pub fn play_on(&mut self) {
        let mut failures = 0;
        while self.board().undecided_safe > 0 && self.board().work < self.work_limit {
            let is_endgame = self.board().undecided_safe <= ENDGAME_SAFE_CELLS
                && self.board().mine_count == self.mines;
            if is_endgame && matches!(self.grader.take_hard_step(self.hardest), Ok(Some(_))) {
                continue;
            }
            if !self.change_frontier(failures / CHANGES_PER_SLACK) {
                self.remove_wall_mines();
            }
            let board = &mut self.grader.board;
            let before = board.undecided_safe + board.undecided_mines;
            board.settle(rules_up_to(self.hardest));
            let has_progressed = board.undecided_safe + board.undecided_mines < before;
            failures = if has_progressed { 0 } else { failures + 1 };
        }
        self.restore_total();
    }

    /// Moves a few mines at random, for a layout that is solvable but too easy.
    pub fn move_a_few_mines(&mut self) {
        for _ in 0..1 + self.mines / 50 {
            self.flip_random(true);
        }
        self.restore_total();
    }

    /// Moves a mine to one step from the rim. No opening reaches the cell between it and the rim,
    /// so the first click cannot win.
    pub fn keep_a_cell_from_openings(&mut self) {
        let size = self.board().size();
        let Cell { x, y } = random_cell(size, self.rng);
        let (last_x, last_y) = (size.width() - 1, size.height() - 1);
        let sides = [
            Cell::new(last_x.min(1), y),
            Cell::new(last_x.saturating_sub(1), y),
            Cell::new(x, last_y.min(1)),
            Cell::new(x, last_y.saturating_sub(1)),
        ];
        let cell = sides[below(self.rng, 4) as usize];
        if !self.clear.contains(cell) && !self.board().is_mine(cell) {
            self.flip_random(true);
            self.grader.board.flip(cell);
        }
    }

    fn board(&self) -> &BitBoard {
        &self.grader.board
    }

    /// Keeps the mine total within about `slack` of right. False if no clue has undecided cells.
    fn change_frontier(&mut self, slack: u32) -> bool {
        let board = &mut self.grader.board;
        let is_free = board.mine_count.abs_diff(self.mines) <= slack;
        let removes = if is_free { below(self.rng, 2) == 0 } else { board.mine_count > self.mines };
        while !board.reached.ids.is_empty() {
            let at = below(self.rng, board.reached.ids.len() as u32) as usize;
            let id = board.reached.ids[at];
            let window = board.window(id);
            board.work += 6;
            // A stalled clue has undecided cells of both kinds, so either will be found.
            let kind = if removes { window.mines } else { !window.mines };
            if let Some(cell) =
                pick(id, window.undecided & window.clues().spread() & kind, self.rng)
            {
                board.flip(cell);
                return true;
            }
            board.reached.remove(at);
        }
        false
    }

    /// Safe cells are walled in by mines: takes one mine out of the wall in each window.
    fn remove_wall_mines(&mut self) {
        let board = &mut self.grader.board;
        for is_thick in [false, true] {
            let before = board.mine_count;
            for id in board.windows() {
                let window = board.window(id);
                board.work += 8;
                let safe = window.undecided & !window.mines;
                if safe.is_empty() || !(window.undecided & window.clues().spread()).is_empty() {
                    continue;
                }
                let behind = if is_thick { window.undecided } else { safe };
                let wall = board.real_mines(id) & !window.undecided & behind.spread();
                if let Some(cell) = pick(id, wall, self.rng) {
                    board.flip(cell);
                }
            }
            if board.mine_count < before {
                return;
            }
        }
    }

    fn restore_total(&mut self) {
        while self.board().mine_count != self.mines {
            self.flip_random(self.board().mine_count > self.mines);
        }
    }

    fn flip_random(&mut self, is_mine: bool) {
        let board = &mut self.grader.board;
        loop {
            let cell = random_cell(board.size(), self.rng);
            board.work += 1;
            if board.is_mine(cell) == is_mine && !self.clear.contains(cell) {
                return board.flip(cell);
            }
        }
    }
}

fn pick(id: WindowId, cells: Bits, rng: &mut impl Rng) -> Option<Cell> {
    cells.cells().nth(below(rng, cells.count()) as usize).map(|place| cell_in(id, place))
}
