use std::{fmt, iter};

use anyhow::{Context, Error, Result};
use clap::Args;
use clearwater_board::{Board, Cell, Layout, Level, seeded_rng};
use clearwater_generator::{AskedGrade, FirstClick, Generator, Grade, classic};
use clearwater_puzzle::{Clue, clues_of};
use rand::Rng;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::verdict::Verdict;
use crate::{
    output::{OutputFormat, Printer, json_line},
    pipeline::map_in_order,
    progress::{self, Workload},
    shape::ShapeOptions,
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli generate --board 30x16/99 --no-guess --seed 7 --start 3,3
  clearwater-cli generate --board 16x16/40 --grade chains --count 100 --json
  clearwater-cli generate --board 16x16/50 --shape hexagons --wrap --no-guess --json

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
    board: String,
    #[command(flatten)]
    shape: ShapeOptions,
    /// Deals only boards that are proved to need no guess
    #[arg(long)]
    no_guess: bool,
    /// The hardest step needed: basic, pairs, chains or counting. Implies --no-guess
    #[arg(long)]
    grade: Option<Grade>,
    /// Deals boards that need short steps above pairs all the way through. Implies --no-guess
    #[arg(long, conflicts_with = "grade")]
    deep: bool,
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
        let level = self.shape.level(&self.board);
        let size = level.size();
        let start = size.check(self.start.unwrap_or(size.centre())).context("--start")?;
        let format = printer.format;
        progress::start(&printer.bar, Workload::Boards(self.count));
        let batches = self.seed_batches(level);
        // They are most of the clue form's text, and the same for every board.
        let outlines = Board::of(size).mesh().map(|it| to_raw_value(&it.outlines)).transpose()?;
        let render = move |dealt: Dealt| match (format, &outlines) {
            (OutputFormat::Json, Some(outlines)) => json_line(&ClueForm::of(&dealt, outlines)),
            (OutputFormat::Json, None) => {
                json_line(&Rows { rows: dealt.layout.rows(), dealt: &dealt })
            }
            (OutputFormat::Readable, _) => format!("{dealt}\n"),
        };
        let deal = move |seeds: Vec<u64>| self.deal_batch(level, start, &seeds, &render);
        for batch in map_in_order(threads, batches, deal)? {
            printer.print(&batch.text)?;
            printer.bar.inc(batch.boards);
            batch.failure.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    /// The first board uses the seed itself, so any board's seed deals that board alone.
    fn seed_batches(&self, level: Level) -> impl Iterator<Item = Vec<u64>> + use<> {
        let first = self.seed.unwrap_or_else(rand::random);
        let mut series = seeded_rng(first ^ SERIES_SALT);
        let mut seeds = iter::once(first).chain(iter::repeat_with(move || series.next_u64()));
        let longest = u64::from((MAX_BATCH_CELLS / level.size().area()).max(1));
        let (count, mut taken) = (self.count, 0);
        iter::from_fn(move || {
            let length = (taken / BOARDS_PER_BATCH_GROWTH).clamp(1, longest).min(count - taken);
            taken += length;
            (length > 0).then(|| seeds.by_ref().take(length as usize).collect())
        })
    }

    fn deal_batch(
        &self,
        level: Level,
        start: Cell,
        seeds: &[u64],
        render: impl Fn(Dealt) -> String,
    ) -> Batch {
        let mut generator = Generator::default();
        let mut batch = Batch::default();
        let dealt = seeds.iter().try_for_each(|&seed| {
            batch.text += &render(self.deal(&mut generator, level, start, seed)?);
            batch.boards += 1;
            Ok(())
        });
        Batch { failure: dealt.err(), ..batch }
    }

    fn deal(
        &self,
        generator: &mut Generator,
        level: Level,
        start: Cell,
        seed: u64,
    ) -> Result<Dealt> {
        let asked = AskedGrade::of_options(self.grade, self.deep);
        let (verdict, layout) = if self.no_guess || asked.is_some() {
            let deal = generator.as_asked(level, start, asked, seed);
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
        Ok(Dealt { level, layout, start, verdict, seed: seed.to_string() })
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
struct Dealt {
    #[serde(skip)]
    level: Level,
    #[serde(skip)]
    layout: Layout,
    #[serde(flatten)]
    start: Cell,
    #[serde(flatten)]
    verdict: Verdict,
    /// Text, since many JSON readers round numbers past 2^53.
    seed: String,
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, layout, start, verdict, seed } = self;
        writeln!(f, "{level} from {start} with seed {seed}: {verdict}")?;
        layout.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

#[derive(Serialize)]
struct Rows<'a> {
    rows: Vec<String>,
    #[serde(flatten)]
    dealt: &'a Dealt,
}

#[derive(Serialize)]
struct ClueForm<'a> {
    cells: &'a RawValue,
    mines: Vec<usize>,
    given: [usize; 1],
    clues: Vec<Clue>,
    shape: &'static str,
    wrap: bool,
    #[serde(flatten)]
    dealt: &'a Dealt,
}

impl<'a> ClueForm<'a> {
    fn of(dealt: &'a Dealt, outlines: &'a RawValue) -> Self {
        let size = dealt.layout.size();
        Self {
            cells: outlines,
            mines: dealt.layout.mines().map(|mine| size.index(mine)).collect(),
            given: [size.index(dealt.start)],
            clues: clues_of(&dealt.layout),
            shape: size.shape().name(),
            wrap: size.shape().wraps(),
            dealt,
        }
    }
}
