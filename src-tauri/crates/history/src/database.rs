use std::{fs, path::Path, sync::Mutex, time::Duration};

use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::error::{HistoryError, Result};

/// Released migrations never change; a new format adds one.
const MIGRATIONS: &[M] = &[M::up(include_str!("../migrations/1-tables.sql"))];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"CLWR");
/// How long to wait for another connection's write, such as a restore.
const PATIENCE: Duration = Duration::from_secs(30);

/// One connection. Any number may be open at once.
pub struct History {
    pub(crate) connection: Connection,
}

impl History {
    /// Creates or migrates the file. One that is damaged, foreign or newer is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        // Two connections to a new file would both try to make its tables.
        static OPENING: Mutex<()> = Mutex::new(());
        let _turn = OPENING.lock();
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        let version = version_of(&connection)?;
        // A commit then outlives the process at once, and a power cut can lose only the last few.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
        )?;
        if version < MIGRATIONS.len() {
            Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        }
        Ok(Self { connection })
    }

    /// Takes the write lock at once: a transaction that asks for it later cannot wait.
    pub(crate) fn begin(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?)
    }
}

/// 0 for a new, empty file.
pub(crate) fn version_of(connection: &Connection) -> Result<usize> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id";
    match connection.query_row(query, [], |row| <(i32, i32, i32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (version, APPLICATION_ID, _) if version as usize > MIGRATIONS.len() => {
            Err(HistoryError::Newer)
        }
        (version, APPLICATION_ID, _) => Ok(version as usize),
        _ => Err(HistoryError::Damaged),
    }
}
