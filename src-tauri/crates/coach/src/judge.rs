//! The class and the risk of one move.

use clearwater_board::{Cell, Grid, Move, View};
use clearwater_generator::{is_too_tangled_to_punish, needless_guesses};
use clearwater_replay::{Dealing, Recording};
use clearwater_solver::{Assumption, Certainty, SolveError};
use serde::Serialize;
use ts_rs::TS;

use crate::Coach;

/// What decides whether a guess loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// The mines stay where they were laid.
    Classic,
    /// A needless guess always loses, and a forced one never does.
    Fair,
}

impl Rules {
    pub fn of(recording: &Recording) -> Self {
        if recording.details.dealing == Dealing::Fair { Self::Fair } else { Self::Classic }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    Deduced,
    /// No cell was certainly safe, or it was a 50/50 that nothing could ever resolve.
    ForcedGuess,
    NeedlessGuess,
    /// It opened a certain mine.
    Blunder,
    /// The position was too tangled to judge within the budget.
    Unknown,
}

/// The solver's steps for one position of a finished game.
pub(crate) fn steps_for_a_question(view: &View) -> u64 {
    120_000_000 + 2000 * u64::from(view.size().area())
}

/// The cells that a move opens.
pub(crate) fn targets(view: &View, made: Move) -> Vec<Cell> {
    match made {
        Move::Chord(cell) => view.chord_targets(cell),
        _ => vec![made.cell()],
    }
}

/// Those of `cells` that are not certainly safe.
pub(crate) fn risky(certainties: &Grid<Certainty>, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| certainties[cell] != Certainty::Safe).collect()
}

impl Coach {
    /// The class of opening `cells` together, and the chance that it loses.
    pub(crate) fn weigh(
        &mut self,
        rules: Rules,
        view: &View,
        certainties: &Grid<Certainty>,
        cells: &[Cell],
    ) -> Result<(Class, f64), SolveError> {
        let cells = risky(certainties, cells);
        if cells.is_empty() {
            return Ok((Class::Deduced, 0.0));
        }
        let all_safe: Vec<_> =
            cells.iter().map(|&cell| Assumption { cell, is_mine: false }).collect();
        let can_be_safe = match cells[..] {
            [cell] => certainties[cell] != Certainty::Mine,
            _ => match self.solver.analyse(view, &all_safe).and_then(|it| it.certainties()) {
                Err(SolveError::Impossible(_)) => false,
                answer => answer.map(|_| true)?,
            },
        };
        if !can_be_safe {
            return Ok((Class::Blunder, 1.0));
        }
        let is_forced = needless_guesses(&mut self.solver, view, certainties, &cells)?.is_empty();
        let class = if is_forced { Class::ForcedGuess } else { Class::NeedlessGuess };
        if rules == Rules::Fair {
            return Ok((class, if is_forced { 0.0 } else { 1.0 }));
        }
        let mut safety = 1.0;
        for (done, &cell) in cells.iter().enumerate() {
            safety *= 1.0 - self.solver.analyse(view, &all_safe[..done])?.probabilities()?[cell];
        }
        Ok((class, 1.0 - safety))
    }

    /// Fails if a click in Fair would run out of steps, and so might not punish a guess at `cell`.
    pub(crate) fn confirm_punished(&mut self, view: &View, cell: Cell) -> Result<(), SolveError> {
        match is_too_tangled_to_punish(&mut self.solver, view, &[cell]) {
            true => Err(SolveError::TooComplex),
            false => Ok(()),
        }
    }

    /// A file may claim to be Fair and not be. A result that Fair rules out gets Classic's risk.
    pub(crate) fn weigh_played(
        &mut self,
        rules: Rules,
        view: &View,
        certainties: &Grid<Certainty>,
        cells: &[Cell],
        is_fatal: bool,
    ) -> Result<(Class, f64), SolveError> {
        let (class, risk) = self.weigh(rules, view, certainties, cells)?;
        if rules == Rules::Fair && is_fatal != (risk == 1.0) {
            // The game has fewer steps than a review, and spares what it cannot judge.
            if !is_fatal && is_too_tangled_to_punish(&mut self.solver, view, cells) {
                return Err(SolveError::TooComplex);
            }
            return self.weigh(Rules::Classic, view, certainties, cells);
        }
        Ok((class, risk))
    }
}
