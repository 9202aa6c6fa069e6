//! Every started game, in one SQLite file.
//!
//! A [`HistoryFile`] stores [`Change`]s, and opens a [`History`] to be asked questions.

mod backup;
mod bests;
mod change;
mod channel;
mod dailies;
mod database;
mod drills;
mod entry;
mod error;
mod file;
mod filter;
mod games;
mod import;
mod listing;
mod pages;
mod pieces;
mod puzzles;
mod rescue;
mod reserve;
mod saving;
mod shown;
mod spreadsheet;
mod stale_log;
mod statistics;

pub use bests::Best;
pub use change::{Change, Written};
pub use dailies::{Attempt, Calendar};
pub use database::History;
pub use drills::{DrillDay, Mastery};
pub use entry::{Entry, EntryId};
pub use error::HistoryError;
pub use file::HistoryFile;
pub use filter::{Filter, Kind};
pub use games::Unfinished;
pub use import::{Failure, Import};
pub use listing::{Column, Page, Placings, Sort};
pub use puzzles::{PuzzleEntry, PuzzleMark, SavedPuzzle};
pub use rescue::Rescue;
pub use saving::LONGEST_NAME;
pub use shown::BoardId;
pub use statistics::{Statistics, Week, Win};
