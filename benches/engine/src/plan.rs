use std::{iter, time::Duration};

use clearwater_board::{Level, seeded_rng};
use rand::Rng;

/// How many times smaller the samples of a quick run are.
const QUICK_DIVISOR: u32 = 5;

/// What a run measures, and for how long.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub quick: bool,
    pub with_peers: bool,
}

impl Plan {
    /// The time for a measurement that takes `seconds` in a full run.
    pub fn time(self, seconds: f64) -> Duration {
        Duration::from_secs_f64(seconds) / self.divisor()
    }

    /// The size of a sample that has `count` items in a full run.
    pub fn count(self, count: u32) -> usize {
        count.div_ceil(self.divisor()) as usize
    }

    fn divisor(self) -> u32 {
        if self.quick { QUICK_DIVISOR } else { 1 }
    }
}

pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = seeded_rng(seed);
    iter::repeat_with(move || rng.next_u64())
}

pub fn level(text: &str) -> Level {
    text.parse().expect("the benchmark's levels are valid")
}
