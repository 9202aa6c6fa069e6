//! The time for hints and reviews.

use anyhow::Result;
use clearwater_board::{Game, Grid, Level, Tile, View, chance, seeded_rng};
use clearwater_coach::{Ask, Coach, StartRule, autoplay, demonstration};
use clearwater_solver::{Certainty, Solver};

use crate::{
    markdown::{at_most, begin_table, row, time},
    plan::{Plan, level, seeds},
    sample::{Sample, timed},
};

const NOTE: &str = "Hints are asked for before each move of fresh games with no flags, best guesses \
    included. On 1000x1000 they are asked for every 60 waves of safe moves, and whenever there is none. Each starts cold.";
const HUGE_WAVES: usize = 900;

pub fn print(plan: Plan) -> Result<()> {
    begin_table("The coach", NOTE, &["Work", "Count", "Median", "p99", "Worst", "Target"]);
    let report = |name: &str, times: Sample, (target, share, most): (&str, f64, f64)| {
        let figures = [0.5, 0.99, 1.0].map(|share| time(times.quantile(share)));
        row(&[
            &[name.into(), times.count().to_string()],
            &figures[..],
            &[at_most(target, times.quantile(share), most)],
        ]
        .concat());
    };
    let hint = |view: View| timed(|| Coach::default().hint(&view, Ask::default())).1;
    let games = |count| seeds(plan.seed).take(plan.count(count));

    let expert = games(300).flat_map(|seed| views(Level::EXPERT, seed));
    report("Hint, Expert", expert.map(hint).collect(), ("p99 16 ms", 0.99, 0.016));
    let large = games(10).flat_map(|seed| views(level("100x50/900"), seed));
    report("Hint, 100x50/900", large.map(hint).collect(), ("200 ms", 1.0, 0.2));
    report(
        "Hint, 1000x1000/160000",
        huge_views(plan.seed)?.into_iter().map(hint).collect(),
        ("200 ms", 1.0, 0.2),
    );
    let scattered = games(5).map(half_open);
    report("Hint, 1000x1000 half open", scattered.map(hint).collect(), ("100 ms", 1.0, 0.1));
    for (name, level, count, target) in [
        ("Review, Expert", Level::EXPERT, 500, ("100 ms", 1.0, 0.1)),
        ("Review, 100x50/900", level("100x50/900"), 20, ("1 s", 1.0, 1.0)),
        ("Review, 316x316/12000", level("316x316/12000"), 5, ("500 ms", 1.0, 0.5)),
    ] {
        let review = |seed| {
            let (layout, start) = StartRule::Modern.deal(level, seed);
            let recording = demonstration(layout, start);
            timed(|| Coach::default().review(&recording)).1
        };
        report(name, games(count).map(review).collect(), target);
    }
    Ok(())
}

fn views(level: Level, seed: u64) -> Vec<View> {
    let (layout, start) = StartRule::Modern.deal(level, seed);
    let (mut game, mut views) = (Game::new(layout.clone()), Vec::new());
    autoplay(&mut Solver::default(), layout, start, |cells, _| {
        for &cell in &*cells {
            if game.open(cell).opened > 0 && !game.status().is_over() {
                views.push(game.view().clone());
            }
        }
    });
    views
}

/// Half of the numbers, chosen at random.
fn half_open(seed: u64) -> View {
    let (layout, _) = StartRule::Modern.deal(level("1000x1000/160000"), seed);
    let (size, rng) = (layout.size(), &mut seeded_rng(seed));
    let tile =
        |cell| layout.clue(cell).filter(|_| chance(rng, 0.5)).map_or(Tile::Covered, Tile::Open);
    View::new(Grid::from_values(size, size.cells().map(tile).collect()), layout.mine_count())
}

fn huge_views(seed: u64) -> Result<Vec<View>> {
    let (layout, start) = StartRule::Modern.deal(level("1000x1000/160000"), seed);
    let (mut game, mut solver, mut views) = (Game::new(layout), Solver::default(), Vec::new());
    game.open(start);
    for wave in 0..HUGE_WAVES {
        let certainties = solver.certainties(game.view())?;
        let mut safe: Vec<_> = certainties
            .iter()
            .filter(|&(_, it)| it == Certainty::Safe)
            .map(|(cell, _)| cell)
            .collect();
        if wave % 60 == 0 || safe.is_empty() {
            views.push(game.view().clone());
        }
        if safe.is_empty() {
            safe.extend(
                certainties
                    .iter()
                    .find(|&(cell, it)| {
                        it == Certainty::Unknown && game.layout().clue(cell) == Some(0)
                    })
                    .map(|(cell, _)| cell),
            );
        }
        safe.into_iter().for_each(|cell| _ = game.open(cell));
    }
    Ok(views)
}
