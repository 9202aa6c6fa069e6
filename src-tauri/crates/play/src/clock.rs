use std::time::{Duration, Instant};

use crate::Day;

/// A moment by both of the computer's clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Times games. It never goes back, and on some systems it stands still during sleep.
    pub instant: Instant,
    /// Milliseconds since 1970, which the player can set to anything.
    pub date_ms: i64,
    pub utc_offset_ms: i64,
}

impl Now {
    pub fn today(self) -> Day {
        Day::at(self.date_ms + self.utc_offset_ms)
    }

    pub fn after(self, time: Duration) -> Self {
        let date_ms = self.date_ms + time.as_millis() as i64;
        Self { instant: self.instant + time, date_ms, ..self }
    }

    /// The time since `earlier` by whichever clock has gone further.
    pub fn since(self, earlier: Self) -> Duration {
        let by_date = (self.date_ms - earlier.date_ms).try_into().unwrap_or(0);
        self.instant.saturating_duration_since(earlier.instant).max(Duration::from_millis(by_date))
    }
}

/// A stopwatch that is told the time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
    }

    pub fn run(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Instant) {
        self.banked = self.elapsed(now);
        self.running_since = None;
    }

    pub fn elapsed_ms(&self, now: Instant) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// When it will next read a whole number of `period`, if it is running.
    pub fn next_multiple(&self, period: Duration, now: Instant) -> Option<Instant> {
        let past = self.elapsed(now).as_nanos() % period.as_nanos();
        self.running_since.map(|since| since.max(now) + period - Duration::from_nanos(past as u64))
    }

    fn elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.banked + running.unwrap_or_default()
    }
}
