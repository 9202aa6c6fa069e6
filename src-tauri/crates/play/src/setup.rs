use clearwater_board::{BoardError, Cell, Level, Options};
use clearwater_generator::{AskedGrade, FAIR_MOST_CELLS, FirstClick};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// A board proved solvable by logic alone.
    NoGuess,
    /// Mines at random.
    Classic,
    /// Mines at random, but a guess is safe exactly when there was no safe cell to find.
    Fair,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::NoGuess, Self::Classic, Self::Fair];

    pub fn fits(self, level: Level) -> bool {
        self != Self::Fair || level.size().area() <= FAIR_MOST_CELLS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Challenge {
    /// The board of a date, which must be begun at its start.
    Daily,
    Countdown {
        seconds: u32,
    },
}

/// A kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Variant {
    pub level: Level,
    pub mode: Mode,
    /// The grade asked of a no-guess board.
    pub grade: Option<AskedGrade>,
    pub challenge: Option<Challenge>,
}

impl Variant {
    /// Drops a grade that the mode has no use for.
    pub fn new(level: Level, mode: Mode, grade: Option<AskedGrade>) -> Self {
        Self { level, mode, grade: grade.filter(|_| mode == Mode::NoGuess), challenge: None }
    }

    pub fn limit_seconds(self) -> Option<u32> {
        match self.challenge {
            Some(Challenge::Countdown { seconds }) => Some(seconds),
            _ => None,
        }
    }

    /// With a time limit, or with no challenge at all.
    pub fn limited(self, seconds: Option<u32>) -> Self {
        Self { challenge: seconds.map(|seconds| Challenge::Countdown { seconds }), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Start(#[from] BoardError),
    #[error("a Fair board has at most {FAIR_MOST_CELLS} cells, not {0}")]
    TooLargeForFair(u32),
}

/// A request for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRequest {
    pub variant: Variant,
    /// Names a known board, which is dealt at once with its start open.
    pub seed: Option<u64>,
    /// The cell to open at once. For a known board it defaults to the centre.
    pub start: Option<Cell>,
}

impl GameRequest {
    pub fn fresh(variant: Variant) -> Self {
        Self { variant, seed: None, start: None }
    }

    /// The cell to open at once, if any.
    pub fn opening(self) -> Option<Cell> {
        self.start.or(self.seed.map(|_| self.variant.level.size().centre()))
    }

    pub fn check(self) -> Result<Self, RequestError> {
        let size = self.variant.level.size();
        self.start.map(|start| size.check(start)).transpose()?;
        if !self.variant.mode.fits(self.variant.level) {
            return Err(RequestError::TooLargeForFair(size.area()));
        }
        Ok(self)
    }
}

/// The settings that reach into a game. They may change while it is played.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub options: Options,
    pub first_click: FirstClick,
}
