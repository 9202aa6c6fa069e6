//! Boards and positions written as one JSON object a line.

use anyhow::{Result, anyhow, bail, ensure};
use clearwater_board::{Cell, Layout, Size, View};
use serde::Deserialize;

/// The keys that boards and positions use. Any others are ignored.
#[derive(Deserialize)]
struct Record {
    rows: Vec<String>,
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    x: Option<u16>,
    y: Option<u16>,
}

/// A layout, and its start if the line has one.
pub fn read_board(line: &str) -> Result<(Layout, Option<Cell>)> {
    let record = Record::parse(line)?;
    let layout = Layout::from_rows(&record.rows)?;
    record.check_size(layout.size())?;
    check_agrees("mines", record.mines, layout.mine_count())?;
    let start = match (record.x, record.y) {
        (Some(x), Some(y)) => Some(Cell::new(x, y)),
        (None, None) => None,
        _ => bail!("a start needs both `x` and `y`"),
    };
    Ok((layout, start))
}

pub fn read_position(line: &str) -> Result<View> {
    let record = Record::parse(line)?;
    let Some(mines) = record.mines else { bail!("a position needs `mines`, the total of mines") };
    let view = View::from_rows(&record.rows, mines)?;
    record.check_size(view.size())?;
    Ok(view)
}

impl Record {
    fn parse(line: &str) -> Result<Self> {
        // serde would also take an array for the fields in order.
        ensure!(line.trim_start().starts_with('{'), "expected a JSON object with `rows`");
        serde_json::from_str(line).map_err(|error| {
            if error.is_eof() {
                return anyhow!("the JSON object does not end on this line");
            }
            // serde_json saw this line alone, so its line number would mislead.
            anyhow!(error.to_string().replace(" at line 1 column ", " at column "))
        })
    }

    fn check_size(&self, size: Size) -> Result<()> {
        check_agrees("width", self.width, size.width().into())?;
        check_agrees("height", self.height, size.height().into())
    }
}

fn check_agrees(key: &str, stated: Option<u32>, actual: u32) -> Result<()> {
    match stated {
        Some(stated) if stated != actual => bail!("`{key}` is {stated}, but `rows` gives {actual}"),
        _ => Ok(()),
    }
}
