use std::path::PathBuf;

use clap::{ArgGroup, Parser};
use clearwater_board::{Cell, Level, Shape};
use clearwater_generator::{AskedGrade, Grade};
use clearwater_play::{GameRequest, Mode, Variant};

/// What the game gets from the system, and then the options of its own command line.
#[derive(Parser)]
#[command(group = ArgGroup::new("level").args(["board", "shape", "wrap"]).multiple(true))]
pub struct Arguments {
    /// The folder of the settings and the history
    #[arg(long)]
    pub data: PathBuf,
    /// Seeds every board that is not named
    #[arg(long)]
    pub random: u64,
    /// The date at launch, in milliseconds since 1970
    #[arg(long)]
    pub date_ms: i64,

    pub files: Vec<PathBuf>,
    #[arg(long)]
    board: Option<String>,
    #[arg(long)]
    shape: Option<Shape>,
    #[arg(long)]
    wrap: bool,
    #[arg(long, requires = "level")]
    no_guess: bool,
    #[arg(long, requires = "level")]
    grade: Option<Grade>,
    #[arg(long, requires = "level")]
    deep: bool,
    #[arg(long, requires = "level")]
    fair: bool,
    #[arg(long, requires = "level")]
    seed: Option<u64>,
    #[arg(long, requires = "level")]
    start: Option<Cell>,
}

impl Arguments {
    pub fn game(&self) -> Option<GameRequest> {
        let mode = match self {
            Self { fair: true, .. } => Mode::Fair,
            Self { no_guess: false, grade: None, deep: false, .. } => Mode::Classic,
            _ => Mode::NoGuess,
        };
        let level = Level::of_options(self.board.as_deref(), self.shape, self.wrap);
        let variant = Variant::new(
            level.expect("the test names a level"),
            mode,
            AskedGrade::of_options(self.grade, self.deep),
        );
        let names_level = self.board.is_some() || self.shape.is_some() || self.wrap;
        names_level.then_some(GameRequest { variant, seed: self.seed, start: self.start })
    }
}
