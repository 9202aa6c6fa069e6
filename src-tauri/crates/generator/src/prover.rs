use clearwater_board::Cell;
use clearwater_solver::{Position, SolveError, Solver};

use crate::{Grade, rules::Rules, sheet::Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    WonByFirstClick,
    Solved(Grade),
    Stuck,
}

/// Plays a sheet without guessing, always by the easiest kind of step that is left.
#[derive(Default)]
pub(crate) struct Prover {
    pub sheet: Sheet,
    solver: Solver,
    position: Position,
}

impl Prover {
    /// Plays from `start`, a safe cell, with steps no harder than `hardest`.
    ///
    /// A deduction stays true as more is learnt, so the order of steps within a grade is of no
    /// account: a harder step is needed exactly when all easier ones are used up.
    pub fn play(&mut self, start: Cell, hardest: Grade) -> Result<Outcome, SolveError> {
        self.sheet.begin(start);
        for (rules, outcome) in [
            (Rules::Opening, Outcome::WonByFirstClick),
            (Rules::OneClue, Outcome::Solved(Grade::Basic)),
            (Rules::TwoClues, Outcome::Solved(Grade::Pairs)),
        ] {
            if rules > rules_up_to(hardest) {
                return Ok(Outcome::Stuck);
            }
            self.sheet.wake_all();
            self.sheet.settle(rules);
            if self.sheet.undecided_safe == 0 {
                return Ok(outcome);
            }
        }
        let mut grade = Grade::Pairs;
        while self.sheet.undecided_safe > 0 {
            let Some(step) = self.take_hard_step(hardest)? else { return Ok(Outcome::Stuck) };
            grade = grade.max(step);
        }
        Ok(Outcome::Solved(grade))
    }

    /// Asks the exact solver, and follows its answer up with the cheap rules.
    pub fn take_hard_step(&mut self, hardest: Grade) -> Result<Option<Grade>, SolveError> {
        if hardest < Grade::Chains {
            return Ok(None);
        }
        let sheet = &mut self.sheet;
        sheet.describe(&mut self.position);
        let Some(deduction) = self.solver.deduce(&self.position)? else { return Ok(None) };
        let grade = if deduction.used_total { Grade::Counting } else { Grade::Chains };
        if grade > hardest {
            return Ok(None);
        }
        let mut cells = deduction.cells;
        if deduction.interior {
            let size = sheet.size();
            let is_open = |cell| !sheet.is_undecided(cell) && !sheet.is_mine(cell);
            let is_interior =
                |&cell: &Cell| sheet.is_undecided(cell) && !size.neighbours(cell).any(is_open);
            cells.extend(size.cells().filter(is_interior));
        }
        cells.into_iter().for_each(|cell| sheet.decide(cell));
        sheet.settle(Rules::TwoClues);
        Ok(Some(grade))
    }
}

pub(crate) fn rules_up_to(hardest: Grade) -> Rules {
    if hardest == Grade::Basic { Rules::OneClue } else { Rules::TwoClues }
}
