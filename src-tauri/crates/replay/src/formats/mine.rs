//! JSMinesweeper's positions.

use clearwater_board::{Grid, Layout, Size, Tile, View};

use super::{check_size, lines};
use crate::{Document, Fault, ReadError};

fn read_header(line: &str) -> Option<[u32; 3]> {
    let numbers = line.split(['x', 'X']).take(4).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn has_header(text: &str) -> bool {
    lines(text).next().and_then(read_header).is_some()
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    let mut lines = lines(text);
    let [width, height, mines] = lines.next().and_then(read_header).ok_or(Fault::FirstLine)?;
    let size = Size::new(width.into(), height.into())?;
    let rows: Vec<_> = lines.take(height as usize).collect();
    if rows.len() < height as usize {
        return Err(ReadError::Truncated);
    }
    let cells = Grid::from_rows(&rows, "a digit from 0 to 8, `H` or `F`", read_cell)?;
    check_size(cells.size(), size)?;
    let view = View::new(cells.map(|(tile, _)| tile), mines);
    let named =
        Layout::from_mines(size, cells.iter().filter(|(_, cell)| cell.1).map(|cell| cell.0));
    let layout = Some(named).filter(|layout| layout.mine_count() == mines && mines > 0);
    let is_untouched = view.tiles().values().iter().all(|tile| tile.clue().is_none());
    Ok(match layout {
        Some(layout) if is_untouched => Document::Board { layout, start: None },
        layout => Document::Position { view, layout },
    })
}

/// The tile, and whether the file names it as a mine.
fn read_cell(symbol: char) -> Option<(Tile, bool)> {
    match symbol {
        'H' | 'h' | 'I' | 'i' | '?' => Some((Tile::Covered, false)),
        'F' | 'f' | 'O' | 'o' => Some((Tile::Flag, false)),
        'm' => Some((Tile::Covered, true)),
        'M' => Some((Tile::Flag, true)),
        _ => Tile::from_symbol(symbol).map(|tile| (tile, false)),
    }
}

pub fn write(view: &View) -> String {
    let rows = view.tiles().to_rows(|tile| if tile.can_open() { 'H' } else { tile.symbol() });
    format!("{}x{}\n{}\n", view.size(), view.mines(), rows.join("\n"))
}
