use clearwater_board::Cell;
use clearwater_solver::{Position, SolveError, Solver};

use crate::{Grade, bit_board::BitBoard, rules::RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    WonByFirstClick,
    Solved(Grade),
    Stuck,
}

/// Plays a board without guessing, always by the easiest kind of step that is left.
#[derive(Default)]
pub(crate) struct Grader {
    pub board: BitBoard,
    solver: Solver,
    position: Position,
}

impl Grader {
    /// Plays from `start`, a safe cell, with steps no harder than `hardest`.
    ///
    /// A deduction stays true as more is learnt, so the order of steps within a grade is of no
    /// account: a harder step is needed exactly when all easier ones are used up.
    pub fn play(&mut self, start: Cell, hardest: Grade) -> Result<Ending, SolveError> {
        self.board.begin(start);
        for (rules, ending) in [
            (RuleSet::Opening, Ending::WonByFirstClick),
            (RuleSet::OneClue, Ending::Solved(Grade::Basic)),
            (RuleSet::TwoClues, Ending::Solved(Grade::Pairs)),
        ] {
            if rules > rules_up_to(hardest) {
                return Ok(Ending::Stuck);
            }
            self.board.queue_all();
            self.board.settle(rules);
            if self.board.undecided_safe == 0 {
                return Ok(ending);
            }
        }
        let mut grade = Grade::Pairs;
        while self.board.undecided_safe > 0 {
            let Some(step) = self.take_hard_step(hardest)? else { return Ok(Ending::Stuck) };
            grade = grade.max(step);
        }
        Ok(Ending::Solved(grade))
    }

    /// Asks the exact solver, and follows its answer up with the cheap rules.
    pub fn take_hard_step(&mut self, hardest: Grade) -> Result<Option<Grade>, SolveError> {
        if hardest < Grade::Chains {
            return Ok(None);
        }
        let board = &mut self.board;
        board.describe(&mut self.position);
        let Some(deduction) = self.solver.deduce(&self.position)? else { return Ok(None) };
        let grade = if deduction.used_total { Grade::Counting } else { Grade::Chains };
        if grade > hardest {
            return Ok(None);
        }
        let mut cells = deduction.cells;
        if deduction.interior {
            let size = board.size();
            let is_open = |cell| !board.is_undecided(cell) && !board.is_mine(cell);
            let is_interior =
                |&cell: &Cell| board.is_undecided(cell) && !size.neighbours(cell).any(is_open);
            cells.extend(size.cells().filter(is_interior));
        }
        cells.into_iter().for_each(|cell| board.decide(cell));
        board.settle(RuleSet::TwoClues);
        Ok(Some(grade))
    }
}

pub(crate) fn rules_up_to(hardest: Grade) -> RuleSet {
    if hardest == Grade::Basic { RuleSet::OneClue } else { RuleSet::TwoClues }
}
