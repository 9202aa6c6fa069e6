use std::{fmt, path::PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use clearwater_board::Cell;
use clearwater_generator::Generator;
use serde::Serialize;

use super::verdict::Verdict;
use crate::{
    answers::answer_lines,
    output::Printer,
    puzzles,
    records::{Item, read_board},
};

const EXAMPLES: &str = r#"Examples:
  clearwater-cli solvable boards.jsonl --json
  echo '{"rows":["...","...","..*"],"x":0,"y":0}' | clearwater-cli solvable -"#;

/// Says whether boards can be cleared without a guess, with their grade and 3BV
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solvable {
    /// JSON Lines with `rows` of `*` and `.` or in the clue form, a board file or replay, or - for standard input
    file: PathBuf,
    /// The cell to open first, counted from 0 [default: the line's `x` and `y`, or the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
}

impl Solvable {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_lines(&self.file, threads, printer, move |generator: &mut Generator, line, item| {
            let (layout, own_start) = match item {
                Item::Grid(item) => read_board(item)?,
                Item::Puzzle(_) if self.start.is_some() => {
                    bail!("--start does not apply to the clue form, which starts from `given`")
                }
                Item::Puzzle(it) => {
                    return Ok(format.render_line(line, &puzzles::verdict(generator, &it)?));
                }
            };
            let size = layout.size();
            let start = size.check(self.start.or(own_start).unwrap_or(size.centre()))?;
            let verdict = Verdict::graded(&layout, generator.grade(&layout, start)?);
            Ok(format.render(&Answer { line, start, is_mine: layout.is_mine(start), verdict }))
        })
    }
}

#[derive(Serialize)]
struct Answer {
    #[serde(skip)]
    line: u64,
    #[serde(skip)]
    start: Cell,
    #[serde(skip)]
    is_mine: bool,
    #[serde(flatten)]
    verdict: Verdict,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = if self.is_mine { " (a mine)" } else { "" };
        write!(f, "line {}, from {}{note}: {}", self.line, self.start, self.verdict)
    }
}
