use std::fmt;

use clearwater_board::{Bbbv, Layout};
use clearwater_generator::Grade;
use serde::Serialize;

/// How hard a layout is from its start.
#[derive(Serialize)]
pub struct Verdict {
    /// `None` if the solver reached its work limit.
    solvable: Option<bool>,
    bbbv: u32,
    grade: Option<Grade>,
}

impl Verdict {
    /// A layout with no grade needs a guess.
    pub fn graded(layout: &Layout, grade: Option<Grade>) -> Self {
        Self { solvable: Some(grade.is_some()), grade, ..Self::undecided(layout) }
    }

    pub fn undecided(layout: &Layout) -> Self {
        Self { solvable: None, bbbv: Bbbv::of(layout).total, grade: None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.grade, self.solvable) {
            (Some(grade), _) => write!(f, "solvable, grade {grade}")?,
            (None, Some(_)) => write!(f, "not solvable without a guess")?,
            (None, None) => write!(f, "too complex to grade")?,
        }
        write!(f, ", 3BV {}", self.bbbv)
    }
}
