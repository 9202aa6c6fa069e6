//! Exact answers from the player's view alone. Flags are opinions, and are ignored.
//!
//! ```
//! use clearwater_board::{Cell, View};
//! use clearwater_solver::{Certainty, Solver};
//!
//! let view = View::from_rows(&["121", "..."], 2)?;
//! let certainties = Solver::default().certainties(&view)?;
//! assert_eq!(certainties[Cell::new(0, 1)], Certainty::Mine);
//! assert_eq!(certainties[Cell::new(1, 1)], Certainty::Safe);
//!
//! let view = View::from_rows(&["1..", "..."], 2)?;
//! let probabilities = Solver::default().probabilities(&view)?;
//! assert_eq!(probabilities[Cell::new(2, 0)], 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The work runs in stages, a module each:
//!
//! 1. `scan` settles what single clues force, leaving a [`Position`].
//! 2. `frontier` groups cells that touch the same clues, and splits the groups into components
//!    that share no clue.
//! 3. `diagram` lays out each component's arrangements as paths through a layered graph, in an
//!    order that `order` improves when the graph grows wide.
//! 4. `count` counts those paths by their number of mines, and ties the components together
//!    through the mine total.

mod budget;
mod clash;
mod clue;
mod clue_cells;
mod coin_flip;
mod count;
mod diagram;
mod error;
mod frontier;
mod guess;
mod knowledge;
mod mine_counts;
mod number;
mod order;
mod position;
mod sample;
mod scan;
mod solver;
mod state;
mod state_table;

pub use budget::Stop;
pub use clue::{Clue, Demand};
pub use clue_cells::ClueCells;
pub use error::{Contradiction, SolveError};
pub use guess::{Guess, Prospect};
pub use knowledge::Knowledge;
pub use position::Position;
pub use solver::{Analysis, Assumption, CertainCells, Certainty, Deduction, Solver};
