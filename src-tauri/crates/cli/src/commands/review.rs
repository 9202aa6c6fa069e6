use std::{fmt, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_coach::{Class, Coach, Judged, Verdict};
use serde::Serialize;

use super::hint::{Steps, list};
use crate::{answers::answer_replays, output::Printer};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli review game.avf
  clearwater-cli review replays/* --json > reviews.jsonl";

/// Classes every move of replays, and says why a game was lost
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// AVF, RMV, MVF, EVF or RAWVF replays, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Review {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let format = printer.format;
        answer_replays(self.files, threads, printer, move |file, recording| {
            format.render(&Answer { file, review: Coach::default().review(recording) })
        })
    }
}

#[derive(Serialize)]
struct Answer {
    file: String,
    #[serde(flatten)]
    review: clearwater_coach::Review,
}

fn name(class: Class) -> &'static str {
    match class {
        Class::Deduced => "deduced",
        Class::ForcedGuess => "forced guess",
        Class::NeedlessGuess => "needless guess",
        Class::Blunder => "blunder",
        Class::Unknown => "too tangled to judge",
    }
}

fn seconds(ms: u32) -> String {
    format!("{:.3} s", f64::from(ms) / 1000.0)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, review } = self;
        let deduced = review.moves.iter().filter(|it| it.class == Class::Deduced).count();
        write!(
            f,
            "{file}: {deduced} of {} moves deduced, {} clicks wasted",
            review.moves.len(),
            review.wasted_clicks
        )?;
        write!(f, ", {} to survive the guesses", percent(review.survival))?;
        for &Judged { ms, cell, class, risk, .. } in
            review.moves.iter().filter(|it| it.class != Class::Deduced)
        {
            write!(f, "\n{:>11}  {} at {cell}, risk {}", seconds(ms), name(class), percent(risk))?;
        }
        for wait in &review.hesitations {
            let there = wait.proof.as_ref().map_or("no cell".into(), |proof| list(proof.safe()));
            write!(
                f,
                "\n{:>11}  after a wait of {}; safe: {there}",
                seconds(wait.ms),
                seconds(wait.length_ms)
            )?;
        }
        let (text, proof) = match &review.verdict {
            None => return Ok(()),
            Some(Verdict::ProvableMine { cell, proof }) => {
                (format!("{cell} was provably a mine"), proof)
            }
            Some(Verdict::WrongFlag { flags, proof, .. }) => {
                (format!("a chord on a wrong flag at {}", list(flags)), proof)
            }
            Some(Verdict::NeedlessGuess { cell, proof, .. }) => {
                (format!("a needless guess at {cell}, with a safe cell to find"), proof)
            }
            Some(Verdict::ForcedGuess { cell, best: None, .. }) => {
                (format!("a 50/50 at {cell} that nothing could resolve"), &None)
            }
            Some(Verdict::ForcedGuess { cell, risk, best: Some(best) }) => (
                format!(
                    "a forced guess at {cell}, risk {}; the best was {}, risk {}",
                    percent(*risk),
                    best.cell,
                    percent(best.risk)
                ),
                &None,
            ),
            Some(Verdict::Unknown { cell }) => {
                (format!("{cell}, in a position too tangled to judge"), &None)
            }
        };
        write!(f, "\nverdict: {text}")?;
        proof.iter().try_for_each(|proof| Steps(proof).fmt(f))
    }
}
