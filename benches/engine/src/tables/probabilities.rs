//! The time for the exact probability of every cell.

use anyhow::{Result, ensure};
use clearwater_board::seeded_rng;
use clearwater_solver::Solver;

use crate::{
    markdown::{ABSENT, at_least, at_most, begin_table, figure, row, time},
    peers::toollib::{Method, Toollib},
    plan::{Plan, level},
    positions::{self, Set},
    sample::{Sample, during, timed_repeatedly},
};

const NOTE: &str = "Each position counts its fastest of up to three runs, on both sides; our worst \
    is the slowest single run. Ours starts from the plain view. On positions from play the peer is \
    `cal_probability_enum`, with trivially forced mines marked outside its time. On hard and \
    scattered ones it is `mark_board` and `cal_probability_onboard`. The peer's mean and both \
    ratios leave out positions that it did not finish or that its time did not reach.";
const COLUMNS: [&str; 10] = [
    "Set",
    "Positions",
    "Ours",
    "Our worst",
    "ms_toollib",
    "It finished",
    "Ratio of means",
    "Median ratio",
    "Largest difference",
    "Target",
];

const REAL_PLAY: [(&str, u32); 4] =
    [("30x16/99", 1000), ("30x20/130", 500), ("50x50/500", 200), ("100x100/2000", 50)];
const SCATTERED: [(&str, u32); 3] = [("30x16/99", 200), ("30x20/130", 100), ("50x50/500", 20)];

const PLAY_RATIO: f64 = 3.0;
const HARD_RATIO: f64 = 20.0;
const HARD_MAX_SECONDS: f64 = 0.1;
const TOLERANCE: f64 = 1e-8;
const PEER_SECONDS_A_SET: f64 = 3.0;
const PEER_SECONDS_A_POSITION: f64 = 2.5;

struct OurRun {
    /// `None` if the solver refused the position.
    probabilities: Option<Vec<f64>>,
    seconds: Sample,
}

/// A position that both sides finished.
struct Pair {
    our_seconds: f64,
    peer_seconds: f64,
    difference: f64,
}

#[derive(Default)]
struct Comparison {
    asked: usize,
    pairs: Vec<Pair>,
}

pub fn print(plan: Plan) -> Result<()> {
    let rng = &mut seeded_rng(plan.seed);
    let mut sets = positions::shared()?;
    sets.extend(REAL_PLAY.map(|(text, n)| positions::real_play(level(text), plan.count(n), rng)));
    sets.extend(SCATTERED.map(|(text, n)| positions::scattered(level(text), plan.count(n), rng)));

    let mut disagreeing = Vec::new();
    begin_table("Probabilities", NOTE, &COLUMNS);
    for set in &sets {
        let ours = solve(set);
        let peer = if plan.with_peers { compare(plan, set, &ours)? } else { Comparison::default() };
        print_row(set, &ours, &peer);
        if peer.sample(|pair| pair.difference).max() > TOLERANCE {
            disagreeing.push(set.name.as_str());
        }
    }
    ensure!(disagreeing.is_empty(), "answers differ from ms_toollib's: {}", disagreeing.join(", "));
    Ok(())
}

fn solve(set: &Set) -> Vec<OurRun> {
    let mut solver = Solver::default();
    let runs = set.views.iter().map(|view| {
        let (answer, seconds) = timed_repeatedly(|| solver.probabilities(view));
        OurRun { probabilities: answer.ok().map(|grid| grid.values().to_vec()), seconds }
    });
    runs.collect()
}

fn compare(plan: Plan, set: &Set, ours: &[OurRun]) -> Result<Comparison> {
    let method = if set.is_hard { Method::OnBoard } else { Method::Enumeration };
    let mut toollib = Toollib::default();
    let mut comparison = Comparison::default();
    for (view, run) in during(plan.time(PEER_SECONDS_A_SET), set.views.iter().zip(ours)) {
        let Some(probabilities) = &run.probabilities else { continue };
        comparison.asked += 1;
        if let Some(peer) = toollib.solve(view, method, plan.time(PEER_SECONDS_A_POSITION))? {
            let differences = probabilities.iter().zip(&peer.probabilities);
            comparison.pairs.push(Pair {
                our_seconds: run.seconds.min(),
                peer_seconds: peer.seconds,
                difference: differences.map(|(a, b)| (a - b).abs()).collect::<Sample>().max(),
            });
        }
    }
    Ok(comparison)
}

fn print_row(set: &Set, ours: &[OurRun], peer: &Comparison) {
    let worst = ours.iter().map(|run| run.seconds.max()).collect::<Sample>().max();
    let peer_mean = peer.sample(|pair| pair.peer_seconds).mean();
    let ratio = peer_mean / peer.sample(|pair| pair.our_seconds).mean();
    let difference = peer.sample(|pair| pair.difference).max();
    let refused = ours.iter().filter(|run| run.probabilities.is_none()).count();

    let wanted = if set.is_hard { HARD_RATIO } else { PLAY_RATIO };
    let mut verdicts = vec![at_least(&format!("{wanted}x"), ratio, wanted)];
    if set.is_hard {
        verdicts.push(at_most(&time(HARD_MAX_SECONDS), worst, HARD_MAX_SECONDS));
    }
    if refused > 0 {
        verdicts.push(format!("**{refused} refused**"));
    }
    row(&[
        set.name.clone(),
        ours.len().to_string(),
        time(ours.iter().map(|run| run.seconds.min()).collect::<Sample>().mean()),
        time(worst),
        time(peer_mean),
        if peer.asked > 0 {
            format!("{} of {}", peer.pairs.len(), peer.asked)
        } else {
            ABSENT.into()
        },
        figure(ratio, "x"),
        figure(peer.sample(|pair| pair.peer_seconds / pair.our_seconds).quantile(0.5), "x"),
        if peer.pairs.is_empty() { ABSENT.into() } else { format!("{difference:.0e}") },
        verdicts.join("; "),
    ]);
}

impl Comparison {
    fn sample(&self, read: impl Fn(&Pair) -> f64) -> Sample {
        self.pairs.iter().map(read).collect()
    }
}
