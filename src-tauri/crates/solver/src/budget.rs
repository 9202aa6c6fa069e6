//! Two ways to end work early: a count of steps, which is the same on every machine, and a flag.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use crate::SolveError;

/// Lets another thread end a solver's work. Its answers from then on are to be thrown away.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone)]
pub(crate) struct Budget {
    /// Each kind of work is priced so that a step is roughly a nanosecond.
    pub steps: u64,
    pub stop: Option<Stop>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: u64::MAX, stop: None }
    }
}

impl Budget {
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(Stop::is_set)
    }

    /// Spends nothing if there is not enough.
    #[inline]
    pub fn spend(&mut self, count: usize, price: u64) -> Result<(), SolveError> {
        let left = self.steps.checked_sub(count as u64 * price).filter(|_| !self.is_stopped());
        self.steps = left.ok_or(SolveError::TooComplex)?;
        Ok(())
    }
}
