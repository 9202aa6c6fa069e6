use clearwater_board::Cell;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum SolveError {
    #[error("the position is impossible: {0}")]
    Impossible(Contradiction),
    /// The position is past a work limit, or the work was stopped. No estimate is given in place of the exact answer.
    #[error("the position is too tangled to solve exactly within the work limit")]
    TooComplex,
}

// Not `#[from]`, which makes it a source too, so that a report would give it twice.
impl From<Contradiction> for SolveError {
    fn from(cause: Contradiction) -> Self {
        Self::Impossible(cause)
    }
}

/// Why no layout agrees with a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Contradiction {
    #[error("the clue at {0} has more mines around it than its number")]
    TooManyMines(Cell),
    #[error("the clue at {0} has too little room left for its mines")]
    TooLittleRoom(Cell),
    #[error("the clue at {0} cannot be met together with the clues linked to it")]
    Clues(Cell),
    /// Clues that cannot all be met, in reading order.
    #[error("the clues at {} cannot be met together", list(.0))]
    Clash(Vec<Cell>),
    #[error("the clues need at least {}, but the total is {total}", mines(*.least))]
    TotalTooLow { total: u32, least: u32 },
    #[error("there is room for at most {}, but the total is {total}", mines(*.most))]
    TotalTooHigh { total: u32, most: u32 },
    #[error("no way of meeting the clues uses exactly {}", mines(*.total))]
    TotalUnreachable { total: u32 },
}

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn mines(count: u32) -> String {
    format!("{count} {}", if count == 1 { "mine" } else { "mines" })
}
