use std::{collections::BTreeMap, time::Instant};

const MOST_LOST: u64 = 100;

/// Puts numbered items back in order.
pub struct Inbox<T> {
    next: u64,
    /// Each with the time at which it stops waiting for those before it.
    early: BTreeMap<u64, (T, Instant)>,
}

impl<T> Inbox<T> {
    pub fn new() -> Self {
        Self { next: 0, early: BTreeMap::new() }
    }

    /// Number 0 begins a new series.
    pub fn add(&mut self, number: u64, item: T, deadline: Instant) {
        if number == 0 {
            *self = Self::new();
        }
        self.early.insert(number, (item, deadline));
    }

    pub fn take_due(&mut self, now: Instant) -> Option<T> {
        let is_overdue = self.deadline().is_some_and(|deadline| deadline <= now);
        let first = self.early.first_entry().filter(|it| *it.key() <= self.next || is_overdue)?;
        // A number far ahead is a stray from a page that has died, not one of this series.
        if *first.key() < self.next + MOST_LOST {
            self.next = self.next.max(first.key() + 1);
        }
        Some(first.remove().0)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.early.values().map(|&(_, deadline)| deadline).min()
    }
}
