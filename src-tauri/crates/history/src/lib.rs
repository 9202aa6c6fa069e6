//! Every started game, in one SQLite file.

mod backup;
mod challenges;
mod database;
mod drills;
mod entry;
mod error;
mod filter;
mod games;
mod import;
mod listing;
mod spreadsheet;
mod statistics;

pub use challenges::{Attempt, Calendar};
pub use database::History;
pub use drills::{DrillDay, Mastery};
pub use entry::{Entry, EntryId};
pub use error::HistoryError;
pub use filter::{Filter, Kind};
pub use import::{Failure, Import};
pub use listing::{Column, Page, Placings, Sort};
pub use statistics::{Statistics, Week};
