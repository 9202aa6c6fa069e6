use std::{fmt::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_board::{Grid, Tile, View};
use clearwater_solver::{Certainty, Solver};
use serde::Serialize;

use crate::{
    answers::answer_lines,
    output::{OutputFormat, Printer, json_line},
    records::read_position,
};

const EXAMPLES: &str = r#"Examples:
  clearwater-cli probabilities positions.jsonl --json
  echo '{"rows":["1..","...","..."],"mines":2}' | clearwater-cli probabilities -"#;

/// Gives the exact mine probability of every cell of positions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Probabilities {
    /// JSON Lines with `mines` and `rows` of digits and `.`, a board file or replay, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Answer<'a> {
    p: &'a [f64],
}

impl Probabilities {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_lines(&self.file, threads, printer, move |solver: &mut Solver, line, item| {
            let view = read_position(item)?;
            let probabilities = solver.probabilities(&view)?;
            Ok(match format {
                OutputFormat::Json => json_line(&Answer { p: probabilities.values() }),
                OutputFormat::Readable => {
                    let board = draw(&view, &probabilities, &solver.certainties(&view)?);
                    format!("line {line}: {}/{}\n{board}\n", view.size(), view.mines())
                }
            })
        })
    }
}

fn draw(view: &View, probabilities: &Grid<f64>, certainties: &Grid<Certainty>) -> String {
    let mut board = String::new();
    for (cell, tile) in view.tiles().iter() {
        let label = label(tile, probabilities[cell], certainties[cell]);
        let end = if cell.x + 1 == view.size().width() { '\n' } else { ' ' };
        write!(board, "{label:>4}{end}").expect("a string takes any text");
    }
    board
}

/// Rounding never makes a cell look certain.
fn label(tile: Tile, probability: f64, certainty: Certainty) -> String {
    match certainty {
        Certainty::Open => tile.symbol().into(),
        Certainty::Safe => "safe".into(),
        Certainty::Mine => "mine".into(),
        Certainty::Unknown if probability < 0.01 => "<1%".into(),
        Certainty::Unknown if probability > 0.99 => ">99%".into(),
        Certainty::Unknown => format!("{:.0}%", probability * 100.0),
    }
}
