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
    OneThreeOneCorner,
    OneTwoOneCorner,
    OneTwoTwoCorner,
    TwoTwoTwoCorner,
    /// A clue whose cells are shared out between two others that need as many mines as it does.
    Split,
    Chain,
    Counting,
}

impl Pattern {
    pub const ALL: [Self; 17] = [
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
        Self::OneThreeOneCorner,
        Self::OneTwoOneCorner,
        Self::OneTwoTwoCorner,
        Self::TwoTwoTwoCorner,
        Self::Split,
        Self::Chain,
        Self::Counting,
    ];

    /// The pattern whose lesson comes after this one's.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The numbers in its name.
    pub fn numbers(self) -> &'static [u8] {
        match self {
            Self::OneOne | Self::OneOneCorner => &[1, 1],
            Self::OneTwo | Self::OneTwoCorner => &[1, 2],
            Self::OneTwoOne | Self::OneTwoOneCorner => &[1, 2, 1],
            Self::OneThreeOneCorner => &[1, 3, 1],
            Self::OneTwoTwoCorner => &[1, 2, 2],
            Self::TwoTwoTwoCorner => &[2, 2, 2],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
            _ => &[],
        }
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::Corner | Self::Single => Grade::Basic,
            Self::OneThreeOneCorner
            | Self::OneTwoOneCorner
            | Self::OneTwoTwoCorner
            | Self::TwoTwoTwoCorner
            | Self::Split
            | Self::Chain => Grade::Chains,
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
        Grade::Basic if is_plain(view) && steps.len() <= 2 && is_corner(&steps[0]) => {
            (Pattern::Corner, false)
        }
        Grade::Basic => (Pattern::Single, false),
        Grade::Counting => (Pattern::Counting, false),
        Grade::Pairs | Grade::Chains => match placement(view, grade, steps, given) {
            Some(placement) => (placement.pattern, placement.is_reduced),
            None if grade == Grade::Pairs => (Pattern::Overlap, false),
            None => (Pattern::Chain, false),
        },
    }
}

/// Where a named pattern lies, on the board and in its proof.
pub(crate) struct Placement {
    pub pattern: Pattern,
    pub is_reduced: bool,
    /// From one end to the other.
    pub clues: Vec<Cell>,
    pub first_step: usize,
}

pub(crate) fn placement(
    view: &View,
    grade: Grade,
    steps: &[Step],
    given: &[Cell],
) -> Option<Placement> {
    match grade {
        Grade::Pairs => is_plain(view).then(|| of_last_pair(view, steps, given))?,
        Grade::Chains => of_three(view, steps, given),
        Grade::Basic | Grade::Counting => None,
    }
}

/// The board as it stood after some steps.
pub(crate) struct Known<'a> {
    pub view: &'a View,
    pub steps: &'a [Step],
    pub given: &'a [Cell],
}

impl Known<'_> {
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.given.contains(&cell) || self.steps.iter().any(|step| step.mines.contains(&cell))
    }

    pub fn is_safe(&self, cell: Cell) -> bool {
        self.steps.iter().any(|step| step.safe.contains(&cell))
    }

    pub fn undecided(&self, clue: Cell) -> Vec<Cell> {
        let around = self.view.board().neighbours(clue);
        around
            .filter(|&it| {
                self.view.tile(it).clue().is_none() && !self.is_mine(it) && !self.is_safe(it)
            })
            .collect()
    }

    pub fn need(&self, clue: Cell) -> Option<u8> {
        let mines = self.view.board().neighbours(clue).filter(|&cell| self.is_mine(cell));
        self.view.tile(clue).clue()?.checked_sub(mines.count() as u8)
    }

    pub fn shared(&self, a: Cell, b: Cell) -> Vec<Cell> {
        self.undecided(a).into_iter().filter(|&cell| self.view.board().counts(b, cell)).collect()
    }

    fn is_reduced(&self, clues: &[Cell]) -> bool {
        clues.iter().any(|&clue| self.need(clue) != self.view.tile(clue).clue())
    }
}

