//! One step of reasoning, with all that is needed to put it in words.

use serde::Serialize;
use ts_rs::TS;

use crate::{CellId, ClueId};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PuzzleStep")]
pub struct Step {
    pub reason: Reason,
    pub safe: Vec<CellId>,
    pub mines: Vec<CellId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "PuzzleReason")]
pub enum Reason {
    OneClue {
        reading: Reading,
        effect: Effect,
    },
    /// Groups of the clue's unknown cells, no two of which share a cell, leave its other cells from
    /// `least` to `most`.
    Groups {
        reading: Reading,
        groups: Vec<Group>,
        least: u32,
        most: u32,
    },
    /// The one cell that is settled was supposed to be the opposite. The last link breaks.
    Suppose {
        links: Vec<Link>,
    },
    /// Every way of meeting these clues agrees, and there are too many to walk through.
    Cases {
        clues: Vec<ClueId>,
    },
}

/// A clue as it stands. All its figures count a cell as often as the clue does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Reading {
    pub clue: ClueId,
    /// Its known mines, and its unknown cells.
    pub found: u32,
    pub room: u32,
    /// The mines that those may hold. Both are 0 if no number will do.
    pub least: u32,
    pub most: u32,
}

/// Cells that hold from `least` to `most` mines, going by `source` alone.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PuzzleGroup")]
pub struct Group {
    pub source: Reading,
    pub cells: Vec<CellId>,
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PuzzleLink")]
pub struct Link {
    pub reading: Reading,
    pub effect: Effect,
    pub safe: Vec<CellId>,
    pub mines: Vec<CellId>,
}

/// What one clue does, given the cells that are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ClueEffect")]
pub enum Effect {
    /// It can take no more mines.
    Satisfied,
    /// It needs a mine in every unknown cell.
    Full,
    /// Its sum can be made only so, since some cells count more than once.
    Weights,
    /// Its mines can be together, or apart, only so.
    Runs,
    TooMany,
    TooFew,
    /// No sum that it allows can be made.
    WrongSum,
    WrongRuns,
}

impl Effect {
    pub fn is_broken(self) -> bool {
        matches!(self, Self::TooMany | Self::TooFew | Self::WrongSum | Self::WrongRuns)
    }
}

impl Step {
    pub(super) fn new(reason: Reason, settled: &[(CellId, bool)]) -> Self {
        let (safe, mines) = split(settled);
        Self { reason, safe, mines }
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.safe.iter().chain(&self.mines).copied()
    }

    /// Each once.
    pub fn clues(&self) -> Vec<ClueId> {
        let mut clues: Vec<_> = match &self.reason {
            Reason::OneClue { reading, .. } => vec![reading.clue],
            Reason::Groups { reading, groups, .. } => {
                groups.iter().map(|group| group.source.clue).chain([reading.clue]).collect()
            }
            Reason::Suppose { links } => links.iter().map(|link| link.reading.clue).collect(),
            Reason::Cases { clues } => clues.clone(),
        };
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// How often it reads a clue, which measures how hard it is.
    pub fn size(&self) -> usize {
        match &self.reason {
            Reason::OneClue { .. } => 1,
            Reason::Groups { groups, .. } => groups.len() + 1,
            Reason::Suppose { links } => links.len(),
            Reason::Cases { clues } => clues.len(),
        }
    }
}

/// The safe cells and the mines.
pub(super) fn split(settled: &[(CellId, bool)]) -> (Vec<CellId>, Vec<CellId>) {
    let those = |wanted| settled.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect();
    (those(false), those(true))
}
