//! Puzzles, which are played on a page of their own while any game waits.

use clearwater_board::Shape;
use clearwater_history::PuzzleMark;
use clearwater_puzzle::{
    Attempt, CellId, ClueId, Code, Difficulty, Note, Recipe, RecipeError, Slip, Step, Twist, View,
};
use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::Flow;
use crate::{
    Event, Notice,
    reply::Reply,
    state::{OpenPuzzle, PuzzleSource, Store},
};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleState {
    source: PuzzleSource,
    view: View,
    /// The best ever.
    mark: PuzzleMark,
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
        self.deal_from(Recipe::usual(rules, shape, difficulty), reply);
    }

    pub(crate) fn deal_another(&mut self, reply: Reply<Option<RecipeError>>) {
        match self.puzzle.as_ref().and_then(|open| open.recipe.clone()) {
            Some(recipe) => self.deal_from(recipe, reply),
            None => reply.answer(None),
        }
    }

    fn deal_from(&mut self, recipe: Recipe, reply: Reply<Option<RecipeError>>) {
        let code = Code { recipe, seed: self.rng.next_u32().into() };
        self.prepare_puzzle(|store| OpenPuzzle::of_code(code, store), |error| reply.answer(error));
    }

    pub(crate) fn play_puzzle(&mut self, name: String) {
        self.prepare_puzzle(move |store| OpenPuzzle::named(&name, store).ok_or(()), |_| {});
    }

    pub(crate) fn next_level(&mut self) {
        if let Some(open) = &self.puzzle
            && let PuzzleSource::Opened { number, count, .. } = open.source
            && count > 1
        {
            let (levels, index) = (open.levels.clone(), number % count);
            let open = move |store: &Store| Ok(OpenPuzzle::of_level(levels, index, store));
            self.prepare_puzzle(open, |_: Option<()>| {});
        }
    }

    /// Opens what `work` makes, unless another has been asked for since. `finish` gets its error.
    pub(super) fn prepare_puzzle<E: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<OpenPuzzle, E> + Send + 'static,
        finish: impl FnOnce(Option<E>) + Send + 'static,
    ) {
        self.puzzle_requests += 1;
        let (request, store) = (self.puzzle_requests, self.store.clone());
        self.spawn(
            move || work(&store),
            move |flow, made| {
                let opened = made.map(|puzzle| {
                    if request == flow.puzzle_requests {
                        flow.open_puzzle(puzzle);
                    }
                });
                finish(opened.err());
            },
        );
    }

    pub(super) fn open_puzzle(&mut self, puzzle: OpenPuzzle) {
        self.puzzle_requests += 1;
        self.take_up_puzzle(puzzle, true);
    }

    /// The puzzle in hand takes no command until the history has been read again.
    pub(super) fn reload_puzzle(&mut self) {
        self.store.forget_puzzles();
        self.puzzle_requests += 1;
        let Some(open) = self.puzzle.take() else { return };
        let store = self.store.clone();
        self.spawn(
            move || open.load(&store),
            |flow, open| {
                if flow.puzzle.is_none() {
                    flow.take_up_puzzle(open, false);
                }
            },
        );
    }

    fn take_up_puzzle(&mut self, puzzle: OpenPuzzle, is_new: bool) {
        if let Some(cause) = puzzle.unread.clone() {
            let file = self.store.path().display().to_string();
            self.notify(Notice::FileFailed { file, cause });
        }
        self.puzzle = Some(puzzle);
        self.publish_puzzle(is_new);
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
        self.change_puzzle(OpenPuzzle::restart);
    }

    pub(crate) fn puzzle_hint(&mut self, reply: Reply<PuzzleHint>) {
        reply.answer(match self.change_puzzle(Attempt::hint) {
            Some(Ok(Some(step))) => PuzzleHint::Step { step },
            Some(Err(_)) => PuzzleHint::TooTangled,
            Some(Ok(None)) | None => PuzzleHint::NothingCertain,
        });
    }

    fn change_puzzle<T>(&mut self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        let open = self.puzzle.as_mut()?;
        let before = open.attempt.progress().clone();
        let outcome = change(&mut open.attempt);
        if *open.attempt.progress() != before {
            open.save(&self.store, self.now.date_ms);
        }
        self.publish_puzzle(false);
        Some(outcome)
    }

    fn publish_puzzle(&mut self, is_new: bool) {
        if let Some(open) = &self.puzzle {
            let (source, view) = (open.source.clone(), open.attempt.view());
            let state = PuzzleState { source, view, mark: open.mark, is_new };
            self.emit_or_hold(Event::Puzzle(Box::new(state)));
        }
    }
}
