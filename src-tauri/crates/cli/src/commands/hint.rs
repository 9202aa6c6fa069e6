use std::{fmt, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_board::Cell;
use clearwater_coach::{Advice, Ask, Bound, Coach, Group, LinkKind, Pattern, Proof, Reason, Step};
use clearwater_generator::Grade;
use clearwater_solver::Guess;
use serde::Serialize;

use crate::{
    answers::answer_lines,
    output::Printer,
    puzzles,
    records::{Item, read_position},
};

const EXAMPLES: &str = r#"Examples:
  clearwater-cli hint position.mine
  echo '{"rows":["121","..."],"mines":2}' | clearwater-cli hint - --json"#;

/// Gives the easiest safe move of positions with its proof, or else the best guess
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    /// JSON Lines with `mines` and `rows` of digits and `.` or in the clue form, a board file or replay, or - for standard input
    file: PathBuf,
}

impl Hint {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_lines(&self.file, threads, printer, move |coach: &mut Coach, line, item| {
            let view = match item {
                Item::Grid(item) => read_position(item)?,
                Item::Puzzle(it) => {
                    return Ok(format.render_line(line, &puzzles::Hint::of(coach, &it)?));
                }
            };
            // No flag is taken as known, so that the clues listed prove the cells by themselves.
            let hint = coach.hint(&view, Ask { explains_flags: true, ..Ask::default() })?;
            let (proof, guess) = match hint.advice {
                Advice::Safe(proof) | Advice::Mine(proof) => (Some(proof), None),
                Advice::Guess(guess) => (None, Some(guess)),
                Advice::Finished => (None, None),
            };
            Ok(format.render_line(
                line,
                &Answer {
                    safe: proof.iter().flat_map(Proof::safe).copied().map(pair).collect(),
                    clues: proof.iter().flat_map(Proof::clues).map(pair).collect(),
                    uses_mine_count: proof
                        .as_ref()
                        .is_some_and(|proof| proof.grade == Grade::Counting),
                    grade: proof.as_ref().map(|proof| proof.grade),
                    pattern: proof.as_ref().map(|proof| proof.pattern),
                    wrong_flags: hint.wrong_flags.into_iter().map(pair).collect(),
                    guess: guess.map(|guess| pair(guess.cell)),
                    risk: guess.map(|guess| guess.risk),
                    source: (proof, guess),
                },
            ))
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
    source: (Option<Proof>, Option<Guess>),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (proof, guess) = &self.source;
        match (proof, guess) {
            (Some(proof), _) => {
                write!(f, "safe: {} ({}){}", list(proof.safe()), proof.grade, Steps(proof))?
            }
            (_, Some(Guess { cell, risk })) => write!(
                f,
                "no cell is safe; the best guess is {cell}, with a {:.1}% chance of a mine",
                risk * 100.0
            )?,
            _ => write!(f, "every covered cell is a mine")?,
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
        for (number, Step { reason, clues, groups, safe, mines, .. }) in (1..).zip(&self.0.steps) {
            let settled = [("mines", mines), ("safe", safe)].into_iter();
            let settled = settled.filter(|(_, cells)| !cells.is_empty());
            let parts = (groups.iter().map(describe_group))
                .chain(describe_reason(reason, &list(clues)))
                .chain(settled.map(|(name, cells)| format!("{name}: {}", list(cells))));
            write!(f, "\n  {number}. {}", parts.collect::<Vec<_>>().join("; "))?;
        }
        Ok(())
    }
}

fn mines(count: u32) -> String {
    format!("{count} mine{}", if count == 1 { "" } else { "s" })
}

fn describe_left(count: u32) -> String {
    format!("{} {} left", mines(count), if count == 1 { "is" } else { "are" })
}

fn describe_group(Group { cells, bound, mines: count, source }: &Group) -> String {
    let bound = match bound {
        Bound::AtMost => "at most",
        Bound::AtLeast => "at least",
        Bound::Exactly => "exactly",
    };
    let why = source.map(|it| format!("{} needs {}, so ", it.cell, mines(it.need)));
    format!("{}{} hold {bound} {count}", why.unwrap_or_default(), list(cells))
}

fn describe_reason(reason: &Reason, all: &str) -> Option<String> {
    Some(match reason {
        Reason::Full => format!("{all}: only as many cells as mines"),
        Reason::Satisfied => format!("{all}: all its mines are known"),
        Reason::Limits => return None,
        Reason::Sum { clues, need, found } => {
            let need = match clues[..] {
                [] => describe_left(*need),
                [a, b] => format!(
                    "{a} and {b} need {}, counting twice any that touches both",
                    mines(*need)
                ),
                _ => format!("{} needs {}", list(clues), mines(*need)),
            };
            need + &found
                .iter()
                .map(|it| format!(", so {}", describe_group(it)))
                .collect::<String>()
        }
        Reason::Suppose { left, link } => {
            let (cells, left) = (list(&link.cells), left.map(describe_left));
            match (link.kind, left) {
                (LinkKind::SupposeMine, _) => format!("suppose that {cells} is a mine"),
                (LinkKind::SupposeSafe, _) => format!("suppose that {cells} is safe"),
                (LinkKind::TryMine, _) => format!("first say that {cells} is a mine"),
                (LinkKind::OtherwiseSafe, _) => format!("otherwise {cells} is safe"),
                (LinkKind::ForcesMines, _) => format!("then {all} needs a mine in each of {cells}"),
                (LinkKind::ForcesSafe, _) => format!("then {all} clears {cells}"),
                (LinkKind::TooMany, None) => format!("but then {all} has too many mines"),
                (LinkKind::TooFew, None) => format!("but then {all} has no room for its mines"),
                (LinkKind::TooMany, Some(left)) => format!("but only {left}"),
                (LinkKind::TooFew, Some(left)) => format!("but {left}, with too little room"),
            }
        }
        Reason::Refuted => "that cannot be".into(),
        Reason::Cases { left: None } => format!("nothing else meets all of {all}"),
        Reason::Cases { left: Some(left) } => {
            format!("nothing else meets all of {all} when {}", describe_left(*left))
        }
    })
}
