use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Shape, Size};

/// Why some numbers or text do not describe a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum BoardError {
    #[error("the width must be from 1 to {max}, not {width}")]
    Width { width: u64, max: u16 },
    #[error("the height must be from 1 to {max}, not {height}")]
    Height { height: u64, max: u16 },
    #[error("a board needs at least 2 cells")]
    SingleCell,
    #[error("the number of mines must be from 0 to {max}, not {mines}")]
    Mines { mines: u64, max: u32 },
    #[error("`{0}` is not a board; write width, height and mines as in 30x16/99")]
    LevelSyntax(String),
    #[error("`{0}` is not a shape; choose from {all}", all = Shape::list(false))]
    UnknownShape(String),
    #[error("a board of {0} cannot wrap; only these can: {all}", all = Shape::list(true))]
    CannotWrap(String),
    #[error("`{0}` is not a cell; write column and row, counted from 0, as in 3,4")]
    CellSyntax(String),
    #[error("cell {cell} is off the {size} board; columns and rows count from 0")]
    OffBoard { cell: Cell, size: Size },
    #[error("row {row} has {length} cells, but the first has {width}")]
    RaggedRow { row: usize, length: usize, width: usize },
    #[error("cell {cell} is `{symbol}`; expected {expected}")]
    Symbol {
        cell: Cell,
        symbol: char,
        /// In English, so only for the command line.
        #[serde(skip)]
        expected: &'static str,
    },
}
