//! One game in progress: how it is dealt, its clock, its recording, and what the interface is told.

mod clock;
mod daily;
mod input;
mod mines;
mod play;
mod saved;
mod setup;
mod stretch;
mod timeline;
mod update;

pub use clock::{Clock, Now};
pub use daily::Day;
pub use input::Input;
pub use play::{Bookmark, Play};
pub use saved::{Addition, Practice, SavedGame};
pub use setup::{Challenge, GameRequest, Mode, Preferences, RequestError, Variant};
pub use stretch::{Moment, Stretch};
pub use timeline::{Span, Timeline};
pub use update::{Effect, Patch, Phase, Progress, Snapshot, Update};
