//! Dealing, solving and hinting puzzles.

use std::{fs, sync::Arc};

use anyhow::Result;
use clearwater_board::{Shape, below, seeded_rng};
use clearwater_puzzle::{
    Attempt, Difficulty, Progress, Puzzle, Recipe, Stage, Twist, read_hexcells,
};

use crate::{
    markdown::{begin_table, row, time},
    plan::{Plan, level, seeds},
    sample::{Sample, during, timed},
};

const NOTE: &str = "Endless is dealt with a random shape, difficulty and set of rules. Hints and moves \
    are timed while following the hints, and slips on the first unknown cell at each turn.";
const HEXCELLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/hexcells");

pub fn print(plan: Plan) -> Result<()> {
    begin_table("Puzzles", NOTE, &["Work", "Count", "Mean", "Worst"]);
    let deals = |seconds, recipe: &dyn Fn(u64) -> Recipe| -> Result<Sample> {
        let times = during(plan.time(seconds), seeds(plan.seed)).map(|seed| {
            let (puzzle, seconds) = timed(|| recipe(seed).deal(seed));
            Ok(puzzle.map(|_| seconds)?)
        });
        times.collect()
    };
    for &rule in Twist::ALL {
        let usual = Recipe::usual(vec![rule], Shape::SQUARES, Difficulty::Medium);
        let recipe = |_| Recipe { level: level("8x8/26"), ..usual.clone() };
        print_row(&format!("Deal 8x8/26, {rule}"), &deals(0.3, &recipe)?);
    }
    print_row("Deal in Endless", &deals(4.0, &endless)?);
    let (voyage, times): (Vec<_>, Vec<_>) =
        Stage::all().iter().map(|it| timed(|| it.puzzle())).unzip();
    print_row("Deal in the Voyage", &times.into_iter().collect());
    print_play("the Voyage", voyage);

    let files = fs::read_dir(HEXCELLS).into_iter().flatten().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    let levels = texts.flat_map(|text| read_hexcells(&text)).collect::<Result<Vec<_>, _>>()?;
    if !levels.is_empty() {
        print_row(
            "Solve a Hexcells level",
            &levels.iter().map(|it| timed(|| it.grade()).1).collect(),
        );
        print_play("Hexcells", levels);
    }
    Ok(())
}

fn endless(seed: u64) -> Recipe {
    let rng = &mut seeded_rng(seed);
    // Most rules suit only squares.
    let shape = Shape::all().nth(below(rng, 18) as usize).unwrap_or_default();
    let rules = Twist::ALL.iter().copied().filter(|rule| rule.suits(shape) && below(rng, 2) == 0);
    Recipe::usual(rules.collect(), shape, Difficulty::ALL[below(rng, 3) as usize])
}

fn print_play(name: &str, puzzles: Vec<Puzzle>) {
    let (rng, mut hints, mut moves, mut slips) = (&mut seeded_rng(0), vec![], vec![], vec![]);
    for puzzle in puzzles.into_iter().map(Arc::new) {
        let mut attempt = Attempt::new(Arc::clone(&puzzle), Progress::default());
        while let (Ok(Some(step)), seconds) = timed(|| attempt.hint()) {
            hints.push(seconds);
            let unknown = attempt.view().cells.iter().position(Option::is_none).unwrap_or(0) as u32;
            slips.push(timed(|| attempt.settle(unknown, !puzzle.is_mine(unknown), rng)).1);
            moves.extend(
                step.cells().map(|it| timed(|| attempt.settle(it, puzzle.is_mine(it), rng)).1),
            );
        }
    }
    for (work, times) in [("Hint", hints), ("Move", moves), ("Slip", slips)] {
        print_row(&format!("{work} in {name}"), &times.into_iter().collect());
    }
}

fn print_row(work: &str, times: &Sample) {
    row(&[work.into(), times.count().to_string(), time(times.mean()), time(times.quantile(1.0))]);
}
