//! Boards and positions, from a JSON object or from any of the file formats.

use std::collections::HashMap;

use anyhow::{Result, anyhow, bail};
use clearwater_board::{Cell, Layout, Size, View};
use clearwater_puzzle::{Code, Form, Puzzle, read_hexcells};
use clearwater_replay::{Document, ReadError, playable_level, read_bytes};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// The keys that boards and positions use. Any others are ignored.
#[derive(Deserialize)]
pub struct Record {
    rows: Vec<String>,
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    x: Option<u16>,
    y: Option<u16>,
}

pub enum Item {
    Grid(GridItem),
    Puzzle(Puzzle),
}

/// A board whose cells have columns and rows.
pub enum GridItem {
    Record(Record),
    Document(Document),
}

impl Item {
    pub fn parse(line: &str) -> Result<Self> {
        if line.trim_start().starts_with('{') {
            let keys: HashMap<String, IgnoredAny> = parse_json(line)?;
            let has = |key: &str| keys.contains_key(key);
            let keys_of_form =
                ["cells", "given", "clues"].into_iter().filter(|key| has(key)).count();
            if keys_of_form == 3 || (keys_of_form > 0 && !has("rows")) {
                return Ok(Self::Puzzle(parse_json::<Form>(line)?.try_into()?));
            }
            return Ok(Self::Grid(GridItem::Record(parse_json(line)?)));
        }
        match &read_hexcells(line)[..] {
            [] => {}
            [level] => return Ok(Self::Puzzle(level.clone()?)),
            _ => bail!("another level begins before this one has all its rows"),
        }
        if Code::is_in(line) {
            let Code { recipe, seed } = line.parse()?;
            return Ok(Self::Puzzle(recipe.deal(seed)?));
        }
        match read_bytes(line.as_bytes()) {
            Err(ReadError::UnknownType) => {
                bail!("expected a JSON object with `rows` or `cells`, a Tatham ID or a share code")
            }
            document => Ok(Self::Grid(GridItem::Document(document?))),
        }
    }
}

/// A layout, and its start if it has one.
pub fn read_board(item: GridItem) -> Result<(Layout, Option<Cell>)> {
    let record = match item {
        GridItem::Record(record) => record,
        GridItem::Document(document) => {
            let board = document.board().map(|(layout, start)| (layout.clone(), start));
            return board.ok_or_else(|| anyhow!("a position does not say where its mines are"));
        }
    };
    let layout = Layout::from_rows(&record.rows)?;
    record.check_size(layout.size())?;
    check_agrees("mines", record.mines, layout.mine_count())?;
    playable_level(layout.size(), layout.mine_count())?;
    let start = match (record.x, record.y) {
        (Some(x), Some(y)) => Some(Cell::new(x, y)),
        (None, None) => None,
        _ => bail!("a start needs both `x` and `y`"),
    };
    Ok((layout, start))
}

pub fn read_position(item: GridItem) -> Result<View> {
    let record = match item {
        GridItem::Record(record) => record,
        GridItem::Document(document) => return Ok(document.view()),
    };
    let Some(mines) = record.mines else { bail!("a position needs `mines`, the total of mines") };
    let view = View::from_rows(&record.rows, mines)?;
    record.check_size(view.size())?;
    Ok(view)
}

fn parse_json<T: DeserializeOwned>(line: &str) -> Result<T> {
    serde_json::from_str(line).map_err(|error| {
        if error.is_eof() {
            return anyhow!("the JSON object does not end on this line");
        }
        // serde_json saw this line alone, so its line number would mislead.
        anyhow!(error.to_string().replace(" at line 1 column ", " at column "))
    })
}

impl Record {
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
