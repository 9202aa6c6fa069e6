//! Recordings, the figures that they give, and the community's file formats.
//!
//! Only the layout and the events are taken from a file. Result, time and clicks come from
//! playing the events through the game's own rules.
//!
//! ```
//! use clearwater_replay::{Document, Figures, Format, Outcome};
//!
//! let text = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n00*\nEvents:\n0.0 lc (1 1)\n0.1 lr (1 1)";
//! let Document::Replay(recording) = Format::Rawvf.read(text.as_bytes())? else { panic!() };
//! let figures = Figures::of(&recording);
//! assert_eq!((figures.outcome, figures.clicks.left), (Outcome::Won, 1));
//!
//! let layout = Format::Mbf.write(&Document::Replay(recording))?;
//! assert_eq!(layout, [3, 1, 0, 1, 2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod error;
mod figures;
mod file;
mod file_error;
mod format;
mod formats;
mod pack;
mod piece;
mod plain;
mod playback;
mod recording;
mod zini;

pub use document::{Document, playable_level};
pub use error::{Fault, ReadError, WriteError};
pub use figures::{Figures, Outcome, Rates};
pub use file::{bytes_of_file, read_file, read_named, read_stream, write_whole};
pub use file_error::FileError;
pub use format::{Format, MAX_FILE_BYTES, read_bytes};
pub use formats::decode;
pub use piece::{Piece, Stamp};
pub use playback::{Playback, Step};
pub use recording::{Dealing, Details, Event, Recording};
pub use zini::greedy_zini;
