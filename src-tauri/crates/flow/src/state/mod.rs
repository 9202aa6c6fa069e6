//! The parts that a flow is made of. None knows of the flow or of another part.

mod channel;
mod inbox;
mod lesson;
mod parked;
mod puzzle;
mod questions;
mod store;

pub use channel::{Channel, ChannelState};
pub use inbox::Inbox;
pub use lesson::Lesson;
pub use parked::{Parked, is_side_game};
pub use puzzle::{OpenPuzzle, PuzzleSource};
pub use questions::{QuestionKind, Questions};
pub use store::{Store, StoreNews};
