//! Questions for the coach.

use clearwater_board::{Cell, Level, Status};
use clearwater_coach::{Ask, Coach, Hint, Review, StartRule, Verdict, demonstration};
use clearwater_play::{Practice, SavedGame};
use clearwater_solver::Solver;
use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::{Content, Flow};
use crate::{events::GameId, reply::Reply};

/// The computer would be at a larger board for longer than anyone would watch.
const MOST_CELLS_DEMONSTRATED: u32 = 2500;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HintAnswer {
    /// Nothing is open, and the mines wait for the first click.
    AnyStart,
    /// Nothing is open, and this cell is safe.
    Anchor {
        cell: Cell,
    },
    Hint {
        hint: Hint,
    },
}

impl Flow {
    pub(crate) fn hint(
        &mut self,
        game: GameId,
        index: Option<usize>,
        ask: Ask,
        reply: Reply<Option<HintAnswer>>,
    ) {
        if game != self.id || !self.can_ask_coach() {
            return reply.answer(None);
        }
        if let Some(answer) = self.advice_on_starting() {
            return reply.answer(Some(answer));
        }
        let view = self.admit_view(Practice::Hint, game, index);
        let exercise = self.lesson().map(|lesson| lesson.exercise().clone());
        self.spawn_only(move || {
            let hint = view.map(|view| match exercise {
                Some(exercise) => exercise.hint(ask),
                None => Coach::default().hint(&view, ask),
            });
            let hint = hint.transpose();
            reply.settle(hint.map(|hint| hint.map(|hint| HintAnswer::Hint { hint })));
        });
    }

    fn advice_on_starting(&self) -> Option<HintAnswer> {
        if let Some(lesson) = self.lesson() {
            return lesson.exercise().start().map(|cell| HintAnswer::Anchor { cell });
        }
        let play = self.play().filter(|play| play.game().status() == Status::Ready)?;
        let anchor = play.start().map(|cell| HintAnswer::Anchor { cell });
        if play.has_mines() { anchor } else { Some(HintAnswer::AnyStart) }
    }

    pub(crate) fn odds(
        &mut self,
        game: GameId,
        index: Option<usize>,
        reply: Reply<Option<String>>,
    ) {
        let view =
            self.can_ask_coach().then(|| self.admit_view(Practice::Hint, game, index)).flatten();
        let symbol = |&p: &f64| {
            let percent = match p {
                0.0 | 1.0 => p * 100.0,
                _ => (p * 100.0).round().clamp(1.0, 99.0),
            };
            char::from(b' ' + percent as u8)
        };
        self.spawn_only(move || {
            let odds = view.map(|view| Solver::default().probabilities(&view)).transpose();
            reply.settle(
                odds.map(|odds| odds.map(|odds| odds.values().iter().map(symbol).collect())),
            );
        });
    }

    pub(crate) fn verdict(&mut self, game: GameId, reply: Reply<Option<Verdict>>) {
        self.study(game, reply, |saved| Coach::default().verdict(&saved.recording));
    }

    pub(crate) fn review(&mut self, game: GameId, reply: Reply<Option<Review>>) {
        self.study(game, reply, |saved| Some(Coach::default().review(&saved.recording)));
    }

    /// Answers a question about a finished game.
    pub(super) fn study<T: Serialize + 'static>(
        &mut self,
        game: GameId,
        reply: Reply<Option<T>>,
        work: impl FnOnce(&SavedGame) -> Option<T> + Send + 'static,
    ) {
        let saved = self.admit_finished(game);
        self.spawn_only(move || reply.answer(saved.as_deref().and_then(work)));
    }

    pub(crate) fn demonstrate(&mut self) {
        let level = self.next_variant().level;
        let level =
            if level.size().area() > MOST_CELLS_DEMONSTRATED { Level::EXPERT } else { level };
        let (layout, start) = StartRule::Modern.deal(level, self.rng.next_u64());
        self.prepare(
            move || SavedGame::of_recording(demonstration(layout, start)).expect("it has a level"),
            |flow, saved| flow.open(Content::Replay(saved.into())),
        );
    }
}
