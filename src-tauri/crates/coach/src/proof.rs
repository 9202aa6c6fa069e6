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

/// One page of a proof, with all that is marked on it. What it says follows from those marks alone.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub reason: Reason,
    /// The numbers that it reads, the groups' sources included.
    pub clues: Vec<Cell>,
    /// Flagged or proved earlier. They touch its clues, unless it reads the total.
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
    /// No two share a cell.
    pub groups: Vec<Group>,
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
    /// Each group's figure follows from its source.
    Limits,
    /// The groups lie among the cells of one or two `clues`, or of the whole board if there are none,
    /// which need `need` more mines. Taking them off settles other cells, or gives the figure of
    /// `found`. A mine that touches both of two clues counts twice.
    Sum { clues: Vec<Cell>, need: u32, found: Option<Group> },
    /// One move of a proof by contradiction, which reads the total if `left` is given.
    Suppose { left: Option<u32>, link: Link },
    /// Every case has broken, so what was supposed is false.
    Refuted,
    /// Every way of meeting the clues agrees, and there are too many to walk through.
    Cases { left: Option<u32> },
}

impl Reason {
    pub fn uses_total(&self) -> bool {
        match self {
            Self::Sum { clues, .. } => clues.is_empty(),
            Self::Suppose { left, .. } | Self::Cases { left } => left.is_some(),
            _ => false,
        }
    }
}

/// Cells that are counted together.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Group {
    pub cells: Vec<Cell>,
    pub bound: Bound,
    pub mines: u32,
    /// The number that gives the figure. With none, an earlier step gave it.
    pub source: Option<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Bound {
    AtMost,
    AtLeast,
    Exactly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Source {
    pub cell: Cell,
    /// Its mines that are not yet known.
    pub need: u32,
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
