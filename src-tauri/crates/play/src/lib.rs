//! One game in progress: how it is dealt, its clock, and what the interface is told about it.

mod clock;
mod dealer;
mod input;
mod play;
mod setup;
mod update;

pub use input::Input;
pub use play::Play;
pub use setup::{Mode, Order, OrderError, Preferences, Seed, Variant};
pub use update::{Happening, Patch, Phase, Progress, Snapshot, Update};
