//! Deals layouts. A seed gives the same layout on every platform and in every release.
//!
//! ```
//! use clearwater_board::Level;
//! use clearwater_generator::{Generator, Grade};
//!
//! let start = Level::EXPERT.size().centre();
//! let mut generator = Generator::default();
//! let deal = generator.no_guess(Level::EXPERT, start, Some(Grade::Chains), 7)?;
//! assert_eq!(generator.grade(&deal.layout, start)?, Some(Grade::Chains));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bit_board;
mod bits;
mod classic;
mod deep;
mod fair;
mod grade;
mod grader;
mod id_lists;
mod list_board;
mod no_guess;
mod repair;
mod rules;
mod short_proofs;
mod trial;
mod window_list;

pub use classic::{FirstClick, classic};
pub use fair::{
    FAIR_MOST_CELLS, FAIR_STEPS_A_CLICK, fatal_in_fair, is_too_tangled_to_punish, judge_fairly,
    needless_guesses,
};
pub use grade::{AskedGrade, Grade, UnknownGrade};
pub use no_guess::{Deal, Generator, NoBoard};
