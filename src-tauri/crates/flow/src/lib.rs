//! The game's flow: what is on the board, what is parked, what is dealt next, what is saved, and
//! what counts for a record.
//!
//! Commands and the time go into a [`Flow`], and [`Event`]s come out. It has no window, thread or
//! timer of its own: a [`Host`] lends it those.

#[cfg(test)]
mod bindings;
mod commands;
mod controls;
mod events;
mod flow;
mod levels;
mod puzzle_files;
mod reply;
mod settings;
mod shapes;
mod state;
#[cfg(test)]
mod tests;

pub use commands::Call;
pub use events::{Event, Notice, NoticeKind, Pinch};
pub use flow::{FileRequest, Flow, Host, Job, Log, Task, system_time};
pub use reply::Responder;
pub use settings::{Language, Settings, Theme, WindowState};
