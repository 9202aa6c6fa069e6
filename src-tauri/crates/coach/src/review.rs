//! Classes every move of a game by what could be known when it was made.

use clearwater_board::{Cell, Status, View};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::Knowledge;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Ask, Class, Coach, Proof, Rules, Verdict,
    judge::{steps_for_a_question, targets},
};

const HESITATIONS: usize = 3;
const SHORTEST_HESITATION_MS: u32 = 1000;
/// Past this many moves, the deduced ones would only paint a solid line on a timeline.
const MOST_MOVES_SHOWN: usize = 600;

/// The solver's steps for a whole game. A move may take only a share of what is left, so that a
/// tangled stretch leaves some for the rest, and always has enough for a simple position.
const STEPS_A_GAME: u64 = 2_000_000_000;
const STEPS_A_CELL: u64 = 20_000;
const SHARES: u64 = 16;
const LEAST_STEPS_A_MOVE: u64 = 500_000;

/// A move that opened cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Judged {
    /// The event's place in the recording.
    pub index: usize,
    /// On the game's clock.
    pub ms: u32,
    pub cell: Cell,
    pub class: Class,
    /// The chance that it would lose, under the game's rules.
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
    /// The position was too tangled to tell whether any was.
    pub is_undecided: bool,
}

/// How many moves are of each class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    pub deduced: u32,
    pub forced_guess: u32,
    pub needless_guess: u32,
    pub blunder: u32,
    pub unknown: u32,
}

impl Counts {
    fn of(moves: &[Judged]) -> Self {
        let count = |class| moves.iter().filter(|it| it.class == class).count() as u32;
        Self {
            deduced: count(Class::Deduced),
            forced_guess: count(Class::ForcedGuess),
            needless_guess: count(Class::NeedlessGuess),
            blunder: count(Class::Blunder),
            unknown: count(Class::Unknown),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The first click is left out, unless it hit a mine.
    pub moves: Vec<Judged>,
    pub counts: Counts,
    /// The chance of surviving all the guesses taken, leaving out those too tangled to judge.
    pub survival: f64,
    /// The longest first.
    pub hesitations: Vec<Hesitation>,
    /// Clicks that neither opened a cell nor first flagged a mine.
    pub wasted_clicks: u32,
    pub verdict: Option<Verdict>,
}

impl Review {
    /// In a long game, keeps only the first of each run of deduced or undecided moves. The last
    /// move kept before any moment thus still has the class of the last one made.
    pub fn abridged(mut self) -> Self {
        if self.moves.len() > MOST_MOVES_SHOWN {
            // The last move stays, since the verdict is about it.
            let last = self.moves.pop();
            self.moves.dedup_by(|next, first| {
                next.class == first.class && matches!(next.class, Class::Deduced | Class::Unknown)
            });
            self.moves.extend(last);
        }
        self
    }
}

/// A pause before the event at `index`, after a move at `near`.
struct Wait {
    index: usize,
    ms: u32,
    length_ms: u32,
    near: Cell,
}

impl Coach {
    /// Under the rules that the recording names.
    pub fn review(&mut self, recording: &Recording) -> Review {
        self.review_under(Rules::of(recording), recording)
    }

    pub fn review_under(&mut self, rules: Rules, recording: &Recording) -> Review {
        let mut playback = Playback::new(recording);
        let mut before = playback.game().view().clone();
        let mut knowledge = Knowledge::new(&before);
        let mut steps = STEPS_A_GAME + STEPS_A_CELL * u64::from(before.size().area());
        let (mut moves, mut waits, mut wasted_clicks) = (Vec::new(), Vec::new(), 0);
        let (mut last_move, mut verdict) = (None, None);
        while let Some(step) = playback.next().filter(|_| !self.solver.is_stopped()) {
            let (game, ms, index) = (playback.game(), playback.time_ms(), step.index);
            let is_fatal = game.status() == Status::Lost;
            wasted_clicks += u32::from(step.is_click && !step.is_effective && !is_fatal);
            let Some(turn) = step.turn else { continue };
            let cell = turn.made.cell();
            if is_fatal {
                let (found, class, risk) = self.study_move(rules, &before, turn.made, game);
                moves.push(Judged { index, ms, cell, class, risk });
                verdict = found;
            } else if turn.change.opened > 0 && last_move.is_some() {
                let cells = targets(&before, turn.made);
                let (class, risk) =
                    self.judge_next(rules, &before, &cells, &mut knowledge, &mut steps);
                moves.push(Judged { index, ms, cell, class, risk });
            }
            if (step.is_effective || is_fatal)
                && playback.start_ms().is_some()
                && let Some((then, near)) = last_move.replace((ms, cell))
                && ms - then >= SHORTEST_HESITATION_MS
            {
                waits.push(Wait { index, ms, length_ms: ms - then, near });
            }
            if let Some(area) = turn.change.area {
                area.cells().for_each(|cell| before.set_tile(cell, game.view().tile(cell)));
                knowledge.follow(&before, area.cells());
            }
        }
        drop((playback, knowledge));
        let guesses =
            moves.iter().filter(|it| matches!(it.class, Class::ForcedGuess | Class::NeedlessGuess));
        Review {
            counts: Counts::of(&moves),
            survival: guesses.map(|guess| 1.0 - guess.risk).product(),
            hesitations: self.hesitations(recording, waits),
            verdict,
            moves,
            wasted_clicks,
        }
    }

    /// Judges a move that was survived. Only one that the clues near it do not prove costs a solve
    /// of the whole board.
    fn judge_next(
        &mut self,
        rules: Rules,
        view: &View,
        cells: &[Cell],
        knowledge: &mut Knowledge,
        steps: &mut u64,
    ) -> (Class, f64) {
        let allowed = LEAST_STEPS_A_MOVE + *steps / SHARES;
        self.solver.allow(allowed);
        let judged = if cells.iter().all(|&it| knowledge.proves_safe(&mut self.solver, view, it)) {
            Ok((Class::Deduced, 0.0))
        } else {
            self.solver.certainties(view).and_then(|certainties| {
                knowledge.adopt(view, &certainties);
                self.weigh_played(rules, view, &certainties, cells, false)
            })
        };
        *steps = steps.saturating_sub(allowed - self.solver.allow(u64::MAX));
        judged.unwrap_or((Class::Unknown, 0.0))
    }

    fn hesitations(&mut self, recording: &Recording, mut waits: Vec<Wait>) -> Vec<Hesitation> {
        waits.sort_by_key(|wait| std::cmp::Reverse(wait.length_ms));
        let mut hesitations = Vec::new();
        for Wait { index, ms, length_ms, near } in waits.into_iter().take(HESITATIONS) {
            let mut playback = Playback::new(recording);
            playback.by_ref().take(index).take_while(|_| !self.solver.is_stopped()).for_each(drop);
            let view = playback.game().view();
            self.solver.allow(steps_for_a_question(view));
            let proved = self.prove(view, Ask { near: Some(near), ..Ask::default() });
            let is_undecided = proved.is_err();
            let proof = proved.ok().and_then(|(proof, _)| proof);
            hesitations.push(Hesitation { index, ms, length_ms, proof, is_undecided });
        }
        self.solver.allow(u64::MAX);
        hesitations
    }
}
