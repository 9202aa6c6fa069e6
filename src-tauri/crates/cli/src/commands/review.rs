use std::{fmt, path::PathBuf};

use anyhow::Result;
use clap::Args;
use clearwater_coach::{Class, Coach, Comparison, Hesitation, Judged, Judgement, Rules, Verdict};
use clearwater_solver::Guess;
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
    /// Judges by the rules of Fair, which a practice game or a RAWVF does not record
    #[arg(long)]
    fair: bool,
}

impl Review {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let (format, fair) = (printer.format, self.fair);
        answer_replays(self.files, threads, printer, move |file, recording| {
            let clearwater_coach::Review {
                moves,
                survival,
                hesitations,
                wasted_clicks,
                verdict,
                ..
            } = match fair {
                true => Coach::default().review_under(Rules::Fair, recording),
                false => Coach::default().review(recording),
            };
            format.render(&Answer { file, moves, survival, hesitations, wasted_clicks, verdict })
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    file: String,
    moves: Vec<Judged>,
    survival: f64,
    hesitations: Vec<Hesitation>,
    wasted_clicks: u32,
    verdict: Option<Verdict>,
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

/// Rounding never makes a chance look certain.
fn percent(share: f64) -> String {
    match share {
        0.0 | 1.0 | 0.001..=0.999 => format!("{:.1}%", 100.0 * share),
        ..0.001 => "<0.1%".into(),
        _ => ">99.9%".into(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, moves, .. } = self;
        let count = |class| moves.iter().filter(|it| it.class == class).count();
        write!(
            f,
            "{file}: {} of {} deduced, {} wasted, {} to survive the guesses",
            count(Class::Deduced),
            counted(moves.len(), "move"),
            counted(self.wasted_clicks as usize, "click"),
            percent(self.survival)
        )?;
        if count(Class::Unknown) > 0 {
            write!(f, ", leaving out {}", counted(count(Class::Unknown), "undecided move"))?;
        }
        for &Judged { ms, cell, class, risk, .. } in
            moves.iter().filter(|it| it.class != Class::Deduced)
        {
            write!(f, "\n{:>11}  {} at {cell}", seconds(ms), name(class))?;
            if class != Class::Unknown {
                write!(f, ", risk {}", percent(risk))?;
            }
        }
        for wait in &self.hesitations {
            let none = if wait.is_undecided { name(Class::Unknown) } else { "no cell" };
            let there = wait.proof.as_ref().map_or(none.into(), |proof| list(proof.safe()));
            write!(
                f,
                "\n{:>11}  after a wait of {}; safe: {there}",
                seconds(wait.ms),
                seconds(wait.length_ms)
            )?;
        }
        let Some(Verdict { judgement, cell, .. }) = &self.verdict else { return Ok(()) };
        let (text, proof) = match judgement {
            Judgement::ProvableMine { proof } => (format!("{cell} was provably a mine"), proof),
            Judgement::WrongFlag { flags, proof } => {
                let noun = if flags.len() == 1 { "a wrong flag" } else { "wrong flags" };
                (format!("a chord on {noun} at {}", list(flags)), proof)
            }
            Judgement::NeedlessGuess { risk, proof } => {
                let ruling = if *risk == 1.0 { ", which always loses in Fair" } else { "" };
                (format!("a needless guess at {cell}, with a safe cell to find{ruling}"), proof)
            }
            Judgement::ForcedGuess { best: None, .. } => {
                (format!("a 50/50 at {cell} that nothing could resolve"), &None)
            }
            Judgement::ForcedGuess { risk, best: Some(best), comparison } => {
                let standing = standing(comparison, *best);
                (format!("a forced guess at {cell}, risk {}; {standing}", percent(*risk)), &None)
            }
            Judgement::Unknown => (format!("{cell}, in a position too tangled to judge"), &None),
        };
        write!(f, "\nverdict: {text}")?;
        proof.iter().try_for_each(|proof| Steps(proof).fmt(f))
    }
}

fn standing(comparison: &Comparison, Guess { cell, risk }: Guess) -> String {
    let other = format!("the best was {cell}, risk {}", percent(risk));
    match comparison {
        Comparison::FirstClick => "it was the first click".into(),
        Comparison::Best => "it was the best cell".into(),
        Comparison::AsGoodAsAny | Comparison::CoinFlip { .. } | Comparison::Spared => {
            "it was as good as any, since no cell was safer".into()
        }
        Comparison::AboutAsSafe => format!("it was about as safe as the best, {cell}"),
        Comparison::Safer => other,
        Comparison::ComingAnyway => format!("{other}, a 50/50 that had to be taken anyway"),
        Comparison::Progress { yours, best } => format!(
            "{other}, which leads to a safe move or a win {} of the time against {}",
            percent(*best),
            percent(*yours)
        ),
        Comparison::OneNumber => format!("{other}, which could show more than one number"),
        Comparison::LaterPlay => format!("{other}, chosen for the moves that would follow"),
    }
}
