//! Clearwater's engine for scripts. It links no web view.

mod answers;
mod commands;
mod input;
mod output;
mod pipeline;
mod progress;
mod puzzles;
mod records;
mod shape;

use std::{io, num::NonZero, process::ExitCode, thread};

use clap::Parser;

use crate::{
    commands::Command,
    output::{OutputFormat, Printer},
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli generate --board 30x16/99 --no-guess
  clearwater-cli generate --board 16x16/40 --count 1000 --json > boards.jsonl
  clearwater-cli generate --board 30x16/99 --shape hexagons --no-guess --json
  clearwater-cli solvable boards.jsonl --start 0,0
  clearwater-cli probabilities - --json < positions.jsonl
  clearwater-cli stats replays/*.avf
  clearwater-cli convert game.avf game.evf
  clearwater-cli hint position.mine
  clearwater-cli review game.avf
  clearwater-cli autoplay --board 30x16/99 --rules modern --games 1000";

/// Deals, grades and analyses Minesweeper boards.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Prints JSON Lines: one object for each board or input line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// Threads to work on, which never changes the output [default: one a core]
    #[arg(long, global = true, display_order = 100, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

fn main() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let mut printer = Printer::new(if json { OutputFormat::Json } else { OutputFormat::Readable });
    if let Err(error) = command.run(threads.map_or_else(cores, usize::from), &mut printer)
        && !is_closed_pipe(&error)
    {
        printer.complain(&error);
    }
    printer.finish()
}

/// A reader such as `head` has all that it wants, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
