//! Sorted lists of games, and records.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Entry, EntryId, Filter, History, HistoryError, Kind,
    error::{Result, readable},
};

const RECORDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Column {
    Date,
    Board,
    Outcome,
    Time,
    Bbbv,
    Speed,
    Efficiency,
    Name,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Sort {
    pub column: Column,
    pub descending: bool,
}

impl Sort {
    /// The earlier of two equal games comes first. SQLite makes a division by zero NULL.
    fn clause(self) -> String {
        let value = match self.column {
            Column::Date => "started_at",
            Column::Board => "width * height * 1000000 + mines",
            Column::Outcome => "outcome",
            Column::Time => "time_ms",
            Column::Bbbv => "bbbv",
            Column::Speed => "1.0 * bbbv_solved / time_ms",
            Column::Efficiency => {
                "1.0 * bbbv_solved / (left_clicks + right_clicks + double_clicks)"
            }
            Column::Name => "name COLLATE NOCASE",
        };
        format!(
            "{value} {} NULLS LAST, started_at, id",
            if self.descending { "DESC" } else { "ASC" }
        )
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Page {
    /// All the games that match.
    pub total: u32,
    pub entries: Vec<Entry>,
}

/// A game's place, from 1, in each top ten that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Placings {
    pub time: Option<usize>,
    pub speed: Option<usize>,
    pub efficiency: Option<usize>,
}

impl History {
    pub fn list(&self, filter: Filter, sort: Sort, offset: u32, limit: u32) -> Result<Page> {
        let count = format!("SELECT count(*) FROM games WHERE {}", filter.condition());
        let total = self.connection.query_row(&count, [], |row| row.get(0))?;
        Ok(Page { total, entries: self.entries(&filter.condition(), sort, offset, limit)? })
    }

    /// The ten best fresh, unaided wins by time, speed or efficiency.
    pub fn records(&self, filter: Filter, column: Column) -> Result<Vec<Entry>> {
        let sort = Sort { column, descending: column != Column::Time };
        // Some to spare, so that a row which cannot be read takes no game's place.
        let mut records = self.entries(&filter.record_condition(), sort, 0, 2 * RECORDS)?;
        records.truncate(RECORDS as usize);
        Ok(records)
    }

    pub fn placings(&self, id: EntryId) -> Result<Placings> {
        let query = "SELECT * FROM games WHERE id = ?";
        let entry =
            self.connection.query_row(query, [id], |row| Ok(Entry::read(row))).optional()?;
        let entry =
            entry.ok_or(HistoryError::NoSuchGame)?.map_err(|_| HistoryError::DamagedGame)?;
        let filter =
            Filter { imported: entry.imported, kind: Some(entry.kind), ..Filter::default() };
        let place = |column| -> Result<_> {
            Ok(self
                .records(filter, column)?
                .iter()
                .position(|entry| entry.id == id)
                .map(|at| at + 1))
        };
        Ok(Placings {
            time: place(Column::Time)?,
            speed: place(Column::Speed)?,
            efficiency: place(Column::Efficiency)?,
        })
    }

    /// The kinds of game that there are, by shape and then smallest first.
    pub fn kinds(&self, imported: bool) -> Result<Vec<Kind>> {
        let (columns, condition) =
            (Kind::COLUMNS, Filter { imported, ..Filter::default() }.condition());
        let mut query = self.connection.prepare(&format!(
            "SELECT * FROM (SELECT DISTINCT {columns} FROM games WHERE {condition})
            ORDER BY shape, width * height, {columns}"
        ))?;
        readable(query.query_map([], Kind::read)?).collect()
    }

    fn entries(&self, condition: &str, sort: Sort, offset: u32, limit: u32) -> Result<Vec<Entry>> {
        let order = sort.clause();
        // Sorting ids alone is quicker than sorting whole rows.
        let mut query = self.connection.prepare(&format!(
            "SELECT * FROM games WHERE id IN
                (SELECT id FROM games WHERE {condition} ORDER BY {order} LIMIT ? OFFSET ?)
            ORDER BY {order}"
        ))?;
        readable(query.query_map([limit, offset], Entry::read)?).collect()
    }
}
