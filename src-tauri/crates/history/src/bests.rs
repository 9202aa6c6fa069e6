//! The best time on each board that the player has won lately.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Filter, History, Kind,
    error::{Result, readable},
};

/// How many of the latest wins are searched for boards.
const LATEST_WINS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Best {
    pub kind: Kind,
    pub time_ms: u32,
    pub started_at: Option<i64>,
}

impl History {
    /// Of at most `count` kinds, the one last won first. Each costs a search of every game.
    pub fn recent_bests(&self, filter: Filter, count: usize) -> Result<Vec<Best>> {
        let (columns, wins) = (Kind::COLUMNS, Filter { kind: None, ..filter }.record_condition());
        let mut query = self.connection.prepare(&format!(
            "SELECT {columns} FROM
                (SELECT id, {columns} FROM games WHERE {wins} ORDER BY id DESC LIMIT {LATEST_WINS})
            GROUP BY {columns} ORDER BY max(id) DESC"
        ))?;
        let kinds = readable(query.query_map([], Kind::read)?);
        kinds
            .filter_map(|kind| kind.and_then(|it| self.best(filter, it)).transpose())
            .take(count)
            .collect()
    }

    fn best(&self, filter: Filter, kind: Kind) -> Result<Option<Best>> {
        let mut query = self.connection.prepare(&format!(
            "SELECT time_ms, started_at FROM games WHERE {} ORDER BY time_ms, started_at LIMIT 1",
            Filter { kind: Some(kind), ..filter }.record_condition()
        ))?;
        let rows = query.query_map([], |row| {
            Ok(Best { kind, time_ms: row.get(0)?, started_at: row.get(1)? })
        })?;
        readable(rows).next().transpose()
    }

    /// Whether any game played here was won, practice included.
    pub fn has_win(&self) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM games WHERE outcome = 'won' AND NOT imported)";
        Ok(self.connection.query_row(query, [], |row| row.get(0))?)
    }
}
