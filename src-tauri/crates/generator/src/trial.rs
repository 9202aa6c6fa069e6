//! A layout that is being played by a solver who can see through it.

use clearwater_board::{Board, Cell, Layout};
use clearwater_solver::Position;
use rand::Rng;

use crate::classic::ClearArea;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RuleSet {
    /// Only zeros spreading, as the first click does.
    Opening,
    OneClue,
    TwoClues,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub mines: u32,
    pub undecided_mines: u32,
    pub undecided_safe: u32,
    /// Effort spent, in units of about 25 ns.
    pub work: u64,
}

impl Tally {
    pub fn undecided(self) -> u32 {
        self.undecided_mines + self.undecided_safe
    }

    pub fn cover_all(&mut self, cells: u32) {
        (self.undecided_mines, self.undecided_safe) = (self.mines, cells - self.mines);
    }

    #[inline]
    pub fn decide(&mut self, is_mine: bool) {
        self.undecided_mines -= u32::from(is_mine);
        self.undecided_safe -= u32::from(!is_mine);
    }

    pub fn flip(&mut self, was_mine: bool, is_undecided: bool) {
        let change = if was_mine { -1 } else { 1 };
        self.mines = self.mines.wrapping_add_signed(change);
        if is_undecided {
            self.undecided_mines = self.undecided_mines.wrapping_add_signed(change);
            self.undecided_safe = self.undecided_safe.wrapping_add_signed(-change);
        }
    }

    /// A position's counts. Its clues are left to the caller.
    pub fn describe(self, board: &Board, position: &mut Position) {
        position.board = board.clone();
        position.total_mines = self.mines;
        position.found_mines = self.mines - self.undecided_mines;
        position.undecided = self.undecided();
        position.clues.clear();
    }
}

/// `BitBoard` does this for plain squares, and `ListBoard` for any board.
pub(crate) trait Trial: Default {
    fn board(&self) -> &Board;
    fn tally(&self) -> Tally;
    fn tally_mut(&mut self) -> &mut Tally;

    /// Lays mines uniformly outside `clear`.
    fn scatter(&mut self, mines: u32, clear: &ClearArea, rng: &mut impl Rng);
    fn load(&mut self, layout: &Layout);
    fn layout(&self) -> Layout;
    /// Turns a mine into a safe cell, or the reverse.
    fn flip(&mut self, cell: Cell);
    fn is_mine(&self, cell: Cell) -> bool;

    /// Starts a game with every cell undecided.
    fn begin(&mut self);
    fn is_undecided(&self, cell: Cell) -> bool;
    fn decide(&mut self, cell: Cell);
    /// Has the rules look again everywhere, as stronger rules must.
    fn queue_all(&mut self);
    /// Applies the rules until they decide nothing more.
    fn settle(&mut self, rules: RuleSet);
    /// What a player would now have left to work out.
    fn describe(&mut self, position: &mut Position);

    /// A random undecided mine, or safe cell, that a stalled clue counts. Such a clue has both.
    fn stalled_cell(&mut self, is_mine: bool, rng: &mut impl Rng) -> Option<Cell>;
    /// Where safe cells are walled in by mines, takes some mines out of the walls. If no wall is
    /// next to a safe cell, `is_thick` asks for one that is next to any undecided cell.
    fn breach_walls(&mut self, is_thick: bool, rng: &mut impl Rng);
}
