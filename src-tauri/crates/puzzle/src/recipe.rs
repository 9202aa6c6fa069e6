//! What a puzzle is dealt from. With a seed it names one puzzle, on every machine.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use clearwater_board::{Level, Shape, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Dealing takes time that grows with about the square of the cells.
pub const MOST_CELLS_DEALT: u32 = 400;
const CODE_PREFIX: &str = "cwp1";

/// A rule that a puzzle adds to Minesweeper's own.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Twist {
    /// Some safe cells carry no clue.
    Hidden,
    /// Totals for rows, columns and diagonals.
    Lines,
    Regions,
    /// Some clues say whether their mines are together or apart.
    Runs,
    /// A number counts a plus of reach 2.
    Cross,
    /// Every number on a cell is off by one.
    Liar,
    /// Mines on marked cells count twice, except in the total.
    Double,
    /// Every 2x2 block holds a mine.
    Quad,
    /// No three mines are in a line.
    Triplet,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub rules: Vec<Twist>,
    pub level: Level,
    pub difficulty: Difficulty,
    /// A picture in which `#` is board, stretched over the level's cells. With no rows all are kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub outline: Vec<String>,
    /// Every clue shows from the start, so that it can be solved on paper.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_paper: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum RecipeError {
    #[error("the rule `{rule}` makes no sense on {shape}")]
    WrongShape { rule: Twist, shape: Shape },
    #[error("a puzzle cannot wrap")]
    Wraps,
    #[error("a puzzle has at most {MOST_CELLS_DEALT} cells, not {0}")]
    TooLarge(u32),
    #[error("no layout with so many mines was found that keeps these rules; try another number")]
    NoLayout,
    #[error("no {0} puzzle was found; try another size, number of mines or difficulty")]
    NoPuzzle(Difficulty),
    #[error("part of the puzzle's code is missing or changed")]
    Code,
}

impl Twist {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn suits(self, shape: Shape) -> bool {
        let shapes: &[_] = match self {
            Self::Hidden | Self::Regions | Self::Liar | Self::Double => return true,
            Self::Lines => &["squares", "knight", "hexagons", "triangles", "octagons"],
            Self::Runs => &["squares", "hexagons"],
            Self::Cross => &["squares"],
            Self::Quad | Self::Triplet => &["squares", "knight"],
        };
        shapes.contains(&shape.name())
    }
}

impl Difficulty {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// How many clues the hardest step reads, when the easiest is always taken.
    pub fn step_sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 1..=2,
            Self::Medium => 3..=3,
            Self::Hard => 4..=6,
        }
    }
}

impl Recipe {
    /// At a size that suits the difficulty.
    pub fn usual(rules: Vec<Twist>, shape: Shape, difficulty: Difficulty) -> Self {
        let side = [6, 8, 9][difficulty as usize];
        let size = Size::shaped(side, side, shape).expect("it is small");
        let level = |mines: usize| Level::new(size, mines as u64).expect("it has room");
        let recipe =
            Self { rules, level: level(0), difficulty, outline: Vec::new(), is_paper: false };
        Self { level: level(recipe.usual_mines()), ..recipe }
    }

    pub fn has(&self, rule: Twist) -> bool {
        self.rules.contains(&rule) || (self.is_paper && rule == Twist::Hidden)
    }

    pub fn check(&self) -> Result<(), RecipeError> {
        let (shape, cells) = (self.level.shape(), self.level.size().area());
        match self.rules.iter().find(|rule| !rule.suits(shape)) {
            _ if shape.wraps() => Err(RecipeError::Wraps),
            Some(&rule) => Err(RecipeError::WrongShape { rule, shape }),
            None if cells > MOST_CELLS_DEALT => Err(RecipeError::TooLarge(cells)),
            None => Ok(()),
        }
    }
}

/// A recipe with no outline, and a seed. Written `CWP1-hard-squares-8x8x26-lines-runs-12345`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Code {
    pub fn is_in(text: &str) -> bool {
        text.to_lowercase().contains(CODE_PREFIX)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recipe { rules, level, difficulty, is_paper, .. } = &self.recipe;
        let ((width, height), prefix) = (level.size().nominal(), CODE_PREFIX.to_uppercase());
        write!(f, "{prefix}-{difficulty}-{}-{width}x{height}x{}", level.shape(), level.mines())?;
        let mut used = Twist::ALL.iter().filter(|rule| rules.contains(rule));
        used.try_for_each(|rule| write!(f, "-{rule}"))?;
        write!(f, "{}-{}", if *is_paper { "-paper" } else { "" }, self.seed)
    }
}

impl FromStr for Code {
    type Err = RecipeError;

    /// It may be in a sentence, or wrapped over lines.
    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let read = || {
            let text = text.to_lowercase();
            let mut parts = text.split_once(CODE_PREFIX)?.1.split('-').skip(1).map(str::trim);
            let (difficulty, shape) = (parts.next()?.parse().ok()?, parts.next()?);
            let (sides, mines) = parts.next()?.rsplit_once('x')?;
            let level = format!("{sides}/{mines} {shape}").parse().ok()?;
            let rules: Vec<_> = parts.clone().map_while(|part| part.parse().ok()).collect();
            let is_paper = parts.clone().nth(rules.len())? == "paper";
            let seed = parts
                .nth(rules.len() + usize::from(is_paper))?
                .split(|it: char| !it.is_ascii_digit())
                .next()?;
            let recipe = Recipe { rules, level, difficulty, outline: Vec::new(), is_paper };
            Some(Self { recipe, seed: seed.parse().ok()? })
        };
        read().ok_or(RecipeError::Code)
    }
}
