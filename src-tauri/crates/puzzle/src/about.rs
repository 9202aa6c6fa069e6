//! What the clue form may say beyond its logic, for drawing and naming a puzzle.

use clearwater_board::{Cell, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{CellId, Difficulty, Kind, Puzzle, Recipe, Rule, Twist};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "AboutPuzzle")]
pub struct About {
    /// These three come from a file, and may be empty.
    pub title: String,
    pub author: String,
    pub text: String,
    pub rules: Vec<Twist>,
    pub difficulty: Option<Difficulty>,
    /// Each cell's column and row.
    pub places: Vec<Cell>,
    /// The cells on which a mine counts twice.
    pub doubles: Vec<CellId>,
}

impl About {
    pub(crate) fn of(recipe: &Recipe, places: Vec<Cell>, doubles: Vec<CellId>) -> Self {
        let rules = Twist::ALL.iter().copied().filter(|&rule| recipe.has(rule)).collect();
        Self { rules, difficulty: Some(recipe.difficulty), places, doubles, ..Self::default() }
    }
}

impl Puzzle {
    /// Whether the player will meet the rule. A plus cannot be told from its cells, so it always is.
    pub fn shows(&self, rule: Twist) -> bool {
        let has = |kind| self.clues.iter().any(|clue| clue.kind == Some(kind));
        let has_clue =
            |cell| self.is_mine(cell) || self.clues.iter().any(|clue| clue.on == Some(cell));
        match rule {
            Twist::Hidden => !(0..self.cells.len() as CellId).all(has_clue),
            Twist::Lines => has(Kind::Line),
            Twist::Regions => has(Kind::Region),
            Twist::Runs => self.clues.iter().any(|clue| clue.rule.is_about_runs()),
            Twist::Cross => true,
            Twist::Liar => self.clues.iter().any(|clue| clue.rule == Rule::Liar),
            Twist::Double => self.about.doubles.iter().any(|&cell| self.is_mine(cell)),
            Twist::Quad => has(Kind::Quad),
            Twist::Triplet => has(Kind::Triplet),
        }
    }
}

/// The mean of its corners.
pub fn centre_of(outline: &[Point]) -> Point {
    [0, 1].map(|axis| outline.iter().map(|corner| corner[axis]).sum::<f64>() / outline.len() as f64)
}
