//! The time to deal a no-guess board.

use anyhow::Result;
use clearwater_board::{Bbbv, Level};
use clearwater_generator::Generator;

use crate::{
    markdown::{ABSENT, at_least, at_most, begin_table, figure, row, time},
    peers::{tatham::Tatham, toollib::Toollib},
    plan::{Plan, level, seeds},
    sample::{Sample, during, timed},
};

const NOTE: &str = "Mean time a board, with the number of boards in brackets. Ours is \
    `Generator::no_guess` from the centre. ms_toollib is `is_solvable` on random boards until one \
    passes, as in `laymine_solvable` but with a fast shuffle. Tatham is `sgt-mines --generate`, \
    less its start-up, from starts of its own choice.";
const COLUMNS: [&str; 9] =
    ["Board", "Ours", "p99", "3BV", "Repaired", "ms_toollib", "Tatham", "Ratio", "Target"];

const OUR_SECONDS: f64 = 1.0;
const PEER_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rival {
    FasterPeer,
    /// ms_toollib takes from half a second to for ever on these boards, and is not run.
    Tatham,
}

struct Target {
    level: &'static str,
    rival: Rival,
    ratio: f64,
    p99_seconds: Option<f64>,
    bbbv: Option<f64>,
}

const TENFOLD: Target =
    Target { level: "", rival: Rival::FasterPeer, ratio: 10.0, p99_seconds: None, bbbv: None };
const TARGETS: [Target; 7] = [
    Target { level: "9x9/10", ..TENFOLD },
    Target { level: "16x16/40", ..TENFOLD },
    Target { level: "30x16/99", ratio: 25.0, p99_seconds: Some(1e-3), ..TENFOLD },
    Target { level: "30x20/130", ..TENFOLD },
    Target { level: "50x50/500", ..TENFOLD },
    Target { level: "30x16/170", rival: Rival::Tatham, bbbv: Some(206.0), ..TENFOLD },
    Target { level: "100x100/2000", rival: Rival::Tatham, ..TENFOLD },
];

pub struct Dealing {
    /// Attempts that gave no board are timed too.
    pub seconds: Sample,
    bbbv: Sample,
    repaired: usize,
}

/// A mean time, and the number of boards behind it.
struct Pace {
    seconds: f64,
    boards: usize,
}

pub fn print(plan: Plan) -> Result<()> {
    let tatham = Tatham::find(plan)?;
    let mut toollib = Toollib::default();
    begin_table("No-guess boards", NOTE, &COLUMNS);
    for target in &TARGETS {
        let level = level(target.level);
        let ours = deal(plan, level);
        let (mut toollib_pace, mut tatham_pace) = (None, None);
        if plan.with_peers && target.rival == Rival::FasterPeer {
            let times = toollib.deal(level, plan.seed, plan.time(PEER_SECONDS))?;
            toollib_pace = times.map(|times| Pace::of(&times.into_iter().collect()));
        }
        if let Some(tatham) = &tatham {
            let (layouts, seconds) = tatham.deal(level, plan.time(PEER_SECONDS))?;
            tatham_pace = Some(Pace { seconds, boards: layouts.len() });
        }
        print_row(target, &ours, [toollib_pace, tatham_pace]);
    }
    Ok(())
}

pub fn deal(plan: Plan, level: Level) -> Dealing {
    let mut generator = Generator::default();
    let start = level.size().centre();
    let (mut times, mut bbbv, mut repaired) = (Vec::new(), Vec::new(), 0);
    for seed in during(plan.time(OUR_SECONDS), seeds(plan.seed)) {
        let (deal, seconds) = timed(|| generator.no_guess(level, start, None, seed));
        times.push(seconds);
        if let Ok(deal) = deal {
            bbbv.push(Bbbv::of(&deal.layout).total.into());
            repaired += usize::from(deal.repaired);
        }
    }
    Dealing { seconds: Sample::from_iter(times), bbbv: Sample::from_iter(bbbv), repaired }
}

fn print_row(target: &Target, ours: &Dealing, peers: [Option<Pace>; 2]) {
    let fastest_peer = peers.iter().flatten().map(|pace| pace.seconds).fold(f64::NAN, f64::min);
    let ratio = fastest_peer / ours.seconds.mean();
    let [toollib, tatham] = peers.map(|pace| pace.map_or(ABSENT.into(), |pace| pace.describe()));
    row(&[
        target.level.into(),
        Pace::of(&ours.seconds).describe(),
        time(ours.seconds.quantile(0.99)),
        format!("{:.1}", ours.bbbv.mean()),
        ours.repaired_share(),
        toollib,
        tatham,
        figure(ratio, "x"),
        target.judge(ours, ratio),
    ]);
}

impl Dealing {
    pub fn repaired_share(&self) -> String {
        format!("{:.0}%", 100.0 * self.repaired as f64 / self.bbbv.count() as f64)
    }
}

impl Target {
    fn judge(&self, ours: &Dealing, ratio: f64) -> String {
        let rival = if self.rival == Rival::Tatham { "Tatham" } else { "the faster peer" };
        let p99 = ours.seconds.quantile(0.99);
        let failures = ours.seconds.count() - ours.bbbv.count();
        let verdicts = [
            Some(at_least(&format!("{}x {rival}", self.ratio), ratio, self.ratio)),
            self.p99_seconds.map(|most| at_most(&format!("p99 {}", time(most)), p99, most)),
            self.bbbv.map(|least| at_least(&format!("3BV {least}"), ours.bbbv.mean(), least)),
            (failures > 0).then(|| format!("**{failures} gave no board**")),
        ];
        verdicts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

impl Pace {
    fn of(times: &Sample) -> Self {
        Self { seconds: times.mean(), boards: times.count() }
    }

    fn describe(&self) -> String {
        format!("{} ({})", time(self.seconds), self.boards)
    }
}
