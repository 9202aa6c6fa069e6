//! Chooses the Voyage's puzzles from many candidates, and prints `voyage.jsonl`.
//!
//! Players' progress is stored by a stage's name, so a released stage must not change.

mod islands;

use std::collections::HashSet;

use clearwater_board::{Level, Shape, Size};
use clearwater_puzzle::{Clue, Difficulty, Form, Kind, Puzzle, Recipe, Rule, Stage, Step, Twist};

use crate::islands::{ISLANDS, Island};

const CANDIDATES: u64 = 140;
const FEWEST_STEPS: usize = 4;
const STAGES: usize = 10;
/// Each stage's difficulty, and the effort that it aims at on the first island.
const CLIMB: [(Difficulty, f64); STAGES] = [
    (Difficulty::Easy, 0.0),
    (Difficulty::Easy, 16.0),
    (Difficulty::Easy, 28.0),
    (Difficulty::Easy, 40.0),
    (Difficulty::Medium, 55.0),
    (Difficulty::Medium, 75.0),
    (Difficulty::Medium, 95.0),
    (Difficulty::Hard, 125.0),
    (Difficulty::Hard, 160.0),
    (Difficulty::Hard, 220.0),
];
/// How much more effort each island asks than the one before.
const RISE: f64 = 0.04;
/// The pictures for the stages between an island's first two and its last, from the smallest.
const SMALL: [&str; 6] = ["buoy", "pool", "gem", "flag", "drop", "heart"];
const MIDDLING: [&str; 6] = ["fish", "dinghy", "moon", "ring", "shell", "bottle"];
const LARGE: [&str; 6] = ["hourglass", "jellyfish", "chest", "turtle", "crab", "key"];

struct Candidate {
    seed: u64,
    /// Each step counts by the square of the clues that it reads.
    effort: f64,
    /// The share of steps that use the island's idea, and how many kinds of step there are.
    relevance: f64,
    variety: usize,
}

fn main() {
    for (place, island) in ISLANDS.iter().enumerate() {
        let mut effort_before = 0.0;
        for (stage, (difficulty, effort)) in CLIMB.into_iter().enumerate() {
            let aim = effort * (1.0 + RISE * place as f64);
            let cost = |it: &Candidate| {
                // The first is there to teach the idea, and the others to be interesting.
                let variety = 0.05 * it.variety as f64;
                let worth = if stage == 0 { 8.0 * it.relevance } else { it.relevance + variety };
                2.0 * (it.effort - aim).abs() / aim.max(10.0) - worth
            };
            let first = (place * STAGES + stage) as u64 * CANDIDATES;
            // A picture too small to ask more than the last stage did gives way to the next.
            let mut choices = (2 * place + stage..).take(SMALL.len()).filter_map(|turn| {
                let recipe = recipe(island, turn, stage, difficulty);
                let candidates =
                    (first..first + CANDIDATES).filter_map(|seed| judge(&recipe, seed, stage == 0));
                let rising = candidates.filter(|it| it.effort > effort_before);
                Some((rising.min_by(|a, b| cost(a).total_cmp(&cost(b)))?, recipe))
            });
            let (best, recipe) = choices.next().expect("some picture lets it rise");
            let (island, number) = (island.name.into(), stage as u32 + 1);
            let chosen = Stage { island, number, recipe, seed: best.seed };
            eprintln!("{}: effort {}, relevance {:.2}", chosen.name(), best.effort, best.relevance);
            println!("{}", serde_json::to_string(&chosen).expect("plain data"));
            effort_before = best.effort;
        }
    }
}

