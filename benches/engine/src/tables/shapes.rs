//! Dealing and hints on every shape.

use anyhow::Result;
use clearwater_board::{Game, Level, Shape};
use clearwater_coach::{Advice, Ask, Coach};
use clearwater_generator::Generator;

use super::boards::deal;
use crate::{
    markdown::{ABSENT, begin_table, figure, row, time},
    peers::tatham::Tatham,
    plan::{Plan, seeds},
    sample::{Sample, during, timed},
};

const NOTE: &str = "No-guess 30x16/99 from the centre, against `sgt-mines --generate` on squares. \
    Hints are timed while following them through such boards, with no flags.";
const COLUMNS: [&str; 6] =
    ["Shape", "Deal", "Against Tatham", "Repaired", "Hint, median", "Hint, p99"];

pub fn print(plan: Plan) -> Result<()> {
    let tatham =
        Tatham::find(plan)?.map(|it| it.deal(Level::EXPERT, plan.time(3.0))).transpose()?;
    begin_table("Shapes", NOTE, &COLUMNS);
    for shape in Shape::all_with_wrapped() {
        let level = Level::EXPERT.shaped(shape)?;
        let (dealing, hints) = (deal(plan, level), hints(plan, level)?);
        let mean = dealing.seconds.mean();
        row(&[
            shape.to_string(),
            time(mean),
            tatham.as_ref().map_or(ABSENT.into(), |(_, seconds)| figure(seconds / mean, "x")),
            dealing.repaired_share(),
            time(hints.quantile(0.5)),
            time(hints.quantile(0.99)),
        ]);
    }
    Ok(())
}

fn hints(plan: Plan, level: Level) -> Result<Sample> {
    let (mut coach, mut times) = (Coach::default(), Vec::new());
    for seed in during(plan.time(1.0), seeds(plan.seed)) {
        let mut cells = vec![level.size().centre()];
        let mut game =
            Game::new(Generator::default().no_guess(level, cells[0], None, seed)?.layout);
        loop {
            cells.iter().for_each(|&cell| _ = game.open(cell));
            let ask = Ask { near: Some(cells[0]), ..Ask::default() };
            let (hint, seconds) = timed(|| coach.hint(game.view(), ask));
            let Advice::Safe(proof) = hint?.advice else { break };
            times.push(seconds);
            cells = proof.safe().to_vec();
        }
    }
    Ok(times.into_iter().collect())
}
