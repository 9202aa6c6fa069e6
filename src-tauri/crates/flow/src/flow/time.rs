//! What the passing of time does.

use std::time::{Duration, Instant};

use clearwater_channel::Stage;
use clearwater_play::{Clock, Now, Phase, Play};

use super::Flow;
use crate::{Event, events::OfGame};

/// Twice a second, so that a kill loses less than a second even while a save is under way.
const BEAT: Duration = Duration::from_millis(500);
/// With no job for this long while a clock runs, the computer slept or the process was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(2500);

impl Flow {
    /// When something is next due, if anything is.
    pub fn next_beat(&self) -> Option<Instant> {
        let clocks = self.play().map(Play::clock).into_iter().chain([self.channel.clock()]);
        let beats = clocks.map(|clock| clock.next_multiple(BEAT, self.now.instant));
        beats.chain([self.inbox.deadline(), self.saving.retry_at]).flatten().min()
    }

    pub(super) fn advance_to(&mut self, now: Now) {
        // Jobs are stamped on several threads, so they may be a little out of order.
        let (before, now) = (self.now, Now { instant: now.instant.max(self.now.instant), ..now });
        if now.since(before) > LONGEST_GAP {
            // The time away is not played. The pause is counted, since the board may have been seen.
            self.now = Now { instant: now.instant.min(before.instant + BEAT), ..before };
            if self.play().is_some_and(|play| play.phase() == Phase::Playing) {
                self.pause();
            }
            self.channel.was_stopped |= self.channel.stage() == Stage::Playing;
            self.pause_channel();
        }
        self.now = now;

        let has_passed = |clock: Clock, period| {
            clock.next_multiple(period, before.instant).is_some_and(|due| due <= now.instant)
        };
        if has_passed(self.channel.clock(), 2 * BEAT) {
            self.tick_channel();
        }
        if let Some(clock) = self.play().map(Play::clock).filter(|&it| has_passed(it, BEAT)) {
            self.beat(has_passed(clock, 2 * BEAT));
        }
    }

    fn beat(&mut self, is_whole_second: bool) {
        let now = self.now;
        let Some(play) = self.play_mut() else { return };
        let elapsed_ms = play.elapsed_ms(now);
        if let Some(end) = play.watch_clock(now) {
            return self.conclude(end);
        }
        if is_whole_second {
            self.emit(Event::Tick(OfGame { game: self.id, data: elapsed_ms }));
        }
        self.save_progress(is_whole_second);
    }
}
