//! Says why. Everything here reasons from the player's view alone, and returns data, not words.
//!
//! ```
//! use clearwater_board::{Cell, View};
//! use clearwater_coach::{Advice, Coach, Pattern};
//!
//! let view = View::from_rows(&["11...", "....."], 2)?;
//! let Advice::Safe(proof) = Coach::default().hint(&view, Default::default())?.advice else { panic!() };
//! assert_eq!(proof.clues(), [Cell::new(0, 0), Cell::new(1, 0)]);
//! assert_eq!(proof.safe(), [Cell::new(2, 0), Cell::new(2, 1)]);
//! assert_eq!(proof.pattern, Pattern::OneOneCorner);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod comparison;
mod drill;
mod exercise;
mod hint;
mod invention;
mod judge;
mod mistakes;
mod odds;
mod pattern;
mod proof;
mod prover;
mod proving;
mod question;
mod review;
mod textbook;
mod tutorial;
mod verdict;

pub use autoplay::{StartRule, autoplay, demonstration};
pub use comparison::Comparison;
pub use drill::Drill;
pub use exercise::{Exercise, Misstep, Refusal, Standing};
pub use hint::{Advice, Ask, Coach, Hint};
pub use judge::{Class, Rules};
pub use odds::{Chance, FirstMove};
pub use pattern::Pattern;
pub use proof::{Bound, Group, Link, LinkKind, Proof, Reason, Source, Step};
pub use question::{Finding, Task};
pub use review::{Counts, Hesitation, Judged, Review};
pub use tutorial::Cue;
pub use verdict::{Chord, Judgement, Verdict};
