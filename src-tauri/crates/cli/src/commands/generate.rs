use std::{fmt, iter};

use anyhow::{Context, Error, Result};
use clap::Args;
use clearwater_board::{Cell, Level, seeded_rng};
use clearwater_generator::{FirstClick, Generator, Grade, classic};
use rand::Rng;
use serde::Serialize;

use super::verdict::Verdict;
use crate::{
    output::{OutputFormat, Printer},
    pipeline::map_in_order,
    progress::{self, Workload},
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli generate --board 30x16/99 --no-guess --seed 7 --start 3,3
  clearwater-cli generate --board 16x16/40 --grade chains --count 100 --json

Each board is printed with a seed that deals it alone, here or in the window:
  clearwater --board 30x16/99 --no-guess --seed 7 --start 3,3";

/// Sets the stream of seeds apart from the stream that deals the first board.
const SERIES_SALT: u64 = u64::from_be_bytes(*b"a series");
const MAX_BATCH_CELLS: u32 = 1 << 15;
/// Batches grow by one board for this many dealt, so that a few slow boards use every thread.
const BOARDS_PER_BATCH_GROWTH: u64 = 64;

/// Deals boards, each with an opening at its start
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// Width, height and mines, as in 30x16/99
    #[arg(long, value_name = "WxH/M")]
    board: Level,
    /// Deals only boards that are proved to need no guess
    #[arg(long)]
    no_guess: bool,
    /// The hardest step needed: basic, pairs, chains or counting. Implies --no-guess
    #[arg(long)]
    grade: Option<Grade>,
    /// The cell to open first, counted from 0 [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
    /// Deals the same boards every time [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

impl Generate {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let size = self.board.size();
        let start = size.check(self.start.unwrap_or(size.centre())).context("--start")?;
        let format = printer.format;
        progress::start(&printer.bar, Workload::Boards(self.count));
        let batches = self.seed_batches();
        let deal = move |seeds: Vec<u64>| self.deal_batch(start, &seeds, format);
        for batch in map_in_order(threads, batches, deal)? {
            printer.print(&batch.text)?;
            printer.bar.inc(batch.boards);
            batch.failure.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    /// The first board uses the seed itself, so any board's seed deals that board alone.
    fn seed_batches(&self) -> impl Iterator<Item = Vec<u64>> + use<> {
        let first = self.seed.unwrap_or_else(rand::random);
        let mut series = seeded_rng(first ^ SERIES_SALT);
        let mut seeds = iter::once(first).chain(iter::repeat_with(move || series.next_u64()));
        let longest = u64::from((MAX_BATCH_CELLS / self.board.size().area()).max(1));
        let (count, mut taken) = (self.count, 0);
        iter::from_fn(move || {
            let length = (taken / BOARDS_PER_BATCH_GROWTH).clamp(1, longest).min(count - taken);
            taken += length;
            (length > 0).then(|| seeds.by_ref().take(length as usize).collect())
        })
    }

    fn deal_batch(&self, start: Cell, seeds: &[u64], format: OutputFormat) -> Batch {
        let mut generator = Generator::default();
        let mut batch = Batch::default();
        let dealt = seeds.iter().try_for_each(|&seed| {
            batch.text += &format.render(&self.deal(&mut generator, start, seed)?);
            batch.boards += 1;
            Ok(())
        });
        Batch { failure: dealt.err(), ..batch }
    }

    fn deal(&self, generator: &mut Generator, start: Cell, seed: u64) -> Result<Board> {
        let level = self.board;
        let (verdict, layout) = if self.no_guess || self.grade.is_some() {
            let deal = generator.no_guess(level, start, self.grade, seed);
            let deal = deal.with_context(|| format!("{level} from {start} with seed {seed}"))?;
            (Verdict::graded(&deal.layout, Some(deal.grade)), deal.layout)
        } else {
            let layout = classic(level, start, FirstClick::Opening, seed);
            match generator.grade(&layout, start) {
                Ok(grade) => (Verdict::graded(&layout, grade), layout),
                // A Classic board promises no grade, so it is still good to play.
                Err(_) => (Verdict::undecided(&layout), layout),
            }
        };
        Ok(Board { level, rows: layout.rows(), start, verdict, seed: seed.to_string() })
    }
}

/// The boards of one job, up to the first that could not be dealt.
#[derive(Default)]
struct Batch {
    text: String,
    boards: u64,
    failure: Option<Error>,
}

#[derive(Serialize)]
struct Board {
    #[serde(skip)]
    level: Level,
    rows: Vec<String>,
    #[serde(flatten)]
    start: Cell,
    #[serde(flatten)]
    verdict: Verdict,
    /// Text, since many JSON readers round numbers past 2^53.
    seed: String,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, rows, start, verdict, seed } = self;
        writeln!(f, "{level} from {start} with seed {seed}: {verdict}")?;
        rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
