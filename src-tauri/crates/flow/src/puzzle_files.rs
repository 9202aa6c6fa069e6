//! Puzzles that come as text: Hexcells levels, lines of the clue form, and codes.

use clearwater_board::{Cell, Point};
use clearwater_puzzle::{
    Code, Form, FormError, HexcellsError, Puzzle, RecipeError, Twist, centre_of, is_hexcells,
    read_hexcells,
};
use serde::Serialize;
use ts_rs::TS;

pub const EXTENSIONS: [&str; 3] = ["hexcells", "json", "jsonl"];

/// The page draws every cell and clue at once.
const MOST_CELLS: usize = 2000;
const MOST_CORNERS: usize = 64;
const MOST_CLUES: usize = 20_000;
const MOST_COUNTED: usize = 200_000;
/// In cells of average size.
const LONGEST_SIDE: f64 = 200.0;
const LONGEST_NAME: usize = 100;
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum PuzzleFault {
    Hexcells(HexcellsError),
    Form(FormError),
    Recipe(RecipeError),
    Json { line: usize, column: usize },
    TooManyCells { cells: usize, most: usize },
    TooManyClues,
    Undrawable,
    NeedsGuess,
}

pub enum PuzzleText {
    Code(Result<Code, RecipeError>),
    Levels(Vec<Result<Puzzle, PuzzleFault>>),
}

impl PuzzleText {
    pub fn read(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('{') && text.contains("\"cells\"") {
            let forms = serde_json::Deserializer::from_str(text).into_iter();
            let fault =
                |it: serde_json::Error| PuzzleFault::Json { line: it.line(), column: it.column() };
            Some(Self::Levels(forms.map(|form| playable(form.map_err(fault)?)).collect()))
        } else if is_hexcells(text) {
            let check = |level: Result<Puzzle, _>| {
                playable(Form::clone(&*level.map_err(PuzzleFault::Hexcells)?))
            };
            Some(Self::Levels(read_hexcells(text).into_iter().map(check).collect()))
        } else {
            Code::is_in(text).then(|| Self::Code(text.parse()))
        }
    }
}

/// A guess is never a legal move. A level that is too tangled to judge is let through.
fn playable(form: Form) -> Result<Puzzle, PuzzleFault> {
    let puzzle = drawable(form)?;
    if matches!(puzzle.grade(), Ok(None)) { Err(PuzzleFault::NeedsGuess) } else { Ok(puzzle) }
}

/// Fills in what the page needs and another program may have left out.
fn drawable(form: Form) -> Result<Puzzle, PuzzleFault> {
    let cells = form.cells.len();
    if cells > MOST_CELLS {
        return Err(PuzzleFault::TooManyCells { cells, most: MOST_CELLS });
    }
    let counted: usize = form.clues.iter().map(|clue| clue.cells.len()).sum();
    if form.clues.len() > MOST_CLUES || counted > MOST_COUNTED {
        return Err(PuzzleFault::TooManyClues);
    }
    let puzzle = Puzzle::try_from(form).map_err(PuzzleFault::Form)?;
    let mut form = scaled(Form::clone(&puzzle)).ok_or(PuzzleFault::Undrawable)?;
    let about = &mut form.about;
    if about.places.len() != cells {
        about.places = places_of(&form.cells);
    }
    about.doubles.retain(|&cell| (cell as usize) < cells);
    if about.rules.is_empty() && about.difficulty.is_none() {
        let is_shown = |&rule: &Twist| rule != Twist::Cross && puzzle.shows(rule);
        about.rules = Twist::ALL.iter().copied().filter(is_shown).collect();
    }
    about.rules.sort_unstable();
    about.rules.dedup();
    shorten(&mut about.title, LONGEST_NAME);
    shorten(&mut about.author, LONGEST_NAME);
    shorten(&mut about.text, LONGEST_TEXT);
    Puzzle::try_from(form).map_err(PuzzleFault::Form)
}

fn shorten(text: &mut String, most: usize) {
    *text = text.chars().take(most).collect();
}

/// To an average area of about 1, unless a cell is a mere speck or they lie too far apart.
fn scaled(mut form: Form) -> Option<Form> {
    let areas: Vec<_> = form.cells.iter().map(|outline| area_of(outline)).collect();
    let mean = areas.iter().sum::<f64>() / areas.len() as f64;
    let has_room = mean.is_normal() && areas.iter().all(|&area| area > mean / 100.0);
    let is_simple = form.cells.iter().all(|outline| outline.len() <= MOST_CORNERS);
    let unit = if (0.8..1.25).contains(&mean) { 1.0 } else { mean.sqrt() };
    let labels = form.clues.iter_mut().filter_map(|clue| clue.at.as_mut());
    let mut points: Vec<_> = form.cells.iter_mut().flatten().chain(labels).collect();
    points.iter_mut().for_each(|point| **point = point.map(|it| it / unit));
    let is_compact = [0, 1].into_iter().all(|axis| {
        let along = points.iter().map(|point| point[axis]);
        along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min) <= LONGEST_SIDE
    });
    (has_room && is_simple && is_compact).then_some(form)
}

fn area_of(outline: &[Point]) -> f64 {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    sides.map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>().abs() / 2.0
}

/// Sorts the centres into rows, and each row from the left.
fn places_of(cells: &[Vec<Point>]) -> Vec<Cell> {
    const ROW_DEPTH: f64 = 0.5;
    let mut centres: Vec<_> = cells.iter().map(|outline| centre_of(outline)).enumerate().collect();
    centres.sort_by(|(_, one), (_, other)| one[1].total_cmp(&other[1]));
    let (mut places, mut rest, mut y) = (vec![Cell::new(0, 0); cells.len()], &mut centres[..], 0);
    while let Some(&(_, [_, top])) = rest.first() {
        let length = rest.partition_point(|(_, centre)| centre[1] - top < ROW_DEPTH);
        let (row, below) = rest.split_at_mut(length);
        row.sort_by(|(_, one), (_, other)| one[0].total_cmp(&other[0]));
        (0..).zip(row).for_each(|(x, (cell, _))| places[*cell] = Cell::new(x, y));
        (rest, y) = (below, y + 1);
    }
    places
}
