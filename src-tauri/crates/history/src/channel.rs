//! Channel's best times.

use rusqlite::params;

use crate::{
    History,
    error::{Result, readable},
};

const RECORDS: usize = 5;

impl History {
    /// The best, in milliseconds.
    pub fn channel_times(&self, side: usize) -> Result<Vec<u32>> {
        let query = "SELECT time_ms FROM channel_times WHERE side = ? ORDER BY time_ms";
        let mut query = self.connection.prepare(query)?;
        readable(query.query_map([side as u32], |row| row.get(0))?).take(RECORDS).collect()
    }

    pub(crate) fn add_channel_time(&self, side: usize, time_ms: u32, at: i64) -> Result<()> {
        let insert = "INSERT OR IGNORE INTO channel_times VALUES (?, ?, ?)";
        self.connection.execute(insert, params![at, side as u32, time_ms])?;
        Ok(())
    }
}
