//! The clue form, and the checks that make a [`Puzzle`] of it.

use std::ops::Deref;

use clearwater_board::{Layout, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{About, CellId, Clue, ClueId, Rule, Twist};

const MOST_CELLS: usize = 100_000;
const MOST_CLUES: usize = 400_000;

/// A board as it is written, which may be wrong in any way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// Each cell's outline.
    pub cells: Vec<Vec<Point>>,
    pub mines: Vec<CellId>,
    /// The cells whose state the player knows at the start.
    pub given: Vec<CellId>,
    /// Every fact that the player can come to see, the mine total included.
    pub clues: Vec<Clue>,
    #[serde(default)]
    pub about: About,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum FormError {
    #[error("`cells` must have from 1 to {MOST_CELLS} cells, not {0}")]
    CellCount(usize),
    #[error("`clues` may have at most {MOST_CLUES} clues, not {0}")]
    ClueCount(usize),
    #[error("cell {0} has an outline of fewer than 3 corners")]
    Outline(usize),
    #[error("{list} names cell {cell}, but the cells are 0 to {last}")]
    NoSuchCell { list: String, cell: CellId, last: usize },
    #[error("{list} names cell {cell} twice")]
    Repeated { list: String, cell: CellId },
    #[error("clue {0} is not true of `mines`")]
    FalseClue(usize),
}

/// A form whose ids are all cells, and whose clues are all true of its mines.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    form: Form,
    is_mine: Vec<bool>,
    is_given: Vec<bool>,
}

impl TryFrom<Form> for Puzzle {
    type Error = FormError;

    fn try_from(form: Form) -> Result<Self, FormError> {
        let count = form.cells.len();
        if !(1..=MOST_CELLS).contains(&count) {
            return Err(FormError::CellCount(count));
        }
        if form.clues.len() > MOST_CLUES {
            return Err(FormError::ClueCount(form.clues.len()));
        }
        if let Some(cell) = form.cells.iter().position(|outline| outline.len() < 3) {
            return Err(FormError::Outline(cell));
        }
        let no_such_cell = |list, cell| FormError::NoSuchCell { list, cell, last: count - 1 };
        let as_set = |list: &str, cells: &[CellId]| {
            let mut set = vec![false; count];
            for &cell in cells {
                let is_listed = set.get_mut(cell as usize);
                if std::mem::replace(
                    is_listed.ok_or_else(|| no_such_cell(list.into(), cell))?,
                    true,
                ) {
                    return Err(FormError::Repeated { list: list.into(), cell });
                }
            }
            Ok(set)
        };
        let (is_mine, is_given) =
            (as_set("`mines`", &form.mines)?, as_set("`given`", &form.given)?);
        for (number, clue) in form.clues.iter().enumerate() {
            if let Some(cell) = clue.counted().chain(clue.on).find(|&it| it as usize >= count) {
                return Err(no_such_cell(format!("clue {number}"), cell));
            }
            if !clue.holds(|cell| is_mine[cell as usize]) {
                return Err(FormError::FalseClue(number));
            }
        }
        Ok(Self { form, is_mine, is_given })
    }
}

impl Deref for Puzzle {
    type Target = Form;

    fn deref(&self) -> &Form {
        &self.form
    }
}

impl Puzzle {
    #[inline]
    pub fn is_mine(&self, cell: CellId) -> bool {
        self.is_mine[cell as usize]
    }

    /// For each cell, whether it is a mine.
    pub fn layout(&self) -> &[bool] {
        &self.is_mine
    }

    /// Names as its rules those of `rules` that it shows.
    pub(crate) fn with_rules_among(mut self, rules: &[Twist]) -> Self {
        self.form.about.rules = rules.iter().copied().filter(|&rule| self.shows(rule)).collect();
        self
    }

    pub fn is_given(&self, cell: CellId) -> bool {
        self.is_given[cell as usize]
    }

    /// The clue that is the mine total: always shown, exact, and of every cell once.
    pub fn total(&self) -> Option<ClueId> {
        self.clues.iter().position(|clue| self.is_total(clue)).map(|at| at as ClueId)
    }

    fn is_total(&self, clue: &Clue) -> bool {
        let is_whole = || {
            let mut cells: Vec<_> = clue.counted().collect();
            cells.sort_unstable();
            cells.into_iter().eq(0..self.cells.len() as CellId)
        };
        clue.on.is_none()
            && clue.rule == Rule::Exact
            && clue.cells.len() >= self.cells.len()
            && is_whole()
    }
}

/// The number of each safe cell, and then the total.
pub fn clues_of(layout: &Layout) -> Vec<Clue> {
    let size = layout.size();
    let id = |cell| size.index(cell) as CellId;
    let number = |cell| {
        let count = layout.clue(cell)?.into();
        Some(Clue::exact(Some(id(cell)), layout.board().neighbours(cell).map(id), count))
    };
    let total = Clue::exact(None, 0..size.area(), layout.mine_count());
    size.cells().filter_map(number).chain([total]).collect()
}
