//! Classes every move of a game by what could be known when it was made.

use clearwater_board::{Cell, Grid, Move, Status, View};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::{Assumption, Certainty, SolveError};
use serde::Serialize;
use ts_rs::TS;

use crate::{Coach, Proof, Verdict};

const HESITATIONS: usize = 3;
const SHORTEST_HESITATION_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    Deduced,
    /// No cell was certainly safe, or it was a 50/50 that nothing could ever resolve.
    ForcedGuess,
    NeedlessGuess,
    /// It opened a certain mine.
    Blunder,
    /// The position was past the solver's limit.
    Unknown,
}

/// A move that opened cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Judged {
    /// The event's place in the recording.
    pub index: usize,
    /// On the game's clock.
    pub ms: u32,
    pub cell: Cell,
    pub class: Class,
    /// The chance that it would hit a mine.
    pub risk: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hesitation {
    /// The event that ended it, and when that was.
    pub index: usize,
    pub ms: u32,
    pub length_ms: u32,
    /// The easiest move that was there, if any was safe.
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The first click is left out, unless it hit a mine.
    pub moves: Vec<Judged>,
    /// The chance of surviving all the guesses taken.
    pub survival: f64,
    /// The longest first.
    pub hesitations: Vec<Hesitation>,
    /// Clicks that neither opened a cell nor first flagged a mine.
    pub wasted_clicks: u32,
    pub verdict: Option<Verdict>,
}

impl Coach {
    pub fn review(&mut self, recording: &Recording) -> Review {
        let mut playback = Playback::new(recording);
        let mut before = playback.game().view().clone();
        let (mut moves, mut waits, mut wasted_clicks) = (Vec::new(), Vec::new(), 0);
        let (mut certainties, mut last_move) = (None, None);
        while let Some(step) = playback.next() {
            let (game, ms) = (playback.game(), playback.time_ms());
            let is_fatal = game.status() == Status::Lost;
            wasted_clicks += u32::from(step.is_click && !step.is_effective && !is_fatal);
            let Some(turn) = step.turn else { continue };
            let cell = turn.made.cell();
            if is_fatal || (turn.change.opened > 0 && last_move.is_some()) {
                let (class, risk) = self.judge(&before, turn.made, &mut certainties);
                moves.push(Judged { index: step.index, ms, cell, class, risk });
            }
            if (step.is_effective || is_fatal) && playback.start_ms().is_some() {
                waits.extend(
                    last_move
                        .replace((ms, cell))
                        .map(|(then, near)| (ms - then, ms, step.index, near)),
                );
            }
            for cell in turn.change.area.into_iter().flat_map(|area| area.cells()) {
                before.set_tile(cell, game.view().tile(cell));
            }
        }
        waits.retain(|wait| wait.0 >= SHORTEST_HESITATION_MS);
        waits.sort_by_key(|wait| std::cmp::Reverse(wait.0));
        let hesitations =
            waits.into_iter().take(HESITATIONS).map(|(length_ms, ms, index, near)| {
                let proof =
                    self.proof(Playback::before(recording, index).game().view(), near, None);
                Hesitation { index, ms, length_ms, proof }
            });
        let guesses =
            moves.iter().filter(|it| matches!(it.class, Class::ForcedGuess | Class::NeedlessGuess));
        Review {
            survival: guesses.map(|guess| 1.0 - guess.risk).product(),
            hesitations: hesitations.collect(),
            verdict: self.verdict(recording),
            moves,
            wasted_clicks,
        }
    }

    /// What was once certainly safe stays so, which lets `certainties` serve for many moves.
    pub(crate) fn judge(
        &mut self,
        view: &View,
        made: Move,
        certainties: &mut Option<Grid<Certainty>>,
    ) -> (Class, f64) {
        let targets = match made {
            Move::Chord(cell) => view.chord_targets(cell),
            _ => vec![made.cell()],
        };
        let is_deduced =
            |known: &Grid<Certainty>| targets.iter().all(|&cell| known[cell] == Certainty::Safe);
        if !certainties.as_ref().is_some_and(is_deduced) {
            *certainties = self.solver.certainties(view).ok();
        }
        match certainties {
            Some(known) if is_deduced(known) => (Class::Deduced, 0.0),
            Some(known) => self.judge_risk(view, &targets, known).unwrap_or((Class::Unknown, 0.0)),
            None => (Class::Unknown, 0.0),
        }
    }

    fn judge_risk(
        &mut self,
        view: &View,
        targets: &[Cell],
        known: &Grid<Certainty>,
    ) -> Result<(Class, f64), SolveError> {
        let (mut assumed, mut safety) = (Vec::new(), 1.0);
        for &cell in targets.iter().filter(|&&cell| known[cell] != Certainty::Safe) {
            let risk = self.solver.analyse(view, &assumed)?.probabilities()?[cell];
            if risk == 1.0 {
                return Ok((Class::Blunder, 1.0));
            }
            safety *= 1.0 - risk;
            assumed.push(Assumption { cell, is_mine: false });
        }
        let is_forced = !known.values().contains(&Certainty::Safe)
            || self
                .solver
                .coin_flip(view, assumed[0].cell)?
                .is_some_and(|flip| assumed.iter().all(|it| flip.contains(&it.cell)));
        Ok((if is_forced { Class::ForcedGuess } else { Class::NeedlessGuess }, 1.0 - safety))
    }
}
