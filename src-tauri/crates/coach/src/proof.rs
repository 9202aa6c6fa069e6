use clearwater_board::Cell;
use clearwater_generator::Grade;
use serde::Serialize;
use ts_rs::TS;

use crate::Pattern;

/// A chain of steps, of which the last proves what was asked.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Proof {
    pub grade: Grade,
    pub pattern: Pattern,
    /// Whether the pattern shows only once known mines are taken off its numbers.
    pub is_reduced: bool,
    /// Whether it takes for granted a flag that could be proved.
    pub trusts_flags: bool,
    pub steps: Vec<Step>,
}

impl Proof {
    pub fn conclusion(&self) -> &Step {
        self.steps.last().expect("a proof has a step")
    }

    pub fn safe(&self) -> &[Cell] {
        &self.conclusion().safe
    }

    /// Every clue that is cited, in reading order.
    pub fn clues(&self) -> Vec<Cell> {
        let mut clues: Vec<_> = self.steps.iter().flat_map(|step| step.clues.clone()).collect();
        clues.sort_unstable_by_key(|cell| (cell.y, cell.x));
        clues.dedup();
        clues
    }
}

/// `safe` and `mines` follow from `clues` and the known cells alone, with the total if it says so.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub reason: Reason,
    pub clues: Vec<Cell>,
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reason {
    /// Each clue has just as many cells left as it needs mines.
    Full,
    /// The clue's mines are all known.
    Satisfied,
    /// The first clue can put only `needs[0]` mines in `shared`, and the second needs them all.
    Pair { needs: [u8; 2], shared: Vec<Cell> },
    /// The clues use up all `left` mines, or leave just enough to fill every other cell.
    Total { left: u32, region: Vec<Cell> },
    /// Supposing the opposite breaks a clue, or the total if `left` is given. `links` is empty if
    /// there are too many cases to walk through.
    Contradiction { left: Option<u32>, links: Vec<Link> },
}

impl Reason {
    pub fn uses_total(&self) -> bool {
        matches!(self, Self::Total { .. } | Self::Contradiction { left: Some(_), .. })
    }
}

/// One move of a proof by contradiction.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Link {
    pub kind: LinkKind,
    /// `None` for a supposition, and for the total.
    pub clue: Option<Cell>,
    /// The cells that it settles.
    pub cells: Vec<Cell>,
    /// All that is supposed so far, these cells included.
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LinkKind {
    SupposeMine,
    SupposeSafe,
    /// The first of two cases.
    TryMine,
    /// The case that is left.
    OtherwiseSafe,
    ForcesMines,
    ForcesSafe,
    TooMany,
    TooFew,
}
