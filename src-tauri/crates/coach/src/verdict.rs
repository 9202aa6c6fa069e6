use clearwater_board::{Cell, Move, Status, Tile};
use clearwater_replay::{Playback, Recording};
use clearwater_solver::Guess;
use serde::Serialize;
use ts_rs::TS;

use crate::{Class, Coach, Proof};

/// Why a game was lost. Proofs are of the position before the fatal move.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Verdict {
    ProvableMine {
        cell: Cell,
        proof: Option<Proof>,
    },
    /// `proof` shows that the flag was safe, or else that the chord held a mine.
    WrongFlag {
        cell: Cell,
        flags: Vec<Cell>,
        proof: Option<Proof>,
    },
    /// `proof` shows a cell that was safe.
    NeedlessGuess {
        cell: Cell,
        risk: f64,
        proof: Option<Proof>,
    },
    /// `best` is `None` for a 50/50 that nothing could ever resolve.
    ForcedGuess {
        cell: Cell,
        risk: f64,
        best: Option<Guess>,
    },
    /// The position was past the solver's limit.
    Unknown {
        cell: Cell,
    },
}

impl Coach {
    /// `None` unless the game was lost.
    pub fn verdict(&mut self, recording: &Recording) -> Option<Verdict> {
        let mut playback = Playback::new(recording);
        let fatal =
            playback.by_ref().last().filter(|_| playback.game().status() == Status::Lost)?;
        let (made, cell) = (fatal.turn?.made, playback.game().struck()[0]);
        let before = Playback::before(recording, fatal.index);
        let view = before.game().view();
        let (class, risk) = self.judge(view, made, &mut None);
        let is_flip =
            class == Class::ForcedGuess && matches!(self.solver.coin_flip(view, cell), Ok(Some(_)));
        Some(match (made, class) {
            _ if is_flip => Verdict::ForcedGuess { cell, risk, best: None },
            (_, Class::ForcedGuess) => Verdict::ForcedGuess {
                cell,
                risk,
                best: self.solver.best_guess(view).ok().flatten().or(Some(Guess { cell, risk })),
            },
            (Move::Chord(clue), _) => {
                let is_wrong =
                    |&near: &Cell| view.tile(near) == Tile::Flag && !recording.layout.is_mine(near);
                let flags: Vec<_> = view.size().neighbours(clue).filter(is_wrong).collect();
                let proof = flags
                    .iter()
                    .chain([&cell])
                    .find_map(|&about| self.proof(view, about, Some(about)));
                Verdict::WrongFlag { cell, flags, proof }
            }
            (_, Class::Blunder) => {
                Verdict::ProvableMine { cell, proof: self.proof(view, cell, Some(cell)) }
            }
            (_, Class::NeedlessGuess) => {
                Verdict::NeedlessGuess { cell, risk, proof: self.proof(view, cell, None) }
            }
            (_, Class::Deduced | Class::Unknown) => Verdict::Unknown { cell },
        })
    }
}