fn of_last_pair(view: &View, steps: &[Step], given: &[Cell]) -> Option<Placement> {
    // A pair's pages all read the same two clues, on them or on the page of limits before.
    let clues_at = |at: usize| {
        let limits = steps[..at].last().filter(|step| step.reason == Reason::Limits);
        [&steps[at].clues[..], limits.map_or(&[], |step| &step.clues)].concat()
    };
    let is_sum = |at: &usize| matches!(steps[*at].reason, Reason::Sum { .. });
    let last = (0..steps.len()).rfind(is_sum)?;
    let &[subject, source] = &clues_at(last)[..] else { return None };
    let is_of_pair = |at: &usize| is_sum(at) && clues_at(*at) == [source, subject];
    let first = last.checked_sub(1).filter(is_of_pair).unwrap_or(last);
    let known = Known { view, steps: &steps[..first], given };
    let (fewer, more) =
        if steps[last].safe.is_empty() { (source, subject) } else { (subject, source) };

    let (dx, dy) = (i32::from(more.x) - i32::from(fewer.x), i32::from(more.y) - i32::from(fewer.y));
    let cells = [known.undecided(fewer), known.undecided(more)].concat();
    let flanks = matches!(known.shared(fewer, more)[..], [a, b]
        if a.distance(b) == 2 && a.x + b.x == 2 * fewer.x && a.y + b.y == 2 * fewer.y);
    let along = |places: i32| {
        view.size().cell(i32::from(more.x) + places * dx, i32::from(more.y) + places * dy)
    };
    // The clues further along the same wall, as far as they have no other cells.
    let further = |places: i32| {
        let clue = along(places)?;
        known.need(clue).filter(|_| is_straight(&[&cells[..], &known.undecided(clue)].concat()))
    };
    let pattern = match ([known.need(fewer)?, known.need(more)?], is_straight(&cells)) {
        _ if dx.abs() + dy.abs() != 1 => return None,
        ([1, 1], _) if flanks => Pattern::Hole,
        ([1, 1], true) => Pattern::OneOne,
        ([1, 1], false) => Pattern::OneOneCorner,
        ([1, 2], true) if further(1) == Some(1) => Pattern::OneTwoOne,
        ([1, 2], true) if (further(1), further(2)) == (Some(2), Some(1)) => Pattern::OneTwoTwoOne,
        ([1, 2], true) => Pattern::OneTwo,
        ([1, 2], false) => Pattern::OneTwoCorner,
        _ => return None,
    };
    let clues: Vec<_> = (-1..).map_while(along).take(pattern.numbers().len().max(2)).collect();
    Some(Placement { pattern, is_reduced: known.is_reduced(&clues), clues, first_step: first })
}

/// Three numbers, of which the middle one shares cells with each of the others.
fn of_three(view: &View, steps: &[Step], given: &[Cell]) -> Option<Placement> {
    let plain =
        steps.iter().take_while(|step| matches!(step.reason, Reason::Full | Reason::Satisfied));
    let (plain, hard) = steps.split_at(plain.count());
    let known = Known { view, steps: plain, given };
    let mut clues: Vec<_> = hard.iter().flat_map(|step| step.clues.clone()).collect();
    clues.sort_unstable_by_key(|cell| (cell.y, cell.x));
    clues.dedup();
    let &[a, b, c] = &clues[..] else { return None };
    let name = |[end, middle, other]: [Cell; 3]| {
        let (left, right) = (known.shared(middle, end), known.shared(middle, other));
        if left.is_empty() || right.is_empty() || left.iter().any(|cell| right.contains(cell)) {
            return None;
        }
        let (ends, need) = ([known.need(end)?, known.need(other)?], known.need(middle)?);
        let numbers = [ends[0].min(ends[1]), need, ends[0].max(ends[1])];
        // In a corner the middle number has one cell of its own, which points away from both.
        let has_own_cell = known.undecided(middle).len() > left.len() + right.len();
        let is_corner = is_plain(view)
            && has_own_cell
            && end.x != other.x
            && end.y != other.y
            && [end, other].iter().all(|it| it.x.abs_diff(middle.x) + it.y.abs_diff(middle.y) == 1);
        match numbers {
            [1, 3, 1] if is_corner => Some(Pattern::OneThreeOneCorner),
            [2, 2, 2] if is_corner => Some(Pattern::TwoTwoTwoCorner),
            [1, 2, 1] if is_corner => Some(Pattern::OneTwoOneCorner),
            [1, 2, 2] if is_corner => Some(Pattern::OneTwoTwoCorner),
            _ if ends[0] + ends[1] == need && !has_own_cell => Some(Pattern::Split),
            _ => None,
        }
    };
    let mut orders = [[b, a, c], [a, b, c], [a, c, b]].into_iter();
    let (pattern, clues) = orders.find_map(|order| Some((name(order)?, order.to_vec())))?;
    Some(Placement {
        pattern,
        is_reduced: known.is_reduced(&clues),
        clues,
        first_step: plain.len(),
    })
}

/// Walls and corners are found only on plain squares.
fn is_plain(view: &View) -> bool {
    view.board().mesh().is_none()
}

fn is_straight(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.x == cells[0].x) || cells.iter().all(|cell| cell.y == cells[0].y)
}
