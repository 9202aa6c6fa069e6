use clearwater_board::{Cell, Layout};
use clearwater_solver::{Position, SolveError, Solver};

use crate::{
    Grade,
    trial::{RuleSet, Trial},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    WonByFirstClick,
    Solved(Grade),
    Stuck,
}

/// Plays a board without guessing, always by the easiest kind of step that is left.
#[derive(Default)]
pub(crate) struct Grader<T> {
    pub trial: T,
    solver: Solver,
    position: Position,
}

impl<T: Trial> Grader<T> {
    pub fn grade(&mut self, layout: &Layout, given: &[Cell]) -> Result<Option<Grade>, SolveError> {
        self.trial.load(layout);
        Ok(match self.play(given, Grade::Counting)? {
            Ending::WonByFirstClick => Some(Grade::Basic),
            Ending::Solved(grade) => Some(grade),
            Ending::Stuck => None,
        })
    }

    /// Plays from the cells that are `given`, with steps no harder than `hardest`.
    ///
    /// A deduction stays true as more is learnt, so the order of steps within a grade is of no
    /// account: a harder step is needed exactly when all easier ones are used up.
    pub fn play(&mut self, given: &[Cell], hardest: Grade) -> Result<Ending, SolveError> {
        self.trial.begin();
        given.iter().for_each(|&cell| self.trial.decide(cell));
        for (rules, ending) in [
            (RuleSet::Opening, Ending::WonByFirstClick),
            (RuleSet::OneClue, Ending::Solved(Grade::Basic)),
            (RuleSet::TwoClues, Ending::Solved(Grade::Pairs)),
        ] {
            if rules > rules_up_to(hardest) {
                return Ok(Ending::Stuck);
            }
            self.trial.queue_all();
            self.trial.settle(rules);
            if self.trial.tally().undecided_safe == 0 {
                return Ok(ending);
            }
        }
        let mut grade = Grade::Pairs;
        while self.trial.tally().undecided_safe > 0 {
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
        let trial = &mut self.trial;
        trial.describe(&mut self.position);
        let Some(deduction) = self.solver.deduce(&self.position)? else { return Ok(None) };
        let grade = if deduction.used_total { Grade::Counting } else { Grade::Chains };
        if grade > hardest {
            return Ok(None);
        }
        let mut cells = deduction.cells;
        if deduction.interior {
            let board = trial.board();
            let is_open = |cell| !trial.is_undecided(cell) && !trial.is_mine(cell);
            let is_interior =
                |&cell: &Cell| trial.is_undecided(cell) && !board.block(cell).any(is_open);
            cells.extend(board.size().cells().filter(is_interior));
        }
        cells.into_iter().for_each(|cell| trial.decide(cell));
        trial.settle(RuleSet::TwoClues);
        Ok(Some(grade))
    }
}

pub(crate) fn rules_up_to(hardest: Grade) -> RuleSet {
    if hardest == Grade::Basic { RuleSet::OneClue } else { RuleSet::TwoClues }
}
