use clearwater_board::Cell;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum SolveError {
    #[error("the position is impossible: {0}")]
    Impossible(#[from] Contradiction),
    /// The position is past a work limit. No estimate is given in place of the exact answer.
    #[error("the position is too tangled to solve exactly within the work limit")]
    TooComplex,
}

/// Why no layout agrees with a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Contradiction {
    #[error("the clue at {0} has more mines around it than its number")]
    TooManyMines(Cell),
    #[error("the clue at {0} has too little room left for its mines")]
    TooLittleRoom(Cell),
    #[error("the clue at {0} cannot be met together with the clues linked to it")]
    Clues(Cell),
    #[error("the clues need at least {least} mines, but the total is {total}")]
    TotalTooLow { total: u32, least: u32 },
    #[error("there is room for at most {most} mines, but the total is {total}")]
    TotalTooHigh { total: u32, most: u32 },
    #[error("no way of meeting the clues uses exactly {total} mines")]
    TotalUnreachable { total: u32 },
}
