//! Replaces a damaged history by a new one with the rows that can still be read.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{
    ErrorCode, params_from_iter,
    types::Value::{self, Blob, Integer, Null, Text},
};
use tempfile::NamedTempFile;

use crate::{
    History, HistoryError,
    database::{APPLICATION_ID, FILL_VERSION_2, VERSION, aside, companion},
    error::Result,
    pages::{self, Header, Record},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// Where the damaged file is now.
    pub kept_as: PathBuf,
    /// How many games came back, finished or not.
    pub games: usize,
}

/// Nothing moves until the new file is whole, so a rescue that fails can be tried again.
pub(crate) fn replace(path: &Path) -> Result<Rescue> {
    let records = records_of(&fs::read(path)?)?;
    let new = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?.into_temp_path();
    let games = History::open(&new)?.take_in(records)?;

    let kept_as = aside(path, "damaged");
    fs::rename(path, &kept_as)?;
    for suffix in ["-wal", "-shm", "-journal"] {
        if companion(path, suffix).exists() {
            fs::rename(companion(path, suffix), companion(&kept_as, suffix))?;
        }
    }
    new.persist(path).map_err(|error| error.error)?;
    Ok(Rescue { kept_as, games })
}

fn records_of(file: &[u8]) -> Result<Vec<Record>> {
    let header = Header::of(file).filter(|header| header.application_id == APPLICATION_ID);
    if header.as_ref().is_some_and(|header| header.version.cast_signed() > VERSION as i32) {
        return Err(HistoryError::Newer);
    }
    let records = pages::records(file);
    // Another program's rows could pass for those of the narrow tables, but not for games.
    let has_games = records.iter().any(|record| table_of(&record.values) == Some(GAMES));
    Ok(if header.is_some() || has_games { records } else { Vec::new() })
}

#[derive(Clone, Copy, PartialEq)]
struct Table {
    name: &'static str,
    columns: usize,
}

const GAMES: Table = Table { name: "games", columns: 32 };
/// A row keeps the length that its version gave it until it is written again.
const GAMES_COLUMNS_BY_VERSION: [usize; VERSION as usize] = [28, 31, 32, GAMES.columns];

/// No two tables have rows of the same shape.
fn table_of(values: &[Value]) -> Option<Table> {
    let columns = values.len();
    let name = match values {
        [Null, ..] if GAMES_COLUMNS_BY_VERSION.contains(&columns) => {
            return Some(GAMES);
        }
        [Null, Integer(_), _, _, Blob(_)] => "recordings",
        [Null, Integer(_), Blob(_)] => "pieces",
        [Null, Text(_)] => "shown",
        [Null, Integer(_), _, _, Integer(_), _] => "dailies",
        [Text(_), Text(_), Integer(_), Integer(_), Integer(_)] => "drills",
        [Integer(_), Text(_), Integer(_)] => "drill_answers",
        [Null, Integer(_), Integer(_)] => "channel_times",
        [Text(_), Text(_), Text(_), Text(_), Integer(_), Integer(_), Integer(_)] => "puzzles",
        _ => return None,
    };
    Some(Table { name, columns })
}

impl History {
    /// Returns the number of games. One whose recording is lost keeps its figures.
    fn take_in(&self, mut records: Vec<Record>) -> Result<usize> {
        // A recording needs its game, and of two rows for one game the later has the higher id.
        records.sort_by_key(|it| (table_of(&it.values) != Some(GAMES), Reverse(it.rowid)));
        let transaction = self.begin()?;
        for Record { rowid, mut values } in records {
            let Some(Table { name, columns }) = table_of(&values) else { continue };
            if values[0] == Null {
                values[0] = Integer(rowid);
            }
            values.resize(columns, Null);
            let insert = format!("INSERT INTO {name} VALUES ({})", vec!["?"; columns].join(","));
            if let Err(error) =
                transaction.prepare_cached(&insert)?.execute(params_from_iter(values))
                && error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation)
            {
                return Err(error.into());
            }
        }
        transaction.execute_batch(FILL_VERSION_2)?;
        let games: u32 =
            transaction.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        transaction.commit()?;
        Ok(games as usize)
    }
}
