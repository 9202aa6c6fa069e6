//! Connecting to a file, and bringing it to the current format.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::{
    error::{HistoryError, Result},
    stale_log,
};

pub(crate) const FILL_VERSION_2: &str = include_str!("../migrations/2-fill.sql");
/// The scripts of each version. Released ones never change; a new format adds to the list.
const MIGRATIONS: &[&[&str]] = &[
    &[include_str!("../migrations/1-tables.sql")],
    &[include_str!("../migrations/2-tables.sql"), FILL_VERSION_2],
    &[include_str!("../migrations/3-shapes.sql")],
    &[include_str!("../migrations/4-puzzles.sql")],
];
pub(crate) const VERSION: u32 = MIGRATIONS.len() as u32;
pub(crate) const APPLICATION_ID: u32 = u32::from_be_bytes(*b"CLWR");
/// How long to wait for another connection, such as one that restores a backup.
const PATIENCE: Duration = Duration::from_secs(15);

/// A rollback journal exists only during a write, so at rest the one file is the whole history.
/// Deleting the journal is what commits, and only EXTRA syncs that deletion. On macOS a sync
/// reaches the disk only with `fullfsync`. Deleted rows are wiped, or a rescue could bring them back.
const SETTINGS: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
    PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";

/// One connection, for one piece of work: a kept one would not notice the file being replaced.
pub struct History {
    pub(crate) connection: Connection,
}

impl History {
    /// Creates or migrates the file. One that is damaged, foreign or newer is left as it is.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Err(HistoryError::IsFolder);
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        stale_log::set_aside(path)?;
        let history = Self { connection: Connection::open(path)? };
        history.connection.busy_timeout(PATIENCE)?;
        let version = version_of(&history.connection)?;
        history.connection.execute_batch(SETTINGS)?;
        if version < VERSION {
            history.migrate()?;
        }
        Ok(history)
    }

    /// Takes the write lock at once: a transaction that asks for it later cannot wait.
    pub(crate) fn begin(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?)
    }

    /// Reads the whole file.
    pub(crate) fn check(&self) -> Result<()> {
        let verdict: String =
            self.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(HistoryError::Damaged) }
    }

    fn migrate(&self) -> Result<()> {
        let transaction = self.begin()?;
        // Asked again under the lock, since another process may have been quicker.
        for script in MIGRATIONS[version_of(&transaction)? as usize..].concat() {
            transaction.execute_batch(script)?;
        }
        transaction.pragma_update(None, "user_version", VERSION)?;
        Ok(transaction.commit()?)
    }
}

/// 0 for a new, empty file.
pub(crate) fn version_of(connection: &Connection) -> Result<u32> {
    const OURS: i64 = APPLICATION_ID as i64;
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id";
    match connection.query_row(query, [], |row| <(i32, i64, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (version @ 1.., OURS, _) if version as u32 > VERSION => Err(HistoryError::Newer),
        (version @ 1.., OURS, _) => Ok(version as u32),
        _ => Err(HistoryError::Damaged),
    }
}

/// A file that SQLite keeps beside a database, such as its `-wal`.
pub(crate) fn companion(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// An unused name such as `history.damaged-1799065607800.db`.
pub(crate) fn aside(path: &Path, why: &str) -> PathBuf {
    (jiff::Timestamp::now().as_millisecond()..)
        .map(|ms| path.with_extension(format!("{why}-{ms}.db")))
        .find(|name| !name.exists() && !companion(name, "-wal").exists())
        .expect("a folder cannot hold every name")
}
