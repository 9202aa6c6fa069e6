//! Any board as lists: cells with outlines, and clues that are each some cells and a rule.
//!
//! ```
//! use clearwater_puzzle::{Form, Puzzle};
//!
//! let form: Form = serde_json::from_str(
//!     r#"{"cells": [[[0,0],[1,0],[1,1],[0,1]], [[1,0],[2,0],[2,1],[1,1]]], "mines": [1],
//!         "given": [0], "clues": [{"on": 0, "cells": [1], "count": 1}]}"#,
//! )?;
//! assert!(Puzzle::try_from(form)?.is_mine(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod about;
mod attempt;
mod clue;
mod deal;
mod form;
mod hexcells;
mod logic;
mod plain;
mod recipe;
mod view;
mod voyage;

pub use about::{About, centre_of};
pub use attempt::{Attempt, Note, PENCIL_COLOURS, Progress, Slip};
pub use clue::{CellId, Clue, ClueId, Kind, Rule};
pub use form::{Form, FormError, Puzzle, clues_of};
pub use hexcells::{HexcellsError, is_hexcells, read_hexcells};
pub use logic::{Effect, Group, Link, Logic, Reading, Reason, Step, TooComplex};
pub use plain::Plain;
pub use recipe::{Code, Difficulty, Recipe, RecipeError, Twist};
pub use view::{ShownClue, View};
pub use voyage::Stage;
