use clearwater_board::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A cell's place in its board's list of cells.
pub type CellId = u32;
/// A clue's place in its board's list of clues.
pub type ClueId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    #[default]
    Exact,
    AtLeast,
    AtMost,
    /// Off by exactly one.
    Liar,
    /// Exact, and the mines form at most one run in the order listed.
    Together,
    /// Exact, in two runs or more.
    Apart,
}

/// How a clue is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ClueKind")]
pub enum Kind {
    Number,
    Line,
    Quad,
    Triplet,
    Total,
    /// Any other list of cells can be shown as one too.
    #[serde(other)]
    Region,
}

impl Rule {
    pub fn is_about_runs(self) -> bool {
        matches!(self, Self::Together | Self::Apart)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PuzzleClue")]
pub struct Clue {
    /// The cell that shows it once its state is known. With none it is always shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub on: Option<CellId>,
    /// A cell listed twice counts twice. `None` is a gap that breaks a run.
    pub cells: Vec<Option<CellId>>,
    pub count: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Rule>", optional)]
    pub rule: Rule,
    /// Whether the last cell adjoins the first.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub ring: bool,
    /// For a clue that is on no cell and is not the total.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub kind: Option<Kind>,
    /// Where a line's total stands. Its cells are listed from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub at: Option<Point>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Clue {
    pub fn exact(on: Option<CellId>, cells: impl IntoIterator<Item = CellId>, count: u32) -> Self {
        Self { on, cells: cells.into_iter().map(Some).collect(), count, ..Self::default() }
    }

    pub fn counted(&self) -> impl Iterator<Item = CellId> + Clone {
        self.cells.iter().flatten().copied()
    }

    pub fn holds(&self, is_mine: impl Fn(CellId) -> bool) -> bool {
        let mines = self.counted().filter(|&cell| is_mine(cell)).count() as u32;
        match self.rule {
            Rule::Exact => mines == self.count,
            Rule::AtLeast => mines >= self.count,
            Rule::AtMost => mines <= self.count,
            Rule::Liar => mines.abs_diff(self.count) == 1,
            Rule::Together => mines == self.count && self.runs(is_mine) <= 1,
            Rule::Apart => mines == self.count && self.runs(is_mine) >= 2,
        }
    }

    /// A ring that is all mines has no start, and so counts as none.
    fn runs(&self, is_mine: impl Fn(CellId) -> bool) -> usize {
        let mines = self.cells.iter().map(|cell| cell.is_some_and(&is_mine));
        let before = [self.ring && mines.clone().next_back() == Some(true)].into_iter();
        before.chain(mines.clone()).zip(mines).filter(|&pair| pair == (false, true)).count()
    }
}
