//! One module for each subcommand, with its options and its output.

mod autoplay;
mod convert;
mod generate;
mod hint;
mod probabilities;
mod puzzle;
mod review;
mod solvable;
mod stats;
pub mod verdict;

use anyhow::Result;
use clap::Subcommand;

use crate::output::Printer;

#[derive(Subcommand)]
pub enum Command {
    Generate(generate::Generate),
    Solvable(solvable::Solvable),
    Probabilities(probabilities::Probabilities),
    Puzzle(puzzle::Puzzle),
    Stats(stats::Stats),
    Convert(convert::Convert),
    Hint(hint::Hint),
    Review(review::Review),
    Autoplay(autoplay::Autoplay),
}

impl Command {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        match self {
            Self::Generate(command) => command.run(threads, printer),
            Self::Solvable(command) => command.run(threads, printer),
            Self::Probabilities(command) => command.run(threads, printer),
            Self::Puzzle(command) => command.run(threads, printer),
            Self::Stats(command) => command.run(threads, printer),
            Self::Convert(command) => command.run(),
            Self::Hint(command) => command.run(threads, printer),
            Self::Review(command) => command.run(threads, printer),
            Self::Autoplay(command) => command.run(threads, printer),
        }
    }
}
