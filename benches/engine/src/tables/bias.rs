//! How far no-guess boards are from random ones, where they may have been repaired.

use anyhow::Result;
use clearwater_board::{Bbbv, Cell, Layout, Level, below, seeded_rng};
use clearwater_generator::{FirstClick, Generator, classic};

use crate::{
    markdown::{ABSENT, begin_table, row},
    peers::tatham::Tatham,
    plan::{Plan, level, seeds},
    sample::{Sample, during},
};

const LEVELS: [&str; 3] = ["30x16/170", "50x50/500", "100x100/2000"];
const RANDOM_SECONDS: f64 = 0.3;
const OUR_SECONDS: f64 = 1.5;
const TATHAM_SECONDS: f64 = 5.0;

const NOTE: &str = "Means with their standard errors. Every board has an opening at a random \
    start, as Tatham's do. The ring is the outermost cells. Solvable boards differ from random \
    ones even when drawn uniformly, so some of each shift is not due to repair.";
const COLUMNS: [&str; 8] = [
    "Board",
    "Source",
    "Boards",
    "3BV",
    "Mines in the ring, %",
    "Mines inside, %",
    "3BV shift",
    "Ring shift",
];

/// What is measured of one layout.
struct Traits {
    bbbv: f64,
    ring_percent: f64,
    interior_percent: f64,
}

struct Summary {
    bbbv: Sample,
    ring_percent: Sample,
    interior_percent: Sample,
}

pub fn print(plan: Plan) -> Result<()> {
    let tatham = Tatham::find(plan)?;
    let mut generator = Generator::default();
    begin_table("Bias", NOTE, &COLUMNS);
    for level in LEVELS.map(level) {
        let orders = |seconds| during(plan.time(seconds), starts_and_seeds(level, plan.seed));
        let random = Summary::of(
            orders(RANDOM_SECONDS)
                .map(|(start, seed)| classic(level, start, FirstClick::Opening, seed)),
        );
        random.print(level, "random", None);

        let deals = orders(OUR_SECONDS)
            .filter_map(|(start, seed)| generator.no_guess(level, start, None, seed).ok());
        Summary::of(deals.map(|deal| deal.layout)).print(level, "ours", Some(&random));

        if let Some(tatham) = &tatham {
            let (layouts, _) = tatham.deal(level, plan.time(TATHAM_SECONDS))?;
            Summary::of(layouts.into_iter()).print(level, "Tatham", Some(&random));
        }
    }
    Ok(())
}

fn starts_and_seeds(level: Level, seed: u64) -> impl Iterator<Item = (Cell, u64)> {
    let size = level.size();
    let mut rng = seeded_rng(!seed);
    seeds(seed).map(move |seed| (size.cell_at(below(&mut rng, size.area()) as usize), seed))
}

impl Traits {
    fn of(layout: Layout) -> Self {
        let size = layout.size();
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let is_interior =
            |cell: &Cell| (1..right).contains(&cell.x) && (1..bottom).contains(&cell.y);
        let interior_cells = u32::from(right - 1) * u32::from(bottom - 1);
        let interior_mines = layout.mines().filter(is_interior).count() as u32;
        let percent = |mines: u32, cells: u32| 100.0 * f64::from(mines) / f64::from(cells);
        Self {
            bbbv: Bbbv::of(&layout).total.into(),
            ring_percent: percent(
                layout.mine_count() - interior_mines,
                size.area() - interior_cells,
            ),
            interior_percent: percent(interior_mines, interior_cells),
        }
    }
}

impl Summary {
    fn of(layouts: impl Iterator<Item = Layout>) -> Self {
        let traits: Vec<Traits> = layouts.map(Traits::of).collect();
        let sample = |read: fn(&Traits) -> f64| traits.iter().map(read).collect();
        Self {
            bbbv: sample(|traits| traits.bbbv),
            ring_percent: sample(|traits| traits.ring_percent),
            interior_percent: sample(|traits| traits.interior_percent),
        }
    }

    fn print(&self, level: Level, source: &str, random: Option<&Self>) {
        let mean = |of: &Sample| format!("{:.2} ± {:.2}", of.mean(), of.standard_error());
        row(&[
            level.to_string(),
            source.into(),
            self.bbbv.count().to_string(),
            mean(&self.bbbv),
            mean(&self.ring_percent),
            mean(&self.interior_percent),
            random.map_or(ABSENT.into(), |random| shift(&self.bbbv, &random.bbbv)),
            random.map_or(ABSENT.into(), |random| shift(&self.ring_percent, &random.ring_percent)),
        ]);
    }
}

/// The change in the mean, as a share of the reference.
fn shift(sample: &Sample, reference: &Sample) -> String {
    let percent = 100.0 / reference.mean();
    let error = sample.standard_error().hypot(reference.standard_error());
    format!("{:+.1}% ± {:.1}", (sample.mean() - reference.mean()) * percent, error * percent)
}
