//! Makes a stuck layout solvable by changing it where the solver stalled.
//!
//! Only cells on the stalled frontier change, by turns gaining and losing a mine. So no mines
//! drift towards the unexplored part or the rim, and the rest of the board stays as it was drawn.
//! Repair proves nothing: the changed layout is played again from the start.

use clearwater_board::{Cell, Rect, below};
use rand::Rng;

use crate::{
    Grade,
    bits::Bits,
    prover::{Prover, rules_up_to},
    sheet::{Sheet, WindowId, cell_in, random_cell},
};

/// With this few safe cells left, the exact solver gets its turn, so that endings are not all easy.
const ENDGAME_SAFE_CELLS: u32 = 12;
/// Some pockets open only when emptied or filled, so the total may drift while nothing works.
const CHANGES_PER_SLACK: u32 = 4;

pub(crate) struct Repair<'a, R> {
    pub prover: &'a mut Prover,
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
        let mut fruitless = 0;
        while self.sheet().undecided_safe > 0 && self.sheet().work < self.work_limit {
            let is_endgame = self.sheet().undecided_safe <= ENDGAME_SAFE_CELLS
                && self.sheet().mine_count == self.mines;
            if is_endgame && matches!(self.prover.take_hard_step(self.hardest), Ok(Some(_))) {
                continue;
            }
            if !self.change_frontier(fruitless / CHANGES_PER_SLACK) {
                self.breach_walls();
            }
            let sheet = &mut self.prover.sheet;
            let before = sheet.undecided_safe + sheet.undecided_mines;
            sheet.settle(rules_up_to(self.hardest));
            let has_progressed = sheet.undecided_safe + sheet.undecided_mines < before;
            fruitless = if has_progressed { 0 } else { fruitless + 1 };
        }
        self.restore_total();
    }

    /// Moves a few mines at random, for a layout that is solvable but too easy.
    pub fn stir(&mut self) {
        for _ in 0..1 + self.mines / 50 {
            self.flip_random(true);
        }
        self.restore_total();
    }

    /// Moves a mine to one step from the rim. No opening reaches the cell between it and the rim,
    /// so the first click cannot win.
    pub fn shelter_a_cell(&mut self) {
        let size = self.sheet().size();
        let Cell { x, y } = random_cell(size, self.rng);
        let (last_x, last_y) = (size.width() - 1, size.height() - 1);
        let sides = [
            Cell::new(last_x.min(1), y),
            Cell::new(last_x.saturating_sub(1), y),
            Cell::new(x, last_y.min(1)),
            Cell::new(x, last_y.saturating_sub(1)),
        ];
        let cell = sides[below(self.rng, 4) as usize];
        if !self.clear.contains(cell) && !self.sheet().is_mine(cell) {
            self.flip_random(true);
            self.prover.sheet.flip(cell);
        }
    }

    fn sheet(&self) -> &Sheet {
        &self.prover.sheet
    }

    /// Keeps the mine total within about `slack` of right. False if no clue has undecided cells.
    fn change_frontier(&mut self, slack: u32) -> bool {
        let sheet = &mut self.prover.sheet;
        let is_free = sheet.mine_count.abs_diff(self.mines) <= slack;
        let removes = if is_free { below(self.rng, 2) == 0 } else { sheet.mine_count > self.mines };
        while !sheet.reached.ids.is_empty() {
            let at = below(self.rng, sheet.reached.ids.len() as u32) as usize;
            let id = sheet.reached.ids[at];
            let window = sheet.window(id);
            sheet.work += 6;
            // A stalled clue has undecided cells of both kinds, so either will be found.
            let kind = if removes { window.mines } else { !window.mines };
            if let Some(cell) =
                pick(id, window.undecided & window.clues().spread() & kind, self.rng)
            {
                sheet.flip(cell);
                return true;
            }
            sheet.reached.remove(at);
        }
        false
    }

    /// Safe cells are walled in by mines: takes one mine out of the wall in each window.
    fn breach_walls(&mut self) {
        let sheet = &mut self.prover.sheet;
        for is_thick in [false, true] {
            let before = sheet.mine_count;
            for id in sheet.windows() {
                let window = sheet.window(id);
                sheet.work += 8;
                let safe = window.undecided & !window.mines;
                if safe.is_empty() || !(window.undecided & window.clues().spread()).is_empty() {
                    continue;
                }
                let behind = if is_thick { window.undecided } else { safe };
                let wall = sheet.real_mines(id) & !window.undecided & behind.spread();
                if let Some(cell) = pick(id, wall, self.rng) {
                    sheet.flip(cell);
                }
            }
            if sheet.mine_count < before {
                return;
            }
        }
    }

    fn restore_total(&mut self) {
        while self.sheet().mine_count != self.mines {
            self.flip_random(self.sheet().mine_count > self.mines);
        }
    }

    fn flip_random(&mut self, is_mine: bool) {
        let sheet = &mut self.prover.sheet;
        loop {
            let cell = random_cell(sheet.size(), self.rng);
            sheet.work += 1;
            if sheet.is_mine(cell) == is_mine && !self.clear.contains(cell) {
                return sheet.flip(cell);
            }
        }
    }
}

fn pick(id: WindowId, cells: Bits, rng: &mut impl Rng) -> Option<Cell> {
    cells.cells().nth(below(rng, cells.count()) as usize).map(|place| cell_in(id, place))
}
