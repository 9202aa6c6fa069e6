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

mod clue;
mod form;
mod logic;
mod plain;

pub use clue::{CellId, Clue, ClueId, Rule};
pub use form::{Form, FormError, MOST_CELLS, Puzzle, clues_of};
pub use logic::{Effect, Group, Link, Logic, Reading, Reason, Step, TooComplex};
pub use plain::Plain;
