//! One game in progress: how it is dealt, its clock, its recording, and what the interface is told.

mod clock;
mod daily;
mod dealer;
mod input;
mod play;
mod saved;
mod setup;
mod timeline;
mod update;

pub use clock::Clock;
pub use daily::Day;
pub use input::Input;
pub use play::Play;
pub use saved::{Practice, SavedGame};
pub use setup::{Challenge, GameRequest, Mode, Preferences, RequestError, Seed, Variant};
pub use timeline::{Moment, Timeline};
pub use update::{Effect, Patch, Phase, Progress, Snapshot, Update};
