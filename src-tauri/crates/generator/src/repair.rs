//! Makes a stuck layout solvable by changing it where the solver stalled.
//!
//! Only cells on the stalled frontier change, by turns gaining and losing a mine. So no mines
//! drift towards the unexplored part or the rim, and the rest of the board stays as it was drawn.
//! Repair proves nothing: the changed layout is played again from the start.

use clearwater_board::{Cell, Size, below};
use rand::Rng;

use crate::{
    Grade,
    classic::ClearArea,
    grader::{Grader, rules_up_to},
    trial::{Tally, Trial},
};

/// With this few safe cells left, the exact solver gets its turn, so that endings are not all easy.
const ENDGAME_SAFE_CELLS: u32 = 12;
/// Some pockets open only when emptied or filled, so the total may drift while nothing works.
const CHANGES_PER_SLACK: u32 = 4;

pub(crate) struct Repair<'a, T, R> {
    pub grader: &'a mut Grader<T>,
    pub rng: &'a mut R,
    pub mines: u32,
    /// The first click's opening, which stays free of mines.
    pub clear: &'a ClearArea,
    pub hardest: Grade,
    pub work_limit: u64,
}

impl<T: Trial, R: Rng> Repair<'_, T, R> {
    /// Plays a stuck game to its end, changing cells as needed.
    pub fn play_on(&mut self) {
        let mut failures = 0;
        while self.tally().undecided_safe > 0 && self.tally().work < self.work_limit {
            let is_endgame = self.tally().undecided_safe <= ENDGAME_SAFE_CELLS
                && self.tally().mines == self.mines;
            if is_endgame && matches!(self.grader.take_hard_step(self.hardest), Ok(Some(_))) {
                continue;
            }
            if !self.change_frontier(failures / CHANGES_PER_SLACK) {
                self.remove_wall_mines();
            }
            let before = self.tally().undecided();
            self.grader.trial.settle(rules_up_to(self.hardest));
            let has_progressed = self.tally().undecided() < before;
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

    /// Surrounds a safe cell with mines, so that only the total can tell what it is.
    pub fn wall_in_a_cell(&mut self) {
        let (clear, centre) = (self.clear, random_cell(self.clear.board.size(), self.rng));
        let wall: Vec<_> = clear.board.block(centre).collect();
        for &cell in wall.iter().filter(|&&cell| !clear.cells.contains(&cell)) {
            if self.grader.trial.is_mine(cell) == (cell == centre) {
                self.grader.trial.flip(cell);
            }
        }
        // The total is put right elsewhere, if there are mines enough.
        let mut others: Vec<_> =
            self.grader.trial.layout().mines().filter(|it| !wall.contains(it)).collect();
        let extra = self.tally().mines.saturating_sub(self.mines) as usize;
        for _ in 0..extra.min(others.len()) {
            self.grader
                .trial
                .flip(others.swap_remove(below(self.rng, others.len() as u32) as usize));
        }
        self.restore_total();
    }

    /// Moves a mine to one step from the rim. On plain squares no opening reaches the cell between
    /// it and the rim, so the first click cannot win. Elsewhere it is one more try.
    pub fn keep_a_cell_from_openings(&mut self) {
        let size = self.clear.board.size();
        let Cell { x, y } = random_cell(size, self.rng);
        let (last_x, last_y) = (size.width() - 1, size.height() - 1);
        let sides = [
            Cell::new(last_x.min(1), y),
            Cell::new(last_x.saturating_sub(1), y),
            Cell::new(x, last_y.min(1)),
            Cell::new(x, last_y.saturating_sub(1)),
        ];
        let cell = sides[below(self.rng, 4) as usize];
        if !self.clear.cells.contains(&cell) && !self.grader.trial.is_mine(cell) {
            self.flip_random(true);
            self.grader.trial.flip(cell);
        }
    }

    fn tally(&self) -> Tally {
        self.grader.trial.tally()
    }

    /// Keeps the mine total within about `slack` of right. False if no clue has undecided cells.
    fn change_frontier(&mut self, slack: u32) -> bool {
        let mines = self.tally().mines;
        let is_free = mines.abs_diff(self.mines) <= slack;
        let removes = if is_free { below(self.rng, 2) == 0 } else { mines > self.mines };
        let cell = self.grader.trial.stalled_cell(removes, self.rng);
        cell.inspect(|&cell| self.grader.trial.flip(cell)).is_some()
    }

    fn remove_wall_mines(&mut self) {
        let before = self.tally().mines;
        self.grader.trial.breach_walls(false, self.rng);
        if self.tally().mines == before {
            self.grader.trial.breach_walls(true, self.rng);
        }
    }

    fn restore_total(&mut self) {
        while self.tally().mines != self.mines {
            self.flip_random(self.tally().mines > self.mines);
        }
    }

    fn flip_random(&mut self, is_mine: bool) {
        let trial = &mut self.grader.trial;
        loop {
            let cell = random_cell(self.clear.board.size(), self.rng);
            trial.tally_mut().work += 1;
            if trial.is_mine(cell) == is_mine && !self.clear.cells.contains(&cell) {
                return trial.flip(cell);
            }
        }
    }
}

/// Each half of one draw picks a coordinate, which is uniform to within one part in 4 million.
#[inline]
pub(crate) fn random_cell(size: Size, rng: &mut impl Rng) -> Cell {
    let draw = rng.next_u64();
    let scale = |half: u64, side: u16| ((half * u64::from(side)) >> 32) as u16;
    Cell::new(scale(draw >> 32, size.width()), scale(draw & 0xFFFF_FFFF, size.height()))
}
