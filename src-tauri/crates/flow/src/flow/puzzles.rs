//! Puzzles, which are played on a page of their own while any game waits.

use clearwater_board::Shape;
use clearwater_puzzle::{
    Attempt, CellId, ClueId, Code, Difficulty, Note, Progress, Recipe, RecipeError, Slip, Step,
    Twist, View,
};
use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::Flow;
use crate::{Event, reply::Reply};

/// Where a puzzle came from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleSource {
    Endless { code: String },
}

pub struct OpenPuzzle {
    source: PuzzleSource,
    attempt: Attempt,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleState {
    source: PuzzleSource,
    view: View,
    /// It has just been opened, so the page should come up.
    is_new: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleHint {
    Step { step: Step },
    NothingCertain,
    TooTangled,
}

impl Flow {
    /// Answers with why there is none, if there is not.
    pub(crate) fn deal_puzzle(
        &mut self,
        rules: Vec<Twist>,
        shape: Shape,
        difficulty: Difficulty,
        reply: Reply<Option<RecipeError>>,
    ) {
        let recipe = Recipe::usual(rules, shape, difficulty);
        let code = Code { recipe, seed: self.rng.next_u32().into() };
        self.spawn(
            move || (code.recipe.deal(code.seed), code.to_string()),
            |flow, (dealt, code)| {
                let attempt = dealt.map(|puzzle| Attempt::new(puzzle.into(), Progress::default()));
                reply.answer(
                    attempt.map(|it| flow.open_puzzle(PuzzleSource::Endless { code }, it)).err(),
                );
            },
        );
    }

    fn open_puzzle(&mut self, source: PuzzleSource, attempt: Attempt) {
        self.puzzle = Some(OpenPuzzle { source, attempt });
        self.publish_puzzle(true);
    }

    pub(crate) fn settle_cell(&mut self, cell: CellId, mine: bool, reply: Reply<Option<Slip>>) {
        let rng = &mut clearwater_board::seeded_rng(self.rng.next_u64());
        reply.answer(self.change_puzzle(|attempt| attempt.settle(cell, mine, rng)).flatten());
    }

    pub(crate) fn finish_clue(&mut self, clue: ClueId) {
        self.change_puzzle(|attempt| attempt.finish_clue(clue));
    }

    pub(crate) fn take_note(&mut self, note: Note) {
        self.change_puzzle(|attempt| attempt.note(note));
    }

    pub(crate) fn undo_puzzle(&mut self) {
        self.change_puzzle(Attempt::undo);
    }

    pub(crate) fn redo_puzzle(&mut self) {
        self.change_puzzle(Attempt::redo);
    }

    pub(crate) fn restart_puzzle(&mut self) {
        self.change_puzzle(|it| *it = Attempt::new(it.puzzle().clone(), Progress::default()));
    }

    pub(crate) fn puzzle_hint(&mut self, reply: Reply<PuzzleHint>) {
        reply.answer(match self.change_puzzle(Attempt::hint) {
            Some(Ok(Some(step))) => PuzzleHint::Step { step },
            Some(Err(_)) => PuzzleHint::TooTangled,
            Some(Ok(None)) | None => PuzzleHint::NothingCertain,
        });
    }

    fn change_puzzle<T>(&mut self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        let outcome = change(&mut self.puzzle.as_mut()?.attempt);
        self.publish_puzzle(false);
        Some(outcome)
    }

    fn publish_puzzle(&mut self, is_new: bool) {
        if let Some(OpenPuzzle { source, attempt }) = &self.puzzle {
            let state = PuzzleState { source: source.clone(), view: attempt.view(), is_new };
            self.emit_or_hold(Event::Puzzle(Box::new(state)));
        }
    }
}
