use std::{
    error::Error,
    path::{Path, PathBuf},
};

use clap::{CommandFactory, Parser, error::ErrorKind};
use clearwater_board::{Cell, Level, Shape};
use clearwater_generator::{AskedGrade, Grade};
use clearwater_play::{GameRequest, Mode, Variant};

use crate::worker::Worker;

/// Clearwater, a Minesweeper.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  clearwater --board 30x16/99 --seed 7 --start 3,3\n  clearwater --shape hexagons --wrap --no-guess\n  clearwater game.avf"
)]
pub struct Arguments {
    /// A replay, board or position to open, or several replays or a folder to import
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "shape", "wrap", "no_guess", "grade", "deep", "fair", "seed", "start"])]
    files: Vec<PathBuf>,
    /// Width, height and mines [default: the last level played, or Beginner with any other option]
    #[arg(long, value_name = "WxH/M")]
    board: Option<String>,
    #[arg(long, value_name = "NAME", help = shape_help())]
    shape: Option<Shape>,
    /// Joins the left edge to the right, and the top to the bottom
    #[arg(long)]
    wrap: bool,
    /// A board that needs no guess. Without this or --fair, a board asked for here is Classic
    #[arg(long)]
    no_guess: bool,
    /// basic, pairs, chains or counting; implies --no-guess
    #[arg(long)]
    grade: Option<Grade>,
    /// A board that is hard all the way through; implies --no-guess
    #[arg(long, conflicts_with = "grade")]
    deep: bool,
    /// A guess is safe exactly when no cell is certainly safe
    #[arg(long, conflicts_with_all = ["no_guess", "grade", "deep"])]
    fair: bool,
    /// Deals a known board and opens its start
    #[arg(long)]
    seed: Option<u64>,
    /// The cell to open first, counted from 0 [default with --seed: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
}

fn shape_help() -> String {
    format!("The cells: {}", Shape::all().map(Shape::name).collect::<Vec<_>>().join(", "))
}

impl Arguments {
    /// The game asked for, if any. It never depends on the saved settings.
    fn request(&self) -> Result<Option<GameRequest>, Box<dyn Error>> {
        let mode = match self {
            Self { fair: true, .. } => Mode::Fair,
            Self { no_guess: false, grade: None, deep: false, .. } => Mode::Classic,
            _ => Mode::NoGuess,
        };
        let level = Level::of_options(self.board.as_deref(), self.shape, self.wrap)?;
        let variant = Variant::new(level, mode, AskedGrade::of_options(self.grade, self.deep));
        let request = GameRequest { variant, seed: self.seed, start: self.start }.check()?;
        let names_level = self.board.is_some() || self.shape.is_some() || self.wrap;
        let is_asked = names_level || self.seed.is_some() || self.start.is_some();
        Ok((is_asked || mode != Mode::Classic).then_some(request))
    }

    /// `directory` is where the command was typed.
    pub fn carry_out(&self, worker: &Worker, directory: &Path) {
        let (request, files) = (
            self.request().ok().flatten(),
            self.files.iter().map(|it| directory.join(it)).collect(),
        );
        worker.send(move |flow| match request {
            Some(request) => flow.deal_requested(request),
            None => flow.open_files(files),
        });
    }

    pub fn checked(self) -> Result<Self, clap::Error> {
        let refuse = |error| Self::command().error(ErrorKind::ValueValidation, error);
        self.request().map_err(refuse)?;
        Ok(self)
    }
}
