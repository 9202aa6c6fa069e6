//! A backup is a database like the live one, with only the finished games.

use std::{fs, path::Path};

use rusqlite::Connection;
use tempfile::{NamedTempFile, tempdir};

use crate::{History, HistoryError, database::version_of, error::Result};

impl History {
    /// An existing file is replaced only by a whole backup. Returns the number of games.
    pub fn back_up(&self, path: &Path) -> Result<usize> {
        self.check_other_file(path)?;
        let file = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
        self.connection.execute("VACUUM INTO ?", [file.path().to_string_lossy()])?;
        let copy = Connection::open(file.path())?;
        copy.execute_batch(
            "PRAGMA foreign_keys = ON; DELETE FROM games WHERE outcome IS NULL;
            DELETE FROM damaged_games",
        )?;
        let count: u32 = copy.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        drop(copy);
        file.as_file().sync_all()?;
        file.persist(path).map_err(|error| error.error)?;
        Ok(count as usize)
    }

    /// Adds the games that are not here yet, and returns how many. The backup is not changed.
    pub fn restore(&self, path: &Path) -> Result<usize> {
        self.check_other_file(path)?;
        // An older backup is migrated, so the work is done on a copy.
        let folder = tempdir()?;
        let copy = folder.path().join("backup");
        std::io::copy(&mut fs::File::open(path)?, &mut fs::File::create(&copy)?)?;
        if version_of(&Connection::open(&copy)?)? == 0 {
            return Err(HistoryError::Damaged);
        }
        History::open(&copy)?.check()?;

        self.connection.execute("ATTACH ? AS backup", [copy.to_string_lossy()])?;
        let added = self.merge_backup();
        self.connection.execute("DETACH backup", [])?;
        added
    }

    fn check_other_file(&self, path: &Path) -> Result<()> {
        let live = self.connection.path().and_then(|live| fs::canonicalize(live).ok());
        if path.is_dir() {
            Err(HistoryError::IsFolder)
        } else if live.is_some() && live == fs::canonicalize(path).ok() {
            Err(HistoryError::InUse)
        } else {
            Ok(())
        }
    }

    fn merge_backup(&self) -> Result<usize> {
        let transaction = self.begin()?;
        // A game that has ended elsewhere must not be played on here.
        transaction.execute_batch(
            "DELETE FROM main.games WHERE outcome IS NULL
            AND uid IN (SELECT uid FROM backup.games WHERE outcome IS NOT NULL)",
        )?;
        let columns =
            "SELECT group_concat(name) FROM pragma_table_info('games', 'main') WHERE NOT pk";
        let columns: String = transaction.query_row(columns, [], |row| row.get(0))?;
        let added = transaction.execute(
            &format!(
                "INSERT INTO main.games ({columns}) SELECT {columns} FROM backup.games
                WHERE outcome IS NOT NULL ORDER BY id ON CONFLICT (uid) DO NOTHING"
            ),
            [],
        )?;
        transaction.execute_batch(
            "INSERT INTO main.recordings SELECT here.id, seed, start_x, start_y, packed
            FROM backup.recordings JOIN backup.games AS there USING (id)
            JOIN main.games AS here ON here.uid = there.uid WHERE true ON CONFLICT (id) DO NOTHING;
            INSERT OR IGNORE INTO main.shown SELECT * FROM backup.shown;
            INSERT OR IGNORE INTO main.drills SELECT * FROM backup.drills;
            INSERT OR IGNORE INTO main.drill_answers SELECT * FROM backup.drill_answers;
            INSERT OR IGNORE INTO main.channel_times SELECT * FROM backup.channel_times",
        )?;
        self.merge_backup_dailies()?;
        self.merge_backup_puzzles()?;
        transaction.commit()?;
        Ok(added)
    }
}
