use std::{
    fmt::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;
use clearwater_board::{Grid, View};
use clearwater_solver::Solver;
use serde::Serialize;

use crate::{
    answers::answer_lines,
    output::{OutputFormat, Printer, json_line},
    puzzles,
    records::{Item, read_position},
};

const EXAMPLES: &str = r#"Examples:
  clearwater-cli probabilities positions.jsonl --json
  echo '{"rows":["1..","...","..."],"mines":2}' | clearwater-cli probabilities -"#;

/// Gives the exact mine probability of every cell of positions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Probabilities {
    /// JSON Lines with `mines` and `rows` of digits and `.` or in the clue form, a board file or replay, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Answer<'a> {
    p: &'a [f64],
}

/// A cell a line, by its id.
impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cells", self.p.len())?;
        self.p.iter().enumerate().try_for_each(|(id, &p)| write!(f, "\n{id:>6} {:>4}", label(p)))
    }
}

impl Probabilities {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_lines(&self.file, threads, printer, move |solver: &mut Solver, line, item| {
            let view = match item {
                Item::Grid(item) => read_position(item)?,
                Item::Puzzle(puzzle) => {
                    let p = &puzzles::probabilities(solver, &puzzle)?;
                    return Ok(format.render_line(line, &Answer { p }));
                }
            };
            let probabilities = solver.probabilities(&view)?;
            Ok(match format {
                OutputFormat::Json => json_line(&Answer { p: probabilities.values() }),
                OutputFormat::Readable => {
                    let board = draw(&view, &probabilities);
                    format!("line {line}: {}/{}\n{board}\n", view.size(), view.mines())
                }
            })
        })
    }
}

fn draw(view: &View, probabilities: &Grid<f64>) -> String {
    let mut board = String::new();
    for (cell, tile) in view.tiles().iter() {
        let label = tile.clue().map_or_else(|| label(probabilities[cell]), |it| it.to_string());
        let end = if cell.x + 1 == view.size().width() { '\n' } else { ' ' };
        write!(board, "{label:>4}{end}").expect("a string takes any text");
    }
    board
}

/// Rounding never makes a cell look certain.
fn label(probability: f64) -> String {
    match probability {
        0.0 => "safe".into(),
        1.0 => "mine".into(),
        ..0.01 => "<1%".into(),
        _ if probability > 0.99 => ">99%".into(),
        _ => format!("{:.0}%", probability * 100.0),
    }
}