fn recipe(island: &Island, turn: usize, stage: usize, difficulty: Difficulty) -> Recipe {
    let (shape, rules) = island.stages[stage * island.stages.len() / STAGES];
    let shape = Shape::named(shape).expect("a shape");
    let outline = match stage {
        0 | 1 => Vec::new(),
        2 | 3 => picture(SMALL[turn % SMALL.len()]),
        4 | 5 => picture(MIDDLING[turn % MIDDLING.len()]),
        6..9 => picture(LARGE[turn % LARGE.len()]),
        _ => picture(island.emblem),
    };
    let side = 4 + stage;
    let (width, height) = outline.first().map_or((side, side), |row| (row.len(), outline.len()));
    let size = Size::shaped(width as u64, height as u64, shape).expect("a size");
    let level = |mines: usize| Level::new(size, mines as u64).expect("a level");
    let recipe =
        Recipe { rules: rules.into(), level: level(1), difficulty, outline, is_paper: false };
    Recipe { level: level(recipe.usual_mines()), ..recipe }
}

fn picture(name: &str) -> Vec<String> {
    let mut pictures = include_str!("pictures.txt").split("\n\n").map(str::lines);
    let rows = pictures.find(|lines| lines.clone().next() == Some(name)).expect("a picture");
    rows.skip(1).map(String::from).collect()
}

/// An easy one must start from a cell, which shows a newcomer where to look.
fn judge(recipe: &Recipe, seed: u64, is_first: bool) -> Option<Candidate> {
    let puzzle = recipe.deal(seed).ok()?;
    let steps = puzzle.walk(*recipe.difficulty.step_sizes().end())?;
    let has_start = !puzzle.given.is_empty() || recipe.difficulty > Difficulty::Easy;
    let relevant = steps.iter().filter(|step| uses_idea(&puzzle, step)).count();
    let kinds = steps.iter().map(|step| (std::mem::discriminant(&step.reason), step.size()));
    (has_start && (!is_first || teaches(&puzzle, &steps))).then(|| Candidate {
        seed,
        effort: steps.iter().map(|step| step.size().pow(2)).sum::<usize>() as f64,
        relevance: relevant as f64 / steps.len() as f64,
        variety: kinds.collect::<HashSet<_>>().len(),
    })
}

/// Whether it has a few steps, and cannot be solved without meeting each of its rules.
fn teaches(puzzle: &Puzzle, steps: &[Step]) -> bool {
    let needs = |change: &dyn Fn(&mut Vec<Clue>)| {
        let mut form = Form::clone(puzzle);
        change(&mut form.clues);
        Puzzle::try_from(form).is_ok_and(|without| without.grade() == Ok(None))
    };
    let needs_kind = |kind| needs(&|clues| clues.retain(|clue| clue.kind != Some(kind)));
    let is_blank =
        |&cell: &u32| !puzzle.is_mine(cell) && puzzle.clues.iter().all(|it| it.on != Some(cell));
    let is_met = |rule: &Twist| match rule {
        Twist::Hidden => puzzle.given.iter().chain(&steps[0].safe).any(is_blank),
        Twist::Lines => needs_kind(Kind::Line),
        Twist::Regions => needs_kind(Kind::Region),
        Twist::Quad => needs_kind(Kind::Quad),
        Twist::Triplet => needs_kind(Kind::Triplet),
        Twist::Runs => needs(&|clues| clues.iter_mut().for_each(|clue| clue.rule = Rule::Exact)),
        // These change what every number means.
        Twist::Cross | Twist::Liar | Twist::Double => true,
    };
    steps.len() >= FEWEST_STEPS && puzzle.about.rules.iter().all(is_met)
}

fn uses_idea(puzzle: &Puzzle, step: &Step) -> bool {
    step.clues().into_iter().map(|clue| &puzzle.clues[clue as usize]).any(|clue| {
        let has_double = clue.counted().any(|cell| puzzle.about.doubles.contains(&cell));
        let is_special = clue.kind.is_some_and(|it| it != Kind::Total) || clue.rule != Rule::Exact;
        is_special
            || (clue.on.is_some() && (has_double || puzzle.about.rules.contains(&Twist::Cross)))
    })
}
