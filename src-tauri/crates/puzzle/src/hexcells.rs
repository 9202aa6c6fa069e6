//! Levels of the game Hexcells: five lines of header, and then 33 rows of 33 pairs of characters.

use clearwater_board::{Cell, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::{About, CellId, Clue, Form, FormError, Kind, Puzzle, Rule, Twist};

const HEADER: &str = "Hexcells level v1";
const SIDE: usize = 33;
const SYMBOLS: &[u8] = br".oOxX|/\+cn";
/// A line with more strange characters is text, and not a damaged row.
const MOST_TYPOS: usize = 4;
/// Half a hexagon's side and half its height, when its area is 1.
const UNIT: Point = [0.3102, 0.5373];
const OUTLINE: [(i32, i32); 6] = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)];
/// Clockwise. Rows are half a hexagon apart.
const NEIGHBOURS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum HexcellsError {
    #[error("a Hexcells level has {SIDE} rows of {SIDE} pairs of characters, but this has {0}")]
    Rows(usize),
    #[error("`{pair}` in row {row} of the level is no cell or line")]
    Pair { pair: String, row: usize },
    #[error(transparent)]
    Form(#[from] FormError),
}

pub fn is_hexcells(text: &str) -> bool {
    text.contains(HEADER)
}

/// Every level in the text, which may be indented, quoted or have other text around it.
pub fn read_hexcells(text: &str) -> Vec<Result<Puzzle, HexcellsError>> {
    text.split(HEADER).skip(1).map(read_level).collect()
}

fn read_level(text: &str) -> Result<Puzzle, HexcellsError> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .skip(1)
        .map(|it| it.trim_start_matches(['>', ' ']).trim())
        .collect();
    // Going by the rows themselves forgives blank header lines that were lost in pasting.
    let is_row = |line: &&str| {
        let symbols = line.bytes().filter(|byte| SYMBOLS.contains(byte)).count();
        line.len() == 2 * SIDE && line.is_ascii() && symbols >= 2 * SIDE - MOST_TYPOS
    };
    let rows: Vec<_> = lines.iter().copied().filter(is_row).collect();
    let rows = rows.last_chunk::<SIDE>().ok_or(HexcellsError::Rows(rows.len()))?;
    let header =
        |at: usize| lines.get(at).filter(|line| !rows.contains(line)).map_or("", |line| line);
    let about = About {
        title: header(0).into(),
        author: header(1).into(),
        text: format!("{} {}", header(2), header(3)).trim().into(),
        ..About::default()
    };
    Level::new(rows).puzzle(about)
}

struct Level<'a> {
    rows: &'a [&'a str; SIDE],
    /// Those of the cells, in reading order.
    places: Vec<(i32, i32)>,
}

impl<'a> Level<'a> {
    fn new(rows: &'a [&'a str; SIDE]) -> Self {
        let mut level = Self { rows, places: Vec::new() };
        level.places = every_place().filter(|&at| b"oOxX".contains(&level.pair(at)[0])).collect();
        level
    }

    fn pair(&self, (x, y): (i32, i32)) -> &[u8] {
        &self.rows[y as usize].as_bytes()[2 * x as usize..][..2]
    }

    fn id(&self, (x, y): (i32, i32)) -> Option<CellId> {
        self.places.binary_search_by_key(&(y, x), |&(x, y)| (y, x)).ok().map(|id| id as CellId)
    }

    fn those(&self, symbols: &[u8]) -> Vec<CellId> {
        let cells = (0..).zip(&self.places);
        cells.filter(|&(_, &at)| symbols.contains(&self.pair(at)[0])).map(|(id, _)| id).collect()
    }

    fn puzzle(&self, mut about: About) -> Result<Puzzle, HexcellsError> {
        let mines = self.those(b"xX");
        let mut clues = Vec::new();
        for at in every_place() {
            if let Some(clue) = self.clue(at)? {
                let count = clue.counted().filter(|cell| mines.binary_search(cell).is_ok()).count();
                clues.push(Clue { count: count as u32, ..clue });
            }
        }
        clues.push(Clue::exact(None, 0..self.places.len() as CellId, mines.len() as u32));
        let least = |axis: fn(&(i32, i32)) -> i32| self.places.iter().map(axis).min().unwrap_or(0);
        let (left, top) = (least(|at| at.0), least(|at| at.1));
        about.places = self
            .places
            .iter()
            .map(|(x, y)| Cell::new((x - left) as u16, (y - top) as u16))
            .collect();
        let outline =
            |&(x, y): &(i32, i32)| OUTLINE.map(|(dx, dy)| point(3 * x + dx, y + dy)).into();
        let cells = self.places.iter().map(outline).collect();
        let form = Form { cells, mines, given: self.those(b"OX"), clues, about };
        Ok(Puzzle::try_from(form)?.with_rules_among(&[Twist::Hidden, Twist::Lines, Twist::Runs]))
    }

    /// Without its count.
    fn clue(&self, (x, y): (i32, i32)) -> Result<Option<Clue>, HexcellsError> {
        let pair = self.pair((x, y));
        let wrong = || HexcellsError::Pair {
            pair: String::from_utf8_lossy(pair).into(),
            row: y as usize + 1,
        };
        let rule = match pair[1] {
            b'.' => None,
            b'+' => Some(Rule::Exact),
            b'c' => Some(Rule::Together),
            b'n' => Some(Rule::Apart),
            _ => return Err(wrong()),
        };
        let (on, beside) = (self.id((x, y)), |(dx, dy): (i32, i32)| self.id((x + dx, y + dy)));
        let line = |(dx, dy): (i32, i32)| {
            let cells = (1..SIDE as i32).filter_map(|steps| beside((dx * steps, dy * steps)));
            // Near the edge of its place that faces the line.
            let at = [0, 1]
                .map(|axis| 0.7 * point(3 * x, y)[axis] + 0.3 * point(3 * (x + dx), y + dy)[axis]);
            Clue { kind: Some(Kind::Line), at: Some(at), ..Clue::exact(None, cells, 0) }
        };
        let clue = match pair[0] {
            b'.' => return Ok(None),
            b'o' | b'O' => {
                Clue { on, cells: NEIGHBOURS.map(beside).into(), ring: true, ..Clue::default() }
            }
            b'x' | b'X' => {
                let around = (-4..=4).flat_map(|dy: i32| (-2..=2).map(move |dx: i32| (dx, dy)));
                let is_near = |&(dx, dy): &(i32, i32)| {
                    (dx + dy) % 2 == 0 && matches!(dx.abs() + dy.abs(), 1..=4)
                };
                Clue::exact(on, around.filter(is_near).filter_map(beside), 0)
            }
            b'|' => line((0, 2)),
            b'/' => line((-1, 1)),
            b'\\' => line((1, 1)),
            _ => return Err(wrong()),
        };
        Ok(rule.map(|rule| Clue { rule, ..clue }))
    }
}

fn every_place() -> impl Iterator<Item = (i32, i32)> {
    (0..SIDE as i32).flat_map(|y| (0..SIDE as i32).map(move |x| (x, y)))
}

fn point(x: i32, y: i32) -> Point {
    [f64::from(x) * UNIT[0], f64::from(y) * UNIT[1]]
}
