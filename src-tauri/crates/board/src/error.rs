use crate::{Cell, Size};

/// Why some numbers or text do not describe a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the width must be from 1 to {max}, not {0}", max = Size::MAX_SIDE)]
    Width(u64),
    #[error("the height must be from 1 to {max}, not {0}", max = Size::MAX_SIDE)]
    Height(u64),
    #[error("a board needs at least 2 cells")]
    SingleCell,
    #[error("the number of mines must be from 0 to {max}, not {mines}")]
    Mines { mines: u64, max: u32 },
    #[error("`{0}` is not a board; write width, height and mines as in 30x16/99")]
    LevelSyntax(String),
    #[error("`{0}` is not a cell; write column and row, counted from 0, as in 3,4")]
    CellSyntax(String),
    #[error("cell {cell} is off the {size} board; columns and rows count from 0")]
    OffBoard { cell: Cell, size: Size },
    #[error("row {row} has {length} cells, but the first has {width}")]
    RaggedRow { row: usize, length: usize, width: usize },
    #[error("cell {cell} is `{symbol}`; expected {expected}")]
    Symbol { cell: Cell, symbol: char, expected: &'static str },
}
