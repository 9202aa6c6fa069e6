//! Channel, which is played in a dialog of its own.

use clearwater_channel::{Extent, Round, Stage};
use clearwater_history::Change;

use super::Flow;
use crate::{Event, state::Channel};

impl Flow {
    pub(crate) fn open_channel(&mut self) {
        self.choose_channel_size(self.channel.extent);
    }

    /// The size already chosen costs no round.
    pub(crate) fn choose_channel_size(&mut self, extent: Extent) {
        if extent != self.channel.extent || self.channel.is_over() {
            self.channel = Channel::deal(extent, &mut self.rng);
        }
        self.publish_best_times();
    }

    pub(crate) fn advance_channel(&mut self) {
        match self.channel.stage() {
            Stage::Waiting | Stage::Paused => self.change_round(|round, _| round.begin()),
            Stage::Playing => self.pause_channel(),
            Stage::Won | Stage::OutOfTime => self.open_channel(),
        }
    }

    pub(crate) fn turn_tile(&mut self, place: usize) {
        let mut winning_ms = None;
        self.change_round(|round, ms| {
            winning_ms = (round.turn(place, ms) && round.stage() == Stage::Won).then_some(ms);
        });
        if let Some(time_ms) = winning_ms.filter(|_| !self.channel.was_stopped) {
            let (side, at) = (self.channel.extent.side(), self.now.date_ms);
            self.store.queue(Change::ChannelTime { side, time_ms, at });
            self.publish_best_times();
        }
    }

    pub(crate) fn pause_channel(&mut self) {
        if self.channel.stage() == Stage::Playing {
            self.change_round(|round, _| round.pause());
        }
    }

    pub(super) fn tick_channel(&mut self) {
        self.change_round(|_, _| {});
    }

    fn change_round(&mut self, change: impl FnOnce(&mut Round, u32)) {
        self.channel.change(self.now, change);
        self.emit(Event::Channel(self.channel.state(self.now)));
    }

    fn publish_best_times(&mut self) {
        let side = self.channel.extent.side();
        let best_ms = self.store.read(|history| history.channel_times(side));
        self.channel.best_ms = best_ms.unwrap_or_default();
        self.tick_channel();
    }
}
