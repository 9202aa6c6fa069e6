//! The layouts of Minesweeper X (MBF) and Arbiter (ABF).

use clearwater_board::Layout;

use super::{Fields, read_mines};
use crate::{Document, ReadError, WriteError};

pub fn read(mut data: &[u8]) -> Result<Document, ReadError> {
    let (size, mines) = data.try_get_level()?;
    let layout = read_mines(&mut data, size, mines, |x, y| (x, y))?;
    if !data.is_empty() {
        return Err(ReadError::damaged(format!("it is too long for {mines} mines")));
    }
    Ok(Document::Board { layout, start: None })
}

pub fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let byte = |side: u16| u8::try_from(side).map_err(|_| WriteError::TooLarge);
    let mut out = vec![byte(layout.size().width())?, byte(layout.size().height())?];
    out.extend((layout.mine_count() as u16).to_be_bytes());
    out.extend(layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(out)
}
