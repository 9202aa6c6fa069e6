//! Deep boards, walked by the coach's easiest hint.

use anyhow::Result;
use clearwater_board::{Cell, Game, Layout, Level, Tile};
use clearwater_coach::{Advice, Ask, Coach};
use clearwater_generator::{Generator, Grade};

use crate::{
    markdown::{begin_table, row, time},
    plan::{Plan, seeds},
    sample::{Sample, timed},
};

const NOTE: &str = "From the centre. A hard hint is one above Pairs. Quarters are of the safe cells \
    that the first click leaves. With flags, each mine that a hint proves is flagged.";
const COLUMNS: [&str; 8] = [
    "Board",
    "Deal, median",
    "Deal, most",
    "Flags",
    "Hard hints, median (least)",
    "By quarter, mean",
    "Most numbers in a hard hint (in any)",
    "Boards with a hard hint past six",
];
const BOARDS: [(&str, &str, bool); 7] = [
    ("9x9/10", "squares", false),
    ("16x16/40", "squares", false),
    ("30x16/99", "squares", false),
    ("16x16/40", "squares", true),
    ("16x16/50", "hexagons", false),
    ("16x16/30", "triangles", false),
    ("16x16/36", "penrose", false),
];

#[derive(Default)]
struct Walk {
    hard_hints: [u32; 4],
    most_numbers_if_hard: usize,
    most_numbers: usize,
}

pub fn print(plan: Plan) -> Result<()> {
    begin_table("Deep boards", NOTE, &COLUMNS);
    for (board, shape, wraps) in BOARDS {
        let level = Level::of_options(Some(board), Some(shape.parse()?), wraps)?;
        let start = level.size().centre();
        let deal = |seed| timed(|| Generator::default().deep(level, start, seed));
        let (deals, seconds): (Vec<_>, Vec<_>) =
            seeds(plan.seed).take(plan.count(40)).map(deal).unzip();
        let deals = deals.into_iter().collect::<Result<Vec<_>, _>>()?;
        let seconds = Sample::from_iter(seconds);
        for flags in [false, true] {
            let walks = deals.iter().map(|deal| walk(&deal.layout, start, flags));
            let dealing = [
                level.to_string(),
                time(seconds.quantile(0.5)),
                time(seconds.max()),
                if flags { "Yes" } else { "No" }.into(),
            ];
            row(&[dealing, figures(&walks.collect::<Result<Vec<_>>>()?)].concat());
        }
    }
    Ok(())
}

fn figures(walks: &[Walk]) -> [String; 4] {
    let sample = |figure: &dyn Fn(&Walk) -> f64| walks.iter().map(figure).collect::<Sample>();
    let hard = sample(&|walk| walk.hard_hints.iter().sum::<u32>().into());
    let quarter = |at: usize| format!("{:.1}", sample(&|walk| walk.hard_hints[at].into()).mean());
    let too_long = walks.iter().filter(|walk| walk.most_numbers_if_hard > 6).count();
    [
        format!("{} ({})", hard.quantile(0.5), hard.min()),
        [0, 1, 2, 3].map(quarter).join(", "),
        format!(
            "{} ({})",
            sample(&|walk| walk.most_numbers_if_hard as f64).max(),
            sample(&|walk| walk.most_numbers as f64).max()
        ),
        format!("{too_long} of {}", walks.len()),
    ]
}

fn walk(layout: &Layout, start: Cell, flags: bool) -> Result<Walk> {
    let (mut coach, mut game) = (Coach::default(), Game::new(layout.clone()));
    let safe_left = |game: &Game| (game.unopened() - layout.mine_count()) as usize;
    game.open(start);
    let (mut walk, safe) = (Walk::default(), safe_left(&game));
    while let Advice::Safe(proof) = coach.hint(game.view(), Ask::default())?.advice {
        let numbers = proof.clues().len();
        walk.most_numbers = walk.most_numbers.max(numbers);
        if proof.grade > Grade::Pairs {
            walk.hard_hints[(safe - safe_left(&game)) * 4 / safe] += 1;
            walk.most_numbers_if_hard = walk.most_numbers_if_hard.max(numbers);
        }
        for &mine in proof.steps.iter().flat_map(|step| &step.mines) {
            if flags && game.view().tile(mine) != Tile::Flag {
                game.mark(mine, false);
            }
        }
        proof.safe().iter().for_each(|&cell| _ = game.open(cell));
    }
    Ok(walk)
}
