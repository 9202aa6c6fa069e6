//! Share codes: a board or a position as letters and digits that survive any chat program.

use clearwater_board::{Cell, Grid, Layout, Shape, Size, Tile, View};
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::{
    Document, ReadError,
    pack::{compress, decompress},
};

const PREFIX: &str = "CW1";
/// Room for a position of a million cells.
const MAX_BYTES: usize = 1 << 20;

/// Stored by position, so codes that people have shared need this order kept.
#[derive(Serialize, Deserialize)]
enum Shared {
    Board(Board),
    Position(Position),
    /// With the name of any shape but plain squares.
    ShapedBoard(String, Board),
    ShapedPosition(String, Position),
}

#[derive(Serialize, Deserialize)]
struct Board {
    sides: (u16, u16),
    start: Option<Cell>,
    bitmap: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Position {
    sides: (u16, u16),
    mines: u32,
    tiles: String,
}

impl Board {
    fn on(self, shape: Shape) -> Result<Document, ReadError> {
        let Self { sides: (width, height), start, bitmap } = self;
        let layout =
            Layout::from_bitmap(Size::shaped(width.into(), height.into(), shape)?, &bitmap);
        let start = start.filter(|&start| layout.size().contains(start) && !layout.is_mine(start));
        Ok(Document::Board { layout, start })
    }
}

impl Position {
    fn on(self, shape: Shape) -> Result<Document, ReadError> {
        let Self { sides: (width, height), mines, tiles } = self;
        let size = Size::shaped(width.into(), height.into(), shape)?;
        let read = if shape.is_plain() { Tile::from_symbol } else { Tile::from_any_symbol };
        let tiles = (tiles.chars().map(read).collect::<Option<Vec<_>>>())
            .filter(|tiles| tiles.len() == size.area() as usize)
            .ok_or_else(|| ReadError::damaged("its cells do not fit its size"))?;
        let view = View::new(Grid::from_values(size, tiles), mines);
        Ok(Document::Position { view, layout: None })
    }
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_uppercase())
}

pub fn is_code(text: &str) -> bool {
    symbols(text).take(PREFIX.len()).eq(PREFIX.chars())
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    let digits: String = symbols(text).skip(PREFIX.len()).collect();
    let bytes = BASE32_NOPAD.decode(digits.as_bytes()).unwrap_or_default();
    match decompress(&bytes, MAX_BYTES)? {
        Shared::Board(board) => board.on(Shape::SQUARES),
        Shared::Position(position) => position.on(Shape::SQUARES),
        Shared::ShapedBoard(shape, board) => board.on(shape.parse()?),
        Shared::ShapedPosition(shape, position) => position.on(shape.parse()?),
    }
}

/// A position's code gives no mine away.
pub fn write(document: &Document) -> String {
    let (sides, shape) = (document.size().nominal(), document.size().shape());
    let shared = match (document, document.board()) {
        (Document::Position { .. }, _) | (_, None) => {
            let view = document.view();
            let position = Position { sides, mines: view.mines(), tiles: view.rows().concat() };
            match shape {
                Shape::SQUARES => Shared::Position(position),
                _ => Shared::ShapedPosition(shape.to_string(), position),
            }
        }
        (_, Some((layout, start))) => {
            let board = Board { sides, start, bitmap: layout.bitmap() };
            match shape {
                Shape::SQUARES => Shared::Board(board),
                _ => Shared::ShapedBoard(shape.to_string(), board),
            }
        }
    };
    format!("{PREFIX}-{}", BASE32_NOPAD.encode(&compress(&shared)))
}
