use std::num::ParseIntError;

use clearwater_board::{Cell, Level, Options};
use clearwater_generator::FirstClick;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A request for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, optional_fields)]
pub struct Order {
    pub level: Level,
    /// Names a known board, which is dealt at once with its start open.
    pub seed: Option<Seed>,
    /// The cell to open at once. For a known board it defaults to the centre.
    pub start: Option<Cell>,
}

impl Order {
    pub fn fresh(level: Level) -> Self {
        Self { level, seed: None, start: None }
    }
}

/// Travels as text, because JavaScript numbers lose the low bits of a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(export, as = "String")]
pub struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

/// The settings that reach into a game. They may change while it is played.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub options: Options,
    pub first_click: FirstClick,
}
