//! Simon Tatham's Mines, from Debian's sgt-puzzles.

use std::{
    iter,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clearwater_board::{Layout, Level};
use clearwater_replay::Format;

use super::process::Process;
use crate::{
    plan::Plan,
    sample::{Sample, timed},
};

const PROGRAM: &str = "/usr/games/sgt-mines";
const TIME_OUT: Duration = Duration::from_secs(20);
const START_UP_RUNS: usize = 5;
const MIN_BOARDS: usize = 2;

pub struct Tatham {
    seed: u64,
    start_up_seconds: f64,
}

impl Tatham {
    /// `None` if the plan has no peers or the program is not installed.
    pub fn find(plan: Plan) -> Result<Option<Self>> {
        if !plan.with_peers {
            return Ok(None);
        }
        if !Path::new(PROGRAM).exists() {
            println!("\nSKIPPED: Tatham's Mines, since {PROGRAM} (sgt-puzzles) is absent.");
            return Ok(None);
        }
        let start_ups = (0..START_UP_RUNS).map(|_| Ok(generate(Level::BEGINNER, 1, "0")?.1));
        let start_up_seconds = start_ups.collect::<Result<Sample>>()?.quantile(0.5);
        Ok(Some(Self { seed: plan.seed, start_up_seconds }))
    }

    /// No-guess boards made in about `time`, and the mean seconds that one took.
    pub fn deal(&self, level: Level, time: Duration) -> Result<(Vec<Layout>, f64)> {
        // The program takes a count, not a time, so runs double while the next one fits.
        let (mut ids, mut seconds) = (Vec::new(), 0.0);
        let mut last_run_seconds = 0.0;
        let mut count = MIN_BOARDS;
        while seconds + 2.0 * last_run_seconds < time.as_secs_f64() {
            let (more, took) = generate(level, count, &format!("{}.{count}", self.seed))?;
            last_run_seconds = took - self.start_up_seconds;
            seconds += last_run_seconds;
            ids.extend(more);
            count *= 2;
        }
        let read = |id: &String| {
            let game = Format::Tatham.read(id.as_bytes())?;
            let layout = game
                .board()
                .map(|board| board.0.clone())
                .filter(|layout| layout.level() == Ok(level));
            layout.with_context(|| format!("`{id}` is not a game ID of {level}"))
        };
        Ok((ids.iter().map(read).collect::<Result<_>>()?, seconds / ids.len() as f64))
    }
}

/// Game IDs, and the seconds until the last was printed.
fn generate(level: Level, count: usize, seed: &str) -> Result<(Vec<String>, f64)> {
    let game = format!("{}n{}#{seed}", level.size(), level.mines());
    let mut command = Command::new(PROGRAM);
    command.args(["--generate", &count.to_string(), &game]);
    let deadline = Instant::now() + TIME_OUT;
    let (ids, seconds) = timed(|| -> Result<Vec<String>> {
        let process = Process::start(&mut command)?;
        Ok(iter::from_fn(|| process.read_line(deadline)).take(count).collect())
    });
    let ids = ids?;
    ensure!(ids.len() == count, "{PROGRAM} failed or timed out on {game}");
    Ok((ids, seconds))
}
