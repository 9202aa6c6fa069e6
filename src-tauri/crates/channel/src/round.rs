use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Puzzle, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Extent {
    Small,
    Medium,
    Large,
}

impl Extent {
    pub fn side(self) -> usize {
        match self {
            Self::Small => 5,
            Self::Medium => 7,
            Self::Large => 9,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Waiting,
    Playing,
    Paused,
    Won,
    OutOfTime,
}

/// One puzzle against the clock. The time is passed in.
#[derive(Clone, Debug)]
pub struct Round {
    puzzle: Puzzle,
    stage: Stage,
}

impl Round {
    pub const LIMIT_MS: u32 = 60_000;

    pub fn deal(extent: Extent, rng: &mut impl Rng) -> Self {
        Self { puzzle: Puzzle::deal(extent.side(), rng), stage: Stage::Waiting }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Begins, or carries on after a pause.
    pub fn begin(&mut self) {
        if matches!(self.stage, Stage::Waiting | Stage::Paused) {
            self.stage = Stage::Playing;
        }
    }

    pub fn pause(&mut self) {
        if self.stage == Stage::Playing {
            self.stage = Stage::Paused;
        }
    }

    pub fn watch_clock(&mut self, elapsed_ms: u32) {
        if self.stage == Stage::Playing && elapsed_ms >= Self::LIMIT_MS {
            self.stage = Stage::OutOfTime;
        }
    }

    /// Turns a tile a quarter clockwise, and returns whether that was allowed.
    pub fn turn(&mut self, place: usize, elapsed_ms: u32) -> bool {
        self.watch_clock(elapsed_ms);
        let Some(tile) = self.puzzle.tiles.get_mut(place).filter(|_| self.stage == Stage::Playing)
        else {
            return false;
        };
        *tile = Tile::new(tile.shape, tile.turns + 1);
        if self.puzzle.is_joined() {
            self.stage = Stage::Won;
        }
        true
    }
}
