use std::fmt;

use anyhow::Result;
use clap::{Args, ValueEnum};
use clearwater_board::{Level, seeded_rng};
use clearwater_coach::{StartRule, autoplay};
use clearwater_solver::Solver;
use rand::Rng;
use serde::Serialize;

use crate::{
    output::Printer,
    pipeline::map_in_order,
    progress::{self, Workload},
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli autoplay --board 30x16/99 --rules classic --games 10000
  clearwater-cli autoplay --board 16x16/40 --rules modern --games 1000 --seed 7 --json";

const CELLS_A_BATCH: u32 = 1 << 15;
/// Standard deviations for 95% confidence.
const Z: f64 = 1.959_964;

/// Plays random boards with the best-guess player and gives its win rate
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Autoplay {
    /// Width, height and mines, as in 30x16/99
    #[arg(long, value_name = "WxH/M")]
    board: Level,
    /// How each game starts
    #[arg(long, default_value = "classic")]
    rules: Start,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Plays the same games every time [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Start {
    /// In a corner, which is safe
    Classic,
    /// At 3,3, which is an opening
    Modern,
}

impl Autoplay {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let Self { board, games, .. } = self;
        let rules = match self.rules {
            Start::Classic => StartRule::Classic,
            Start::Modern => StartRule::Modern,
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let (mut rng, length) =
            (seeded_rng(seed), u64::from(CELLS_A_BATCH.div_ceil(board.size().area())));
        let batches = (0..games).step_by(length as usize).map(move |first| {
            (0..length.min(games - first)).map(|_| rng.next_u64()).collect::<Vec<_>>()
        });
        let play = move |seeds: Vec<u64>| {
            let mut solver = Solver::default();
            let deals = seeds.iter().map(|&seed| rules.deal(board, seed));
            let wins = deals
                .map(|(layout, start)| u64::from(autoplay(&mut solver, layout, start, |_, _| {})));
            (seeds.len() as u64, wins.sum::<u64>())
        };
        progress::start(&printer.bar, Workload::Boards(games));
        let batches =
            map_in_order(threads, batches, play)?.inspect(|&(games, _)| printer.bar.inc(games));
        let wins = batches.map(|(_, wins)| wins).sum();
        printer.print(&printer.format.render(&WinRate::of(games, wins, seed)))
    }
}

#[derive(Serialize)]
struct WinRate {
    games: u64,
    wins: u64,
    win_rate: f64,
    /// Wilson's, at 95%.
    interval: [f64; 2],
    seed: String,
}

impl WinRate {
    fn of(games: u64, wins: u64, seed: u64) -> Self {
        let (n, won) = (games as f64, wins as f64);
        let spread = Z * (won * (n - won) / n + Z * Z / 4.0).sqrt();
        let interval = [-spread, spread]
            .map(|side| ((won + Z * Z / 2.0 + side) / (n + Z * Z)).clamp(0.0, 1.0));
        Self { games, wins, win_rate: won / n, interval, seed: seed.to_string() }
    }
}

impl fmt::Display for WinRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, seed, .. } = self;
        let [rate, low, high] =
            [self.win_rate, self.interval[0], self.interval[1]].map(|it| it * 100.0);
        write!(
            f,
            "won {wins} of {games} games: {rate:.2}% (95% interval {low:.2}% to {high:.2}%), seed {seed}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = WinRate::of(100, 50, 0).interval;
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }
}
