//! One game in progress: how it is dealt, its clock, its recording, and what the interface is told.

mod clock;
mod daily;
mod dealer;
mod input;
mod log;
mod play;
mod setup;
mod timeline;
mod update;

pub use clock::Clock;
pub use daily::Day;
pub use input::Input;
pub use log::{GameLog, Practice};
pub use play::Play;
pub use setup::{Challenge, Mode, Order, OrderError, Preferences, Seed, Variant};
pub use timeline::{Moment, Timeline};
pub use update::{Happening, Patch, Phase, Progress, Snapshot, Update};
