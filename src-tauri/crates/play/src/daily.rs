//! The board of each date. Changing anything here changes the past, and a test then fails.

use clearwater_board::{Cell, Layout, Level, below, seeded_rng};
use clearwater_generator::{AskedGrade, Generator, Grade};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Challenge, Mode, Variant};

/// From Monday to Sunday.
const WEEK: [(&str, Grade); 7] = [
    ("9x9/10", Grade::Basic),
    ("12x12/22", Grade::Pairs),
    ("16x16/40", Grade::Pairs),
    ("16x16/50", Grade::Chains),
    ("24x16/76", Grade::Chains),
    ("30x16/99", Grade::Chains),
    ("30x20/130", Grade::Counting),
];
const SALT: u64 = u64::from_be_bytes(*b"the tide");

/// A date, in days from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Day(pub u32);

impl Day {
    /// `local_ms` is the time since 1970 by the player's own clock.
    pub fn at(local_ms: i64) -> Self {
        Self((local_ms / 86_400_000).try_into().unwrap_or(0))
    }

    pub fn seed(self) -> u64 {
        u64::from(self.0) ^ SALT
    }

    pub fn of_seed(seed: u64) -> Self {
        Self((seed ^ SALT) as u32)
    }

    pub fn variant(self) -> Variant {
        let level: Level = self.of_week().0.parse().expect("the week's levels are valid");
        Variant {
            challenge: Some(Challenge::Daily),
            ..Variant::new(level, Mode::NoGuess, Some(AskedGrade::Exactly(self.grade())))
        }
    }

    pub fn layout(self) -> Layout {
        let Variant { level, grade, .. } = self.variant();
        let deal = Generator::default().as_asked(level, self.start(), grade, self.seed());
        deal.expect("boards of the week's kinds are easily made").layout
    }

    pub(crate) fn grade(self) -> Grade {
        self.of_week().1
    }

    fn of_week(self) -> (&'static str, Grade) {
        // 1970 began on a Thursday.
        WEEK[(self.0 % 7 + 3) as usize % 7]
    }

    /// Never on the rim.
    pub(crate) fn start(self) -> Cell {
        let (size, rng) = (self.variant().level.size(), &mut seeded_rng(!self.seed()));
        let mut inside = |length: u16| 1 + below(rng, u32::from(length) - 2) as u16;
        Cell::new(inside(size.width()), inside(size.height()))
    }
}
