use std::time::{Duration, Instant};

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

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed_ms(&self, now: Instant) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.banked + running.unwrap_or_default()
    }
}
