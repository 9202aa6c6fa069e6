use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardError, Shape, Size};

/// A board of two cells or more, with a number of mines that leaves one safe.
/// Written `30x16/99`, or `30x16/99 hexagons`. Its width and height are the nominal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "UncheckedLevel")]
pub struct Level {
    width: u16,
    height: u16,
    mines: u32,
    #[serde(skip_serializing_if = "Shape::is_plain")]
    #[ts(as = "Option<Shape>", optional)]
    shape: Shape,
}

#[derive(Deserialize)]
struct UncheckedLevel {
    width: u64,
    height: u64,
    mines: u64,
    #[serde(default)]
    shape: Shape,
}

impl Level {
    pub const BEGINNER: Self = Self { width: 9, height: 9, mines: 10, shape: Shape::SQUARES };
    pub const INTERMEDIATE: Self = Self { width: 16, height: 16, mines: 40, shape: Shape::SQUARES };
    pub const EXPERT: Self = Self { width: 30, height: 16, mines: 99, shape: Shape::SQUARES };

    pub fn new(size: Size, mines: u64) -> Result<Self, BoardError> {
        let max = size.area() - 1;
        if max == 0 {
            return Err(BoardError::SingleCell);
        }
        if mines > u64::from(max) {
            return Err(BoardError::Mines { mines, max });
        }
        let (width, height) = size.nominal();
        Ok(Self { width, height, mines: mines as u32, shape: size.shape() })
    }

    /// The same figures on another shape.
    pub fn shaped(self, shape: Shape) -> Result<Self, BoardError> {
        Self::new(Size::shaped(self.width.into(), self.height.into(), shape)?, self.mines.into())
    }

    /// The level that `--board`, `--shape` and `--wrap` name. Without figures it is the shape's Beginner.
    pub fn of_options(
        board: Option<&str>,
        shape: Option<Shape>,
        wraps: bool,
    ) -> Result<Self, BoardError> {
        let shape = shape.unwrap_or_default();
        let shape = shape.wrapped(wraps || shape.wraps())?;
        match board {
            None => Ok(Self::presets(shape)[0]),
            Some(board) if shape.is_plain() => board.parse(),
            // Read together, so that it is the shape's own limits that refuse the figures.
            Some(board) => format!("{board} {shape}").parse().map_err(|error| match error {
                BoardError::LevelSyntax(_) => BoardError::LevelSyntax(board.into()),
                error => error,
            }),
        }
    }

    /// A shape's Beginner, Intermediate and Expert.
    pub fn presets(shape: Shape) -> [Self; 3] {
        shape.preset_figures().map(|(width, height, mines)| Self { width, height, mines, shape })
    }

    #[inline]
    pub fn size(self) -> Size {
        let size = Size::shaped(self.width.into(), self.height.into(), self.shape);
        size.expect("a level is made from a size")
    }

    pub fn shape(self) -> Shape {
        self.shape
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
        Self::new(Size::shaped(level.width, level.height, level.shape)?, level.mines)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.width, self.height, self.mines)?;
        if self.shape.is_plain() { Ok(()) } else { write!(f, " {}", self.shape) }
    }
}

impl FromStr for Level {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let read = || {
            let (size, mines) = text.split_once('/')?;
            let (mines, shape) = mines.trim().split_once(' ').unwrap_or((mines, "squares"));
            let (width, height) = size.split_once(['x', 'X', '×'])?;
            let number = |digits: &str| digits.trim().parse().ok();
            Some(UncheckedLevel {
                width: number(width)?,
                height: number(height)?,
                mines: number(mines)?,
                shape: shape.parse().ok()?,
            })
        };
        read().ok_or_else(|| BoardError::LevelSyntax(text.into()))?.try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_name_a_level_or_their_fault() {
        let read =
            |board, shape: &str, wraps| match Level::of_options(board, shape.parse().ok(), wraps) {
                Ok(level) => level.to_string(),
                Err(error) => error.to_string(),
            };
        assert_eq!(read(None, "", false), "9x9/10");
        assert_eq!(read(None, "", true), "9x9/10 wrapped squares");
        assert_eq!(read(None, "hexagons", false), "9x9/12 hexagons");
        assert_eq!(read(Some("30x16/99"), "triangles", true), "30x16/99 wrapped triangles");
        assert!(read(Some("2000x9/9"), "cairo", false).contains("from 1 to 150"));
        assert!(read(Some("big"), "cairo", false).starts_with("`big` is not a board"));
        assert!(read(None, "cairo", true).contains("cannot wrap"));
    }
}
