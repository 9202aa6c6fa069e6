//! Times the engine and its peers in one run, on one thread, and prints Markdown tables.

mod markdown;
mod peers;
mod plan;
mod positions;
mod sample;
mod tables;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::plan::Plan;

/// Times Clearwater's engine against ms_toollib and Simon Tatham's Mines.
#[derive(Parser)]
struct Arguments {
    /// The tables to print [default: all]
    tables: Vec<Table>,
    /// Takes smaller samples
    #[arg(long)]
    quick: bool,
    /// Measures Clearwater alone
    #[arg(long)]
    no_peers: bool,
    /// Repeats the boards and positions of an earlier run [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
    /// Where the history table leaves its database, to time the window with
    #[arg(long, value_name = "FILE")]
    keep_history: Option<std::path::PathBuf>,
    /// Runs as the child process that holds ms_toollib
    #[arg(long, hide = true)]
    serve_toollib: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// The time to deal no-guess boards
    Boards,
    /// The time for deals and hints on every shape
    Shapes,
    /// The time to deal Deep boards, and the hints that they need
    Deep,
    /// The time to deal, solve and hint puzzles
    Puzzles,
    /// The time and memory to deal 1000x1000 on the command line
    Huge,
    /// How far repaired boards are from random ones
    Bias,
    /// The time for exact probabilities
    Probabilities,
    /// The time to read and analyse replays
    Replays,
    /// The time for the Statistics page over 100,000 games
    History,
    /// The time for hints and reviews
    Coach,
    /// The time and the steps to judge a click in Fair
    Fair,
}

fn main() -> Result<()> {
    let Arguments { tables, quick, no_peers, seed, keep_history, serve_toollib } =
        Arguments::parse();
    if serve_toollib {
        return peers::toollib_server::serve();
    }
    if cfg!(debug_assertions) {
        eprintln!("warning: these times mean nothing without --release");
    }
    let plan = Plan { seed: seed.unwrap_or_else(rand::random), quick, with_peers: !no_peers };
    println!("Seed {}, one thread.", plan.seed);
    for table in if tables.is_empty() { Table::value_variants() } else { &tables } {
        match table {
            Table::Boards => tables::boards::print(plan)?,
            Table::Shapes => tables::shapes::print(plan)?,
            Table::Deep => tables::deep::print(plan)?,
            Table::Puzzles => tables::puzzles::print(plan)?,
            Table::Huge => tables::huge::print(plan)?,
            Table::Bias => tables::bias::print(plan)?,
            Table::Probabilities => tables::probabilities::print(plan)?,
            Table::Coach => tables::coach::print(plan)?,
            Table::Fair => tables::fair::print(plan),
            Table::Replays => tables::replays::print()?,
            Table::History => tables::history::print(plan, keep_history.as_deref())?,
        }
    }
    Ok(())
}
