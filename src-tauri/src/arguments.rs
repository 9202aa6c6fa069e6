use std::path::{Path, PathBuf};

use clap::{CommandFactory, Parser, error::ErrorKind};
use clearwater_board::{Cell, Level};
use clearwater_generator::Grade;
use clearwater_play::{GameRequest, Mode, Variant};

use crate::worker::Worker;

/// Clearwater, a Minesweeper.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  clearwater --board 30x16/99 --seed 7 --start 3,3\n  clearwater game.avf"
)]
pub struct Arguments {
    /// A replay, board or position to open, or several replays or a folder to import
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "no_guess", "grade", "fair", "seed", "start"])]
    files: Vec<PathBuf>,
    /// Width, height and mines [default: the last level played, or 9x9/10 with any other option]
    #[arg(long, value_name = "WxH/M")]
    board: Option<Level>,
    /// A board that needs no guess. Without this or --fair, a board asked for here is Classic
    #[arg(long)]
    no_guess: bool,
    /// basic, pairs, chains or counting; implies --no-guess
    #[arg(long)]
    grade: Option<Grade>,
    /// A guess is safe exactly when no cell is certainly safe
    #[arg(long, conflicts_with_all = ["no_guess", "grade"])]
    fair: bool,
    /// Deals a known board and opens its start
    #[arg(long)]
    seed: Option<u64>,
    /// The cell to open first, counted from 0 [default with --seed: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
}

impl Arguments {
    /// The game asked for, if any. It never depends on the saved settings.
    fn request(&self) -> Option<GameRequest> {
        let mode = match self {
            Self { fair: true, .. } => Mode::Fair,
            Self { no_guess: false, grade: None, .. } => Mode::Classic,
            _ => Mode::NoGuess,
        };
        let variant = Variant::new(self.board.unwrap_or(Level::BEGINNER), mode, self.grade);
        let request = GameRequest { variant, seed: self.seed, start: self.start };
        let is_asked = self.board.is_some() || self.seed.is_some() || self.start.is_some();
        (is_asked || mode != Mode::Classic).then_some(request)
    }

    /// `directory` is where the command was typed.
    pub fn carry_out(&self, worker: &Worker, directory: &Path) {
        let (request, files) =
            (self.request(), self.files.iter().map(|it| directory.join(it)).collect());
        worker.send(move |flow| match request {
            Some(request) => flow.deal_requested(request),
            None => flow.open_files(files),
        });
    }

    pub fn checked(self) -> Result<Self, clap::Error> {
        let refuse = |error| Self::command().error(ErrorKind::ValueValidation, error);
        self.request().map(GameRequest::check).transpose().map_err(refuse)?;
        Ok(self)
    }
}
