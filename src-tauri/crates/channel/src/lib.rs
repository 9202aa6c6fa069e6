//! Channel: turn tiles until water runs unbroken from the start to the end, within a minute.
//!
//! ```
//! use clearwater_channel::{Extent, Round, Stage};
//! use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
//!
//! let mut round = Round::deal(Extent::Small, &mut Xoshiro256PlusPlus::seed_from_u64(7));
//! assert!(!round.turn(0, 0), "nothing turns before the round begins");
//! round.begin();
//! assert!(round.turn(0, 500));
//! round.watch_clock(Round::LIMIT_MS);
//! assert_eq!(round.stage(), Stage::OutOfTime);
//! ```

mod dealing;
mod puzzle;
mod round;

pub use puzzle::{Pipe, Puzzle, Side, Tile};
pub use round::{Extent, Round, Stage};
