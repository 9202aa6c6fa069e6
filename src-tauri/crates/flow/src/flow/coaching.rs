//! Questions for the coach.

use clearwater_board::{Cell, Status, View};
use clearwater_coach::{
    Ask, Chance, Coach, FirstMove, Hint, Review, Rules, StartRule, Verdict, demonstration,
};
use clearwater_play::{Challenge, Mode, Practice, SavedGame};
use clearwater_solver::SolveError;
use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::{Content, Flow};
use crate::{events::GameId, levels::expert_of, reply::Reply, state::QuestionKind};

/// The computer would be at a larger board for longer than anyone would watch.
const MOST_CELLS_DEMONSTRATED: u32 = 2500;
/// Added to a percentage that is only Fair's ruling.
const RULING: u8 = 128;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HintAnswer {
    /// Nothing is open, and the mines wait for the first click.
    AnyStart,
    /// Nothing is open, and this cell is safe.
    Anchor {
        cell: Cell,
    },
    /// Nothing is open, and the mines are laid, so every cell has this risk.
    BlindStart {
        risk: f64,
    },
    /// A replay is before its first click.
    NotBegun,
    Hint {
        hint: Hint,
        is_fair: bool,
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
        if game != self.id || !self.can_ask_coach() || self.asks_before_help(game) {
            return reply.answer(None);
        }
        if let Some(answer) = self.advice_on_starting() {
            return reply.answer(Some(answer));
        }
        let Some(view) = self.admit_view(Practice::Hint, game, index) else {
            return reply.answer(None);
        };
        if matches!(self.content, Content::Replay(_)) && is_unopened(&view) {
            return reply.answer(Some(HintAnswer::NotBegun));
        }
        let exercise = self.lesson().map(|lesson| lesson.exercise().clone());
        self.consult(QuestionKind::Hint, reply, move |coach, rules| {
            let hint = match exercise {
                Some(exercise) => exercise.hint(ask)?,
                None => coach.hint_under(rules, &view, ask)?,
            };
            Ok(Some(HintAnswer::Hint { hint, is_fair: rules == Rules::Fair }))
        });
    }

    fn advice_on_starting(&self) -> Option<HintAnswer> {
        let first = self.first_move()?;
        Some(match first {
            FirstMove::SafeAnywhere => HintAnswer::AnyStart,
            FirstMove::SafeAt(cell) => HintAnswer::Anchor { cell },
            FirstMove::Blind => {
                let view = self.play()?.game().view();
                let risk = f64::from(view.mines()) / f64::from(view.size().area());
                HintAnswer::BlindStart { risk }
            }
        })
    }

    /// For a game or a lesson that waits for its first click.
    fn first_move(&self) -> Option<FirstMove> {
        if let Some(lesson) = self.lesson() {
            return lesson.exercise().start().map(FirstMove::SafeAt);
        }
        let play = self.play().filter(|play| play.game().status() == Status::Ready)?;
        let laid = play.start().map_or(FirstMove::Blind, FirstMove::SafeAt);
        Some(if play.has_mines() { laid } else { FirstMove::SafeAnywhere })
    }

    pub(crate) fn odds(
        &mut self,
        game: GameId,
        index: Option<usize>,
        reply: Reply<Option<String>>,
    ) {
        let may_ask = self.can_ask_coach() && !self.asks_before_help(game);
        let view = may_ask.then(|| self.admit_view(Practice::Hint, game, index)).flatten();
        let Some(view) = view else { return reply.answer(None) };
        let first = match &self.content {
            Content::Replay(saved) => is_unopened(&view).then(|| first_move_of(saved)),
            _ => self.first_move(),
        };
        self.consult(QuestionKind::Odds, reply, move |coach, rules| {
            let odds = match first {
                Some(first) => coach.first_odds(first, &view)?,
                None => coach.odds(rules, &view)?,
            };
            Ok(Some(odds.values().iter().copied().map(symbol).collect()))
        });
    }

    pub(crate) fn verdict(&mut self, game: GameId, reply: Reply<Option<Verdict>>) {
        let Some(saved) = self.admit_finished(game) else { return reply.answer(None) };
        self.consult(QuestionKind::Verdict, reply, move |coach, rules| {
            Ok(coach.verdict(rules, &saved.recording))
        });
    }

    pub(crate) fn verdict_on(&mut self, game: GameId, index: usize, reply: Reply<Option<Verdict>>) {
        let Some(saved) = self.admit_finished(game) else { return reply.answer(None) };
        // It takes a hint's place on the screen.
        self.consult(QuestionKind::Hint, reply, move |coach, rules| {
            Ok(coach.verdict_on(rules, &saved.recording, index))
        });
    }

    pub(crate) fn review(&mut self, game: GameId, reply: Reply<Option<Review>>) {
        let Some(saved) = self.admit_finished(game) else { return reply.answer(None) };
        self.consult(QuestionKind::Review, reply, move |coach, rules| {
            Ok(Some(coach.review_under(rules, &saved.recording).abridged()))
        });
    }

    pub(crate) fn withdraw(&mut self, game: GameId, kind: QuestionKind) {
        if game == self.id {
            self.asked.stop(kind);
        }
    }

    /// Puts a question about the board to the coach. One that is stopped gets no answer.
    fn consult<T: Serialize + 'static>(
        &mut self,
        kind: QuestionKind,
        reply: Reply<Option<T>>,
        work: impl FnOnce(&mut Coach, Rules) -> Result<Option<T>, SolveError> + Send + 'static,
    ) {
        let (stop, rules) = (self.asked.begin(kind), self.rules());
        self.spawn_only(move || {
            let answer = work(&mut Coach::until(stop.clone()), rules);
            reply.settle(if stop.is_set() { Ok(None) } else { answer });
        });
    }

    /// By the variant, since a recording of practice does not say that it was Fair.
    fn rules(&self) -> Rules {
        let variant = match &self.content {
            Content::Play(play) => Some(play.variant()),
            Content::Replay(saved) => Some(saved.variant),
            _ => None,
        };
        let is_fair = variant.is_some_and(|it| it.mode == Mode::Fair && it.mode.fits(it.level));
        if is_fair { Rules::Fair } else { Rules::Classic }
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
        let level = if level.size().area() > MOST_CELLS_DEMONSTRATED {
            expert_of(level.shape())
        } else {
            level
        };
        let (layout, start) = StartRule::Modern.deal(level, self.rng.next_u64());
        self.prepare(
            move || SavedGame::of_recording(demonstration(layout, start)).expect("it has a level"),
            |flow, saved| flow.open(Content::Replay(saved.into())),
        );
    }
}

fn is_unopened(view: &View) -> bool {
    view.tiles().values().iter().all(|tile| tile.clue().is_none())
}

/// What the player of a recorded game could count on.
fn first_move_of(saved: &SavedGame) -> FirstMove {
    let Some(start) = saved.start else { return FirstMove::Blind };
    match saved.practice {
        _ if saved.variant.challenge == Some(Challenge::Daily) => FirstMove::SafeAt(start),
        Some(Practice::Seeded) => FirstMove::SafeAt(start),
        Some(reason) if !reason.is_help() => FirstMove::Blind,
        _ => FirstMove::SafeAnywhere,
    }
}

fn symbol(chance: Chance) -> char {
    let code = match chance {
        Chance::OfMine(risk @ (0.0 | 1.0)) => (risk * 100.0) as u8,
        Chance::OfMine(risk) => (risk * 100.0).round().clamp(1.0, 99.0) as u8,
        Chance::Spared => RULING,
        Chance::Punished => RULING + 100,
    };
    char::from_u32(u32::from(b' ') + u32::from(code)).expect("it is below the surrogates")
}
