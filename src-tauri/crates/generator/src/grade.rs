use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The hardest step that a board needs when the easiest is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// One clue at a time.
    Basic,
    /// Two clues together.
    Pairs,
    /// Three clues or more.
    Chains,
    /// The total of mines.
    Counting,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Basic, Self::Pairs, Self::Chains, Self::Counting];

    pub fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Pairs => "pairs",
            Self::Chains => "chains",
            Self::Counting => "counting",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What can be asked of a no-guess board. It is stored as one word: `deep`, or the grade's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum AskedGrade {
    /// Many short steps above Pairs, all through the game.
    Deep,
    #[serde(untagged)]
    Exactly(Grade),
}

impl AskedGrade {
    /// From `--grade` and `--deep`.
    pub fn of_options(grade: Option<Grade>, is_deep: bool) -> Option<Self> {
        if is_deep { Some(Self::Deep) } else { grade.map(Self::Exactly) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a grade; choose basic, pairs, chains or counting")]
pub struct UnknownGrade(String);

impl FromStr for Grade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        let mut grades = Self::ALL.into_iter();
        grades
            .find(|grade| grade.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownGrade(text.into()))
    }
}
