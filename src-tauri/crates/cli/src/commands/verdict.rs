use std::fmt;

use clearwater_board::{Bbbv, Layout};
use clearwater_generator::Grade;
use serde::Serialize;

/// How hard a layout is from its start.
#[derive(Serialize)]
pub struct Verdict {
    /// `None` if the solver reached its work limit.
    solvable: Option<bool>,
    /// `None` for a puzzle whose clues are not all ordinary numbers.
    bbbv: Option<u32>,
    grade: Option<Grade>,
}

impl Verdict {
    /// A board with no grade needs a guess.
    pub fn new(grade: Option<Grade>, bbbv: Option<Bbbv>) -> Self {
        Self { solvable: Some(grade.is_some()), bbbv: bbbv.map(|it| it.total), grade }
    }

    pub fn graded(layout: &Layout, grade: Option<Grade>) -> Self {
        Self::new(grade, Some(Bbbv::of(layout)))
    }

    pub fn undecided(layout: &Layout) -> Self {
        Self { solvable: None, ..Self::graded(layout, None) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.grade, self.solvable) {
            (Some(grade), _) => write!(f, "solvable, grade {grade}")?,
            (None, Some(_)) => write!(f, "not solvable without a guess")?,
            (None, None) => write!(f, "too complex to grade")?,
        }
        self.bbbv.map_or(Ok(()), |bbbv| write!(f, ", 3BV {bbbv}"))
    }
}
