use std::{fmt, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_board::Clicks;
use clearwater_replay::{Figures, Outcome, Recording};
use serde::Serialize;

use crate::{
    answers::answer_replays,
    output::{OutputFormat, Printer},
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli stats game.avf
  clearwater-cli stats replays/* --json > figures.jsonl";

const HEADING: &str =
    "board        result       time      3BV   3BV/s    IOE  left right chord flags  file\n";

/// Plays replays through the game's rules and gives their figures
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// AVF, RMV, MVF, EVF or RAWVF replays, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Stats {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        if format == OutputFormat::Readable {
            printer.print(HEADING)?;
        }
        answer_replays(self.files, threads, printer, move |file, recording| {
            format.render(&Row::of(file, recording))
        })
    }
}

#[derive(Serialize)]
struct Row {
    file: String,
    width: u16,
    height: u16,
    mines: u32,
    won: bool,
    time_ms: u32,
    bbbv: u32,
    bbbv_solved: u32,
    openings: u32,
    islands: u32,
    #[serde(flatten)]
    clicks: Clicks,
    flags: u32,
    #[serde(skip)]
    figures: Figures,
}

impl Row {
    fn of(file: String, recording: &Recording) -> Self {
        let figures @ Figures {
            outcome,
            time_ms,
            bbbv,
            bbbv_solved,
            openings,
            islands,
            clicks,
            flags,
            ..
        } = Figures::of(recording);
        let (size, mines) = (recording.layout.size(), recording.layout.mine_count());
        let won = outcome == Outcome::Won;
        Self {
            file,
            width: size.width(),
            height: size.height(),
            mines,
            won,
            time_ms,
            bbbv,
            bbbv_solved,
            openings,
            islands,
            clicks,
            flags,
            figures,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, flags, clicks: Clicks { left, right, double }, .. } = self;
        let rates = self.figures.rates();
        let [speed, efficiency] = [rates.bbbv_per_second, rates.efficiency]
            .map(|rate| rate.map_or("-".into(), |rate| format!("{rate:.3}")));
        let result = match self.figures.outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Abandoned => "open",
        };
        let level = format!("{}x{}/{}", self.width, self.height, self.mines);
        let time = f64::from(self.time_ms) / 1000.0;
        let bbbv = format!("{}/{}", self.bbbv_solved, self.bbbv);
        write!(f, "{level:<12} {result:<6} {time:>10.3} {bbbv:>8} {speed:>7} {efficiency:>6}")?;
        write!(f, " {left:>5} {right:>5} {double:>5} {flags:>5}  {file}")
    }
}
