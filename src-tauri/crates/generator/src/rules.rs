//! One- and two-clue deductions on plain squares, for a player who can see through the board.
//!
//! Knowing the mines, nothing needs counting. One clue decides its undecided neighbours when they
//! are all of one kind. Two clues decide the cells that they do not share when one's are all mines
//! and the other's all safe. No other case lets two clues prove more than each does alone.
//!
//! Neither rule looks at cells that it leaves undecided, so those can be changed afterwards
//! without spoiling the proof. Repair relies on that.

use crate::{bits::Bits, trial::RuleSet};

/// Part of a game. Cells off the board are decided mines, which take no part.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub mines: Bits,
    pub undecided: Bits,
    /// Cells whose neighbours are all in the window, so that their clues can be used.
    pub inner: Bits,
}

impl Window {
    #[inline(always)]
    pub fn clues(&self) -> Bits {
        self.inner & !self.undecided & !self.mines
    }
}

/// What applying the rules did.
pub(crate) struct Decisions {
    pub cells: Bits,
    pub safe: u32,
    pub mines: u32,
    pub rounds: u32,
}

/// Applies the rules until they decide nothing more.
pub(crate) fn settle(mut window: Window, rules: RuleSet) -> Decisions {
    let before = window.undecided;
    let mut rounds = 0;
    loop {
        rounds += 1;
        let (mines, safe) = (window.undecided & window.mines, window.undecided & !window.mines);
        let clues = window.clues();
        let (sees_mine, sees_safe) = (mines.spread(), safe.spread());
        let uniform = if rules == RuleSet::Opening { !sees_mine } else { !(sees_mine & sees_safe) };
        let mut decided = window.undecided & (clues & uniform).spread();
        if decided.is_empty() && rules == RuleSet::TwoClues {
            let pairs = Pairs { clues: clues & sees_mine, mines, safe };
            if pairs.clues.is_empty() {
                break;
            }
            // Side by side is by far the most common, so the others wait until it fails.
            decided = window.undecided & (pairs.decide::<1, 0>() | pairs.decide::<0, 1>());
            if decided.is_empty() {
                decided = window.undecided & pairs.decide_apart();
                rounds += 8;
            }
        }
        if decided.is_empty() {
            break;
        }
        window.undecided = window.undecided & !decided;
    }
    let decided = before & !window.undecided;
    let mines = (decided & window.mines).count();
    Decisions { cells: decided, safe: decided.count() - mines, mines, rounds }
}

struct Pairs {
    clues: Bits,
    mines: Bits,
    safe: Bits,
}

impl Pairs {
    /// Clues two apart diagonally share one cell, and so prove nothing together.
    #[inline(always)]
    fn decide_apart(&self) -> Bits {
        (self.decide::<2, 0>() | self.decide::<0, 2>())
            | (self.decide::<1, 1>() | self.decide::<-1, 1>())
            | (self.decide::<2, 1>() | self.decide::<-2, 1>())
            | (self.decide::<1, 2>() | self.decide::<-1, 2>())
    }

    /// The cells decided by each clue together with the one at (`DX`, `DY`) from it.
    #[inline(always)]
    fn decide<const DX: i32, const DY: i32>(&self) -> Bits {
        let first = |cells| unshared(cells, DX, DY);
        let second = |cells| unshared(cells, -DX, -DY).at(DX, DY);
        let is_mixed =
            (first(self.safe) | second(self.mines)) & (first(self.mines) | second(self.safe));
        let pairs = self.clues & self.clues.at(DX, DY) & !is_mixed;
        // Looking the opposite way turns "which clues see these" into "what these clues see".
        unshared(pairs, -DX, -DY) | unshared(pairs.at(-DX, -DY), DX, DY)
    }
}

/// The cells whose block holds one of `cells` outside the block at (`dx`, `dy`) from them.
#[inline(always)]
fn unshared(cells: Bits, dx: i32, dy: i32) -> Bits {
    let wide = cells | cells.at(-1, 0) | cells.at(1, 0);
    let tall = cells | cells.at(0, -1) | cells.at(0, 1);
    let far_columns = match dx.abs() {
        0 => Bits::default(),
        1 => tall.at(-dx, 0),
        _ => tall.at(-dx / 2, 0) | tall,
    };
    let far_rows = match dy.abs() {
        0 => Bits::default(),
        1 => wide.at(0, -dy),
        _ => wide.at(0, -dy / 2) | wide,
    };
    far_columns | far_rows
}
