//! The Voyage's chart, and what Endless offers. Nothing is locked: the chart only suggests.

use clearwater_board::Shape;
use clearwater_history::{HistoryError, PuzzleEntry, PuzzleMark};
use clearwater_puzzle::{Difficulty, Stage, Twist};
use serde::Serialize;
use ts_rs::TS;

use super::Flow;
use crate::{
    reply::Reply,
    state::{OpenPuzzle, PuzzleSource},
};

const MOST_UNFINISHED: usize = 4;

#[derive(Serialize, TS)]
pub struct SeaChart {
    islands: Vec<Island>,
    /// The name of the stage to go on with, until all are solved.
    next: Option<String>,
    /// Those under way that are not of the Voyage, the latest first.
    unfinished: Vec<UnfinishedPuzzle>,
    /// Why earlier progress is missing, if the history cannot be read.
    failure: Option<HistoryError>,
}

#[derive(Serialize, TS)]
pub struct Island {
    name: &'static str,
    stages: Vec<ChartStage>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChartStage {
    name: String,
    number: u32,
    rules: Vec<Twist>,
    shape: Shape,
    difficulty: Difficulty,
    mark: PuzzleMark,
    is_under_way: bool,
}

#[derive(Serialize, TS)]
pub struct UnfinishedPuzzle {
    name: String,
    source: PuzzleSource,
}

#[derive(Serialize, TS)]
pub struct EndlessShape {
    shape: Shape,
    /// Those that suit it.
    rules: Vec<Twist>,
}

impl SeaChart {
    fn of(played: &[PuzzleEntry], failure: Option<HistoryError>) -> Self {
        let island = |stages: &'static [Stage]| Island {
            name: &stages[0].island,
            stages: stages.iter().map(|stage| ChartStage::of(stage, played)).collect(),
        };
        let unfinished = played.iter().filter(|it| it.is_under_way).filter_map(|entry| {
            let source = serde_json::from_str(&entry.source).ok()?;
            let is_stage = matches!(source, PuzzleSource::Voyage { .. });
            (!is_stage).then(|| UnfinishedPuzzle { name: entry.name.clone(), source })
        });
        let last = played.iter().find_map(|entry| place_of(&entry.name));
        let islands = Stage::all().chunk_by(|one, other| one.island == other.island);
        Self {
            islands: islands.map(island).collect(),
            next: unsolved_from(last.unwrap_or(0), played).map(Stage::name),
            unfinished: unfinished.take(MOST_UNFINISHED).collect(),
            failure,
        }
    }
}

impl ChartStage {
    fn of(stage: &Stage, played: &[PuzzleEntry]) -> Self {
        let name = stage.name();
        let entry = played.iter().find(|entry| entry.name == name);
        Self {
            name,
            number: stage.number,
            rules: stage.recipe.rules.clone(),
            shape: stage.recipe.level.shape(),
            difficulty: stage.recipe.difficulty,
            mark: entry.map(|entry| entry.mark).unwrap_or_default(),
            is_under_way: entry.is_some_and(|entry| entry.is_under_way),
        }
    }
}

fn place_of(name: &str) -> Option<usize> {
    Stage::all().iter().position(|stage| stage.name() == name)
}

/// From the end it comes round to those that were passed over.
fn unsolved_from(place: usize, played: &[PuzzleEntry]) -> Option<&'static Stage> {
    let (before, after) = Stage::all().split_at(place);
    let is_unsolved = |stage: &&Stage| ChartStage::of(stage, played).mark == PuzzleMark::Unsolved;
    after.iter().chain(before).find(is_unsolved)
}

impl Flow {
    pub(crate) fn sea_chart(&mut self, reply: Reply<SeaChart>) {
        let store = self.store.clone();
        self.spawn_only(move || {
            let (played, failure) = store.puzzles();
            reply.answer(SeaChart::of(&played, failure));
        });
    }

    pub(crate) fn next_stage(&mut self, reply: Reply<bool>) {
        let place = self.puzzle.as_ref().and_then(|open| place_of(&open.name));
        self.prepare_puzzle(
            move |store| {
                let stage = unsolved_from(place.map_or(0, |it| it + 1), &store.puzzles().0);
                stage.map(|stage| OpenPuzzle::of_stage(stage, store)).ok_or(())
            },
            |failure| reply.answer(failure.is_none()),
        );
    }

    pub(crate) fn endless_shapes(&mut self, reply: Reply<Vec<EndlessShape>>) {
        let rules = |shape| Twist::ALL.iter().copied().filter(|rule| rule.suits(shape)).collect();
        reply.answer(
            Shape::all().map(|shape| EndlessShape { shape, rules: rules(shape) }).collect(),
        );
    }
}
