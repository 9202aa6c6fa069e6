use std::path::PathBuf;

use clap::Parser;
use clearwater_board::{Cell, Level};
use clearwater_generator::Grade;
use clearwater_play::{GameRequest, Mode, Variant};

/// What the game gets from the system, and then the options of its own command line.
#[derive(Parser)]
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
    board: Option<Level>,
    #[arg(long, requires = "board")]
    no_guess: bool,
    #[arg(long, requires = "board")]
    grade: Option<Grade>,
    #[arg(long, requires = "board")]
    fair: bool,
    #[arg(long, requires = "board")]
    seed: Option<u64>,
    #[arg(long, requires = "board")]
    start: Option<Cell>,
}

impl Arguments {
    pub fn game(&self) -> Option<GameRequest> {
        let mode = match self {
            Self { fair: true, .. } => Mode::Fair,
            Self { no_guess: false, grade: None, .. } => Mode::Classic,
            _ => Mode::NoGuess,
        };
        let variant = Variant::new(self.board?, mode, self.grade);
        Some(GameRequest { variant, seed: self.seed, start: self.start })
    }
}
