//! The largest board, dealt by the real `clearwater-cli`.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::{
    markdown::{at_most, begin_table, figure, row, time},
    plan::{Plan, seeds},
    sample::{Sample, timed},
};

const LEVEL: &str = "1000x1000/160000";
const RUNS: u32 = 3;
const MAX_SECONDS: f64 = 2.0;
const MAX_MEGABYTES: f64 = 200.0;

const NOTE: &str = "`clearwater-cli generate --no-guess --json --threads 1`, from launch to exit. \
    No peer is run at this size.";
const COLUMNS: [&str; 6] = ["Board", "Runs", "Mean", "Worst", "Peak memory", "Target"];

pub fn print(plan: Plan) -> Result<()> {
    let program = build_cli()?;
    let runs = seeds(plan.seed).take(plan.count(RUNS)).map(|seed| deal(&program, seed));
    let (seconds, megabytes): (Vec<f64>, Vec<f64>) = runs.collect::<Result<_>>()?;
    let (seconds, peak) = (Sample::from_iter(seconds), Sample::from_iter(megabytes).max());
    let verdicts = [
        at_most(&format!("{MAX_SECONDS} s"), seconds.max(), MAX_SECONDS),
        at_most(&format!("{MAX_MEGABYTES} MB"), peak, MAX_MEGABYTES),
    ];
    begin_table("The largest no-guess board", NOTE, &COLUMNS);
    row(&[
        LEVEL.into(),
        seconds.count().to_string(),
        time(seconds.mean()),
        time(seconds.max()),
        figure(peak, " MB"),
        verdicts.join("; "),
    ]);
    Ok(())
}

/// Builds it first, so that a stale program is never timed.
fn build_cli() -> Result<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "-p", "clearwater-cli"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()?;
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<serde_json::Value>()
        .flatten();
    let program = messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    program.context("cannot build clearwater-cli")
}

/// Seconds and peak megabytes.
fn deal(program: &Path, seed: u64) -> Result<(f64, f64)> {
    let mut command = Command::new(program);
    command.args(["generate", "--board", LEVEL, "--no-guess", "--json", "--threads", "1"]);
    command.args(["--seed", &seed.to_string()]).stdout(Stdio::null());
    let (usage, seconds) = timed(|| command.spawn()?.wait4());
    let usage = usage?;
    ensure!(usage.status.success(), "clearwater-cli dealt no {LEVEL} from seed {seed}");
    Ok((seconds, usage.rusage.maxrss as f64 / 1e6))
}
