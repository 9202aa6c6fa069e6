//! The history by its path, so that a file which is replaced or deleted is noticed at once.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use crate::{
    Change, History, HistoryError, Rescue, Written, error::Result, rescue, reserve::Reserve,
};

#[derive(Clone, Debug)]
pub struct HistoryFile {
    path: PathBuf,
    /// Shared by clones, so that none opens or writes a file that another is moving aside.
    turn: Arc<Mutex<()>>,
}

impl HistoryFile {
    /// Touches nothing.
    pub fn new(path: PathBuf) -> Self {
        Self { path, turn: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A fresh connection. Creates or migrates the file.
    pub fn open(&self) -> Result<History> {
        let _turn = self.turn.lock();
        History::open(&self.path)
    }

    /// Stores all the changes or none. They are on the disk when it returns.
    pub fn write(&self, changes: &[Change]) -> Result<Written> {
        let _turn = self.turn.lock();
        Reserve::beside(&self.path).guard(|| History::open(&self.path)?.apply(changes))
    }

    /// True from a failed `write` until one succeeds, even across restarts.
    pub fn has_failed_write(&self) -> bool {
        Reserve::beside(&self.path).is_released()
    }

    /// Sets a damaged file aside, and puts what can be read of it into a new one.
    /// A sound file stays where it is and gives `NotDamaged`, as a newer one gives `Newer`.
    pub fn rescue(&self) -> Result<Rescue> {
        let _turn = self.turn.lock();
        match History::open(&self.path).and_then(|history| history.check()) {
            Ok(()) => Err(HistoryError::NotDamaged),
            Err(HistoryError::Damaged) => rescue::replace(&self.path),
            Err(error) => Err(error),
        }
    }
}
