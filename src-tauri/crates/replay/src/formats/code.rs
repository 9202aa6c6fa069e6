//! Share codes: a board or a position as letters and digits that survive any chat program.

use clearwater_board::{Cell, Grid, Layout, Size, Tile, View};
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
    Board { size: (u16, u16), start: Option<Cell>, bitmap: Vec<u8> },
    Position { size: (u16, u16), mines: u32, tiles: String },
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
    let size = |(width, height): (u16, u16)| Size::new(width.into(), height.into());
    match decompress(&bytes, MAX_BYTES)? {
        Shared::Board { size: sides, start, bitmap } => {
            let layout = Layout::from_bitmap(size(sides)?, &bitmap);
            let start =
                start.filter(|&start| layout.size().contains(start) && !layout.is_mine(start));
            Ok(Document::Board { layout, start })
        }
        Shared::Position { size: sides, mines, tiles } => {
            let size = size(sides)?;
            let tiles = (tiles.chars().map(Tile::from_symbol).collect::<Option<Vec<_>>>())
                .filter(|tiles| tiles.len() == size.area() as usize)
                .ok_or_else(|| ReadError::damaged("its cells do not fit its size"))?;
            Ok(Document::Position {
                view: View::new(Grid::from_values(size, tiles), mines),
                layout: None,
            })
        }
    }
}

/// A position's code gives no mine away.
pub fn write(document: &Document) -> String {
    let sides = |size: Size| (size.width(), size.height());
    let shared = match (document, document.board()) {
        (Document::Position { .. }, _) | (_, None) => {
            let view = document.view();
            Shared::Position {
                size: sides(view.size()),
                mines: view.mines(),
                tiles: view.rows().concat(),
            }
        }
        (_, Some((layout, start))) => {
            Shared::Board { size: sides(layout.size()), start, bitmap: layout.bitmap() }
        }
    };
    format!("{PREFIX}-{}", BASE32_NOPAD.encode(&compress(&shared)))
}
