//! What there is to say of a move that was not deduced.

use clearwater_board::{Cell, Game, Move, Status, Tile, View};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::Guess;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Class, Coach, Comparison, Proof, Rules,
    judge::{risky, steps_for_a_question, targets},
};

/// Its cells and proofs are of the position before the move.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Verdict {
    #[serde(flatten)]
    pub judgement: Judgement,
    /// The mine that was struck, or else the first cell guessed.
    pub cell: Cell,
    pub chord: Option<Chord>,
    pub lost: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Chord {
    pub clue: Cell,
    pub flags: Vec<Cell>,
    /// The cells that it opened without their being proved safe.
    pub cells: Vec<Cell>,
}

/// A risk is the chance of losing, so a guess has 0 or 1 only by Fair's ruling.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Judgement {
    ProvableMine {
        proof: Option<Proof>,
    },
    /// `proof` shows that the flag was safe, or else that the chord held a mine.
    WrongFlag {
        flags: Vec<Cell>,
        proof: Option<Proof>,
    },
    /// `proof` shows a cell that was safe.
    NeedlessGuess {
        risk: f64,
        proof: Option<Proof>,
    },
    /// `best` is `None` if no other cell could have done better.
    ForcedGuess {
        risk: f64,
        best: Option<Guess>,
        comparison: Comparison,
    },
    /// The position was too tangled to judge.
    Unknown,
}

impl Coach {
    /// Why the game was lost. `None` unless it was lost to a mine.
    pub fn verdict(&mut self, rules: Rules, recording: &Recording) -> Option<Verdict> {
        let mut playback = Playback::new(recording);
        let last = playback.by_ref().take_while(|_| !self.solver.is_stopped()).last()?;
        let is_lost = playback.game().status() == Status::Lost;
        is_lost.then(|| self.verdict_on(rules, recording, last.index))?
    }

    /// On the event at `index`. `None` if it opened nothing, or only cells that were certainly safe.
    pub fn verdict_on(
        &mut self,
        rules: Rules,
        recording: &Recording,
        index: usize,
    ) -> Option<Verdict> {
        let mut playback = Playback::new(recording);
        playback.by_ref().take(index).take_while(|_| !self.solver.is_stopped()).for_each(drop);
        let before = playback.game().view().clone();
        let turn = playback.next()?.turn?;
        let has_opened = turn.change.opened > 0 || !playback.game().struck().is_empty();
        has_opened.then(|| self.study_move(rules, &before, turn.made, playback.game()).0)?
    }

    /// The verdict, class and risk of a move from `view`, which led to `after`.
    pub(crate) fn study_move(
        &mut self,
        rules: Rules,
        view: &View,
        made: Move,
        after: &Game,
    ) -> (Option<Verdict>, Class, f64) {
        let (mut cells, struck) = (targets(view, made), after.struck().first().copied());
        self.solver.allow(steps_for_a_question(view));
        let judged = self.solver.certainties(view).and_then(|certainties| {
            cells = risky(&certainties, &cells);
            self.weigh_played(rules, view, &certainties, &cells, struck.is_some())
        });
        // A position that could be judged is simple enough to explain in full.
        self.solver.allow(if judged.is_ok() { u64::MAX } else { steps_for_a_question(view) });
        let (class, risk) = judged.unwrap_or((Class::Unknown, 0.0));
        let verdict = struck.or(cells.first().copied()).map(|cell| {
            let chord = matches!(made, Move::Chord(_)).then(|| {
                let around = view.board().neighbours(made.cell());
                let flags = around.filter(|&near| view.tile(near) == Tile::Flag).collect();
                Chord { clue: made.cell(), flags, cells: cells.clone() }
            });
            // A flag that is wrong only because Fair moved the mines is no more than a guess.
            let is_ruling = class == Class::NeedlessGuess && risk == 1.0;
            let judgement = match (class, &chord) {
                (Class::ForcedGuess, _) => match self.compare(view, &cells, risk) {
                    Ok((comparison, best)) => Judgement::ForcedGuess { risk, best, comparison },
                    Err(_) => Judgement::Unknown,
                },
                (_, Some(chord)) if struck.is_some() && !is_ruling => {
                    let mut flags = chord.flags.clone();
                    flags.retain(|&flag| !after.layout().is_mine(flag));
                    let proof = flags
                        .iter()
                        .chain([&cell])
                        .find_map(|&about| self.proof(view, about, Some(about)));
                    Judgement::WrongFlag { flags, proof }
                }
                (Class::Blunder, _) => {
                    Judgement::ProvableMine { proof: self.proof(view, cell, Some(cell)) }
                }
                (Class::NeedlessGuess, _) => {
                    Judgement::NeedlessGuess { risk, proof: self.proof(view, cell, None) }
                }
                (Class::Deduced | Class::Unknown, _) => Judgement::Unknown,
            };
            Verdict { judgement, cell, chord, lost: struck.is_some() }
        });
        self.solver.allow(u64::MAX);
        (verdict, class, risk)
    }
}
