//! The campaign. `examples/choose_voyage` writes its data.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{Puzzle, Recipe};

/// One puzzle of the Voyage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    pub island: String,
    /// On its island, from 1.
    pub number: u32,
    pub recipe: Recipe,
    pub seed: u64,
}

impl Stage {
    /// Island after island, in the order of play.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Stage>> = LazyLock::new(|| {
            let lines = include_str!("../voyage.jsonl").lines();
            lines.map(|line| serde_json::from_str(line).expect("a test reads them all")).collect()
        });
        &ALL
    }

    /// Such as `harbour-3`. Progress is stored by it.
    pub fn name(&self) -> String {
        format!("{}-{}", self.island, self.number)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.recipe.deal(self.seed).expect("a test deals them all")
    }
}
