use std::{fmt, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_board::{Cell, View};
use clearwater_coach::{Advice, Ask, Coach, Pattern, Proof, Reason, Step};
use clearwater_generator::Grade;
use clearwater_solver::Guess;
use serde::Serialize;

use crate::{answers::answer_lines, output::Printer, records::read_position};

const EXAMPLES: &str = r#"Examples:
  clearwater-cli hint position.mine
  echo '{"rows":["121","..."],"mines":2}' | clearwater-cli hint - --json"#;

/// Gives the easiest safe move of positions with its proof, or else the best guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    /// JSON Lines with `mines` and `rows` of digits and `.`, a board file or replay, or - for standard input
    file: PathBuf,
}

impl Hint {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_lines(&self.file, threads, printer, move |coach: &mut Coach, line, item| {
            let view = read_position(item)?;
            // No flag is taken as known, so that the clues listed prove the cells by themselves.
            let hint = coach.hint(&view, Ask { explains_flags: true, ..Ask::default() })?;
            let (proof, guess) = match hint.advice {
                Advice::Safe(proof) | Advice::Mine(proof) => (Some(proof), None),
                Advice::Guess(guess) => (None, Some(guess)),
                Advice::Finished => (None, None),
            };
            Ok(format.render(&Answer {
                safe: proof.iter().flat_map(Proof::safe).copied().map(pair).collect(),
                clues: proof.iter().flat_map(Proof::clues).map(pair).collect(),
                uses_mine_count: proof.as_ref().is_some_and(|proof| proof.grade == Grade::Counting),
                grade: proof.as_ref().map(|proof| proof.grade),
                pattern: proof.as_ref().map(|proof| proof.pattern),
                wrong_flags: hint.wrong_flags.into_iter().map(pair).collect(),
                guess: guess.map(|guess| pair(guess.cell)),
                risk: guess.map(|guess| guess.risk),
                source: (line, view, proof, guess),
            }))
        })
    }
}

fn pair(cell: Cell) -> [u16; 2] {
    [cell.x, cell.y]
}

#[derive(Serialize)]
struct Answer {
    safe: Vec<[u16; 2]>,
    clues: Vec<[u16; 2]>,
    uses_mine_count: bool,
    grade: Option<Grade>,
    pattern: Option<Pattern>,
    wrong_flags: Vec<[u16; 2]>,
    guess: Option<[u16; 2]>,
    risk: Option<f64>,
    #[serde(skip)]
    source: (u64, View, Option<Proof>, Option<Guess>),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, view, proof, guess) = &self.source;
        write!(f, "line {line}: ")?;
        match (proof, guess) {
            (Some(proof), _) => {
                write!(f, "safe: {} ({}){}", list(proof.safe()), proof.grade, Steps(proof))?
            }
            (_, Some(Guess { cell, risk })) => write!(
                f,
                "no cell is safe; the best guess is {cell}, with a {:.1}% chance of a mine",
                risk * 100.0
            )?,
            _ => write!(f, "all {} covered cells are mines", view.mines())?,
        }
        self.wrong_flags.iter().try_for_each(|[x, y]| write!(f, "\n  the flag at {x},{y} is wrong"))
    }
}

pub fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// A line for each step, each after a line break.
pub struct Steps<'a>(pub &'a Proof);

impl fmt::Display for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, Step { reason, clues, safe, mines, .. }) in (1..).zip(&self.0.steps) {
            let (first, all) =
                (clues.first().map(Cell::to_string).unwrap_or_default(), list(clues));
            write!(f, "\n  {number}. ")?;
            match reason {
                Reason::Full => write!(f, "{all}: only as many cells as mines"),
                Reason::Satisfied => write!(f, "{all}: all its mines are known"),
                Reason::Pair { needs: [fewer, more], shared } => {
                    write!(
                        f,
                        "{first} needs {fewer} and {} needs {more}, so their shared cells {} hold {fewer}",
                        clues[1],
                        list(shared)
                    )
                }
                Reason::Total { left, .. } if clues.is_empty() => {
                    write!(f, "{left} mines are left")
                }
                Reason::Total { left, .. } => {
                    write!(f, "{left} mines are left, and {all} account for them")
                }
                Reason::Contradiction { left: None, .. } => {
                    write!(f, "nothing else meets all of {all}")
                }
                Reason::Contradiction { left: Some(left), .. } => {
                    write!(f, "nothing else meets all of {all} with the {left} mines left")
                }
            }?;
            for (name, cells) in [("mines", mines), ("safe", safe)]
                .into_iter()
                .filter(|(_, cells)| !cells.is_empty())
            {
                write!(f, "; {name}: {}", list(cells))?;
            }
        }
        Ok(())
    }
}
