//! What the player sees of an attempt. It names no unknown mine and no clue that is not shown.

use clearwater_board::Point;
use serde::Serialize;
use ts_rs::TS;

use crate::{About, Attempt, CellId, Clue, ClueId, Kind, Note, attempt::Action};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleView")]
pub struct View {
    pub about: About,
    /// These three have an entry for each cell.
    pub outlines: Vec<Vec<Point>>,
    /// Whether it is a mine, if that is known.
    pub cells: Vec<Option<bool>>,
    pub pencil: Vec<Option<u8>>,
    pub clues: Vec<ShownClue>,
    pub strokes: Vec<(u8, Vec<Point>)>,
    pub slips: u32,
    pub hints: u32,
    pub is_solved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShownClue {
    pub id: ClueId,
    pub kind: Kind,
    pub clue: Clue,
    /// Its known mines, each as often as it counts.
    pub found: u32,
    /// All its cells are known.
    pub is_done: bool,
}

impl Attempt {
    pub fn view(&self) -> View {
        let puzzle = &self.puzzle;
        let mut cells = vec![None; puzzle.cells.len()];
        self.known().for_each(|cell| cells[cell as usize] = Some(puzzle.is_mine(cell)));
        let (mut pencil, mut strokes) = (vec![None; cells.len()], Vec::new());
        for action in &self.progress.actions {
            match action {
                Action::Settle(cells) => {
                    cells.iter().for_each(|&cell| pencil[cell as usize] = None)
                }
                &Action::Note(Note::Pencil { cell, colour }) => {
                    pencil[cell as usize] =
                        (pencil[cell as usize] != Some(colour)).then_some(colour);
                }
                Action::Note(Note::Stroke { colour, points }) => {
                    strokes.push((*colour, points.clone()))
                }
                Action::Note(Note::Wipe) => {
                    (pencil, strokes) = (vec![None; cells.len()], Vec::new())
                }
            }
        }
        let (state, total) = (|cell: CellId| cells[cell as usize], puzzle.total());
        let shown = (0..)
            .zip(&puzzle.clues)
            .filter(|(_, clue)| clue.on.is_none_or(|on| state(on).is_some()));
        let describe = |(id, clue): (ClueId, &Clue)| ShownClue {
            id,
            kind: match clue.on {
                Some(_) => Kind::Number,
                None if total == Some(id) => Kind::Total,
                None => clue.kind.unwrap_or(Kind::Region),
            },
            clue: clue.clone(),
            found: clue.counted().filter(|&cell| state(cell) == Some(true)).count() as u32,
            is_done: clue.counted().all(|cell| state(cell).is_some()),
        };
        View {
            about: puzzle.about.clone(),
            outlines: puzzle.cells.clone(),
            clues: shown.map(describe).collect(),
            slips: self.progress.slips,
            hints: self.progress.hints,
            is_solved: !cells.contains(&None),
            can_undo: !self.progress.actions.is_empty(),
            can_redo: !self.undone.is_empty(),
            cells,
            pencil,
            strokes,
        }
    }
}
