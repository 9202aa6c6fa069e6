use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardError, Size};

/// A board of two cells or more, with a number of mines that leaves one safe.
/// Written `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "UncheckedLevel")]
pub struct Level {
    width: u16,
    height: u16,
    mines: u32,
}

#[derive(Deserialize)]
struct UncheckedLevel {
    width: u64,
    height: u64,
    mines: u64,
}

impl Level {
    pub const BEGINNER: Self = Self { width: 9, height: 9, mines: 10 };
    pub const INTERMEDIATE: Self = Self { width: 16, height: 16, mines: 40 };
    pub const EXPERT: Self = Self { width: 30, height: 16, mines: 99 };

    pub fn new(size: Size, mines: u64) -> Result<Self, BoardError> {
        let max = size.area() - 1;
        if max == 0 {
            return Err(BoardError::SingleCell);
        }
        if mines > u64::from(max) {
            return Err(BoardError::Mines { mines, max });
        }
        Ok(Self { width: size.width(), height: size.height(), mines: mines as u32 })
    }

    pub fn size(self) -> Size {
        Size::new(self.width.into(), self.height.into()).expect("a level is made from a size")
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    pub fn safe_cells(self) -> u32 {
        self.size().area() - self.mines
    }
}

impl TryFrom<UncheckedLevel> for Level {
    type Error = BoardError;

    fn try_from(level: UncheckedLevel) -> Result<Self, BoardError> {
        Self::new(Size::new(level.width, level.height)?, level.mines)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.size(), self.mines)
    }
}

impl FromStr for Level {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let read = || {
            let (size, mines) = text.split_once('/')?;
            let (width, height) = size.split_once(['x', 'X', '×'])?;
            let number = |digits: &str| digits.trim().parse().ok();
            Some(UncheckedLevel {
                width: number(width)?,
                height: number(height)?,
                mines: number(mines)?,
            })
        };
        read().ok_or_else(|| BoardError::LevelSyntax(text.into()))?.try_into()
    }
}
