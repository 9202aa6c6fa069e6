//! The names that players have for proofs.

use clearwater_board::{Cell, View};
use clearwater_generator::Grade;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Reason, Step};

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pattern {
    /// A 1 that touches one covered cell, by its corner.
    Corner,
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// A clue inside a wall, whose mine lies to one side of it.
    Hole,
    OneOneCorner,
    OneTwoCorner,
    /// Any other two clues.
    Overlap,
    Chain,
    Counting,
}

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::Corner,
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::OneOneCorner,
        Self::OneTwoCorner,
        Self::Overlap,
        Self::Chain,
        Self::Counting,
    ];

    /// The pattern whose lesson comes after this one's.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::Corner | Self::Single => Grade::Basic,
            Self::Chain => Grade::Chains,
            Self::Counting => Grade::Counting,
            _ => Grade::Pairs,
        }
    }
}

/// The pattern of the hardest step, and whether it is in reduced form.
pub(crate) fn of(view: &View, grade: Grade, steps: &[Step], given: &[Cell]) -> (Pattern, bool) {
    let is_corner = |step: &Step| {
        matches!((&step.clues[..], &step.mines[..]), ([clue], [mine])
            if view.tile(*clue).clue() == Some(1) && clue.x != mine.x && clue.y != mine.y)
    };
    match grade {
        Grade::Basic if steps.len() <= 2 && is_corner(&steps[0]) => (Pattern::Corner, false),
        Grade::Basic => (Pattern::Single, false),
        Grade::Chains => (Pattern::Chain, false),
        Grade::Counting => (Pattern::Counting, false),
        Grade::Pairs => {
            let of_pair = |step: &Step| match &step.reason {
                Reason::Pair { needs, shared } => {
                    Some(Shape { view, step, given }.name(*needs, shared))
                }
                _ => None,
            };
            steps.iter().rev().find_map(of_pair).unwrap_or((Pattern::Overlap, false))
        }
    }
}

/// The board as it stood before a step of two clues.
struct Shape<'a> {
    view: &'a View,
    step: &'a Step,
    given: &'a [Cell],
}

impl Shape<'_> {
    fn name(&self, needs: [u8; 2], shared: &[Cell]) -> (Pattern, bool) {
        let (fewer, more) = (self.step.clues[0], self.step.clues[1]);
        let (dx, dy) =
            (i32::from(more.x) - i32::from(fewer.x), i32::from(more.y) - i32::from(fewer.y));
        let cells = [shared, &self.step.safe, &self.step.mines].concat();
        let flanks = matches!(shared, [a, b] if a.distance(*b) == 2 && a.x + b.x == 2 * fewer.x && a.y + b.y == 2 * fewer.y);
        // The clues further along the same wall, as far as they have no other cells.
        let further = |places: i32| {
            let clue = self
                .view
                .size()
                .cell(i32::from(more.x) + places * dx, i32::from(more.y) + places * dy)?;
            let around = self.view.size().neighbours(clue);
            let need = self
                .view
                .tile(clue)
                .clue()?
                .checked_sub(around.clone().filter(|&cell| self.is_mine(cell)).count() as u8)?;
            let undecided =
                around.filter(|&cell| self.view.tile(cell).clue().is_none() && !self.is_mine(cell));
            is_straight(&undecided.chain(cells.iter().copied()).collect::<Vec<_>>()).then_some(need)
        };
        let pattern = match (needs, is_straight(&cells)) {
            _ if dx.abs() + dy.abs() != 1 => Pattern::Overlap,
            ([1, 1], _) if flanks => Pattern::Hole,
            ([1, 1], true) => Pattern::OneOne,
            ([1, 1], false) => Pattern::OneOneCorner,
            ([1, 2], true) if further(1) == Some(1) => Pattern::OneTwoOne,
            ([1, 2], true) if (further(1), further(2)) == (Some(2), Some(1)) => {
                Pattern::OneTwoTwoOne
            }
            ([1, 2], true) => Pattern::OneTwo,
            ([1, 2], false) => Pattern::OneTwoCorner,
            _ => Pattern::Overlap,
        };
        (pattern, pattern != Pattern::Overlap && !self.step.known_mines.is_empty())
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.step.known_mines.contains(&cell) || self.given.contains(&cell)
    }
}

fn is_straight(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.x == cells[0].x) || cells.iter().all(|cell| cell.y == cells[0].y)
}
