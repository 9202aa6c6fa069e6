//! Room held back for when the disk fills. Left empty, the same file says that a write has failed,
//! which a full disk has no room to note in any other way.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{HistoryError, error::Result};

const BYTES: u64 = 512 * 1024;

/// Its own failures are ignored: they say nothing of the write that it serves.
pub(crate) struct Reserve(PathBuf);

impl Reserve {
    pub fn beside(history: &Path) -> Self {
        Self(history.with_extension("reserve"))
    }

    /// Gives a write that fails the reserve's room, and a second try.
    pub fn guard<T>(&self, write: impl Fn() -> Result<T>) -> Result<T> {
        let written = write().or_else(|error| {
            self.release();
            // A busy file has been waited for already, and room will not help it.
            if error == HistoryError::Busy { Err(error) } else { write() }
        })?;
        self.refill();
        Ok(written)
    }

    pub fn is_released(&self) -> bool {
        self.length() == Some(0)
    }

    fn release(&self) {
        _ = File::create(&self.0).and_then(|file| file.sync_all());
    }

    /// Takes as much as there is room for.
    fn refill(&self) {
        let missing = BYTES.saturating_sub(self.length().unwrap_or(0));
        if missing > 0 && self.append(missing).is_err() && self.is_released() {
            _ = fs::remove_file(&self.0);
        }
    }

    fn append(&self, bytes: u64) -> io::Result<()> {
        // Zeros would take no room on a disk that compresses.
        let random = RandomState::new();
        let noise: Vec<_> = (0..bytes / 8).flat_map(|n| random.hash_one(n).to_le_bytes()).collect();
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        file.write_all(&noise).and(file.sync_all())
    }

    fn length(&self) -> Option<u64> {
        fs::metadata(&self.0).ok().filter(|file| file.is_file()).map(|file| file.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_needs_the_room_gets_it() {
        let folder = tempfile::tempdir().unwrap();
        let reserve = Reserve::beside(&folder.path().join("history.db"));
        reserve.refill();
        let needs_room = || reserve.is_released().then_some(()).ok_or(HistoryError::Full);
        assert_eq!(needs_room(), Err(HistoryError::Full));
        assert_eq!((reserve.guard(needs_room), reserve.length()), (Ok(()), Some(BYTES)));
    }
}
