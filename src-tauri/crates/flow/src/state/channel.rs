//! The round of Channel that is being played, and its clock.

use clearwater_channel::{Extent, Round, Stage, Tile};
use clearwater_play::{Clock, Now};
use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChannelState {
    extent: Extent,
    side: usize,
    /// In reading order. Empty before the round and during a pause, so that it cannot be studied.
    tiles: Vec<Tile>,
    /// The tiles that the water reaches.
    wet: Vec<usize>,
    stage: Stage,
    elapsed_ms: u32,
    left_ms: u32,
    best_ms: Vec<u32>,
    was_stopped: bool,
}

pub struct Channel {
    pub extent: Extent,
    round: Round,
    clock: Clock,
    pub best_ms: Vec<u32>,
    /// The process stood still with the tiles on the screen, so the time is no record.
    pub was_stopped: bool,
}

impl Channel {
    pub fn deal(extent: Extent, rng: &mut impl Rng) -> Self {
        Self {
            extent,
            round: Round::deal(extent, rng),
            clock: Clock::default(),
            best_ms: Vec::new(),
            was_stopped: false,
        }
    }

    pub fn stage(&self) -> Stage {
        self.round.stage()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Won | Stage::OutOfTime)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Does something to the round, which is told the time on its clock.
    pub fn change(&mut self, now: Now, change: impl FnOnce(&mut Round, u32)) {
        let elapsed_ms = self.clock.elapsed_ms(now.instant);
        self.round.watch_clock(elapsed_ms);
        change(&mut self.round, elapsed_ms);
        if self.stage() == Stage::Playing {
            self.clock.run(now.instant);
        } else {
            self.clock.stop(now.instant);
        }
    }

    pub fn state(&self, now: Now) -> ChannelState {
        let (stage, puzzle) = (self.stage(), self.round.puzzle());
        let (tiles, wet) = match stage {
            Stage::Waiting | Stage::Paused => Default::default(),
            _ => (puzzle.tiles.clone(), puzzle.flow()),
        };
        let elapsed_ms = self.clock.elapsed_ms(now.instant).min(Round::LIMIT_MS);
        ChannelState {
            extent: self.extent,
            side: puzzle.side,
            tiles,
            wet,
            stage,
            elapsed_ms,
            left_ms: Round::LIMIT_MS - elapsed_ms,
            best_ms: self.best_ms.clone(),
            was_stopped: self.was_stopped,
        }
    }
}
