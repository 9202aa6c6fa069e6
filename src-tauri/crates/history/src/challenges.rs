//! The daily calendar, and Channel's best times.

use clearwater_play::Day;
use clearwater_replay::Outcome;
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use crate::{History, entry::word, error::Result};

const CHANNEL_RECORDS: u32 = 5;

/// The first attempt at a date's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub day: Day,
    /// `None` while it goes on.
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    /// Played with help, or on another day.
    pub is_practice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Calendar {
    pub today: Day,
    pub attempts: Vec<Attempt>,
    /// Days in a row won unaided. It stands until today's game has ended.
    pub streak: usize,
}

impl History {
    pub fn calendar(&self, today: Day) -> Result<Calendar> {
        let mut query = self.connection.prepare(
            "SELECT seed, outcome, time_ms, practice IS NOT NULL, min(started_at)
            FROM games JOIN recordings USING (id) WHERE is_daily GROUP BY seed",
        )?;
        let attempts = query.query_map([], |row| {
            let day = Day::of_seed(row.get::<_, i64>(0)?.cast_unsigned());
            Ok(Attempt {
                day,
                outcome: word(row, 1)?,
                time_ms: row.get(2)?,
                is_practice: row.get(3)?,
            })
        });
        let mut attempts = attempts?.collect::<rusqlite::Result<Vec<_>>>()?;
        attempts.sort_by_key(|attempt| attempt.day);

        let ended = attempts.iter().rev().filter(|it| it.day <= today && it.outcome.is_some());
        let is_today_over = ended.clone().next().is_some_and(|it| it.day == today);
        let days = (0..today.0 + u32::from(is_today_over)).rev();
        let extends = |(it, day): &(&Attempt, u32)| {
            it.day.0 == *day && it.outcome == Some(Outcome::Won) && !it.is_practice
        };
        Ok(Calendar { today, streak: ended.zip(days).take_while(extends).count(), attempts })
    }

    pub fn add_channel_time(&self, side: usize, time_ms: u32, at: i64) -> Result<()> {
        self.connection.execute(
            "INSERT OR IGNORE INTO channel_times VALUES (?, ?, ?)",
            params![at, side as u32, time_ms],
        )?;
        Ok(())
    }

    /// The best, in milliseconds.
    pub fn channel_times(&self, side: usize) -> Result<Vec<u32>> {
        let mut query = self
            .connection
            .prepare("SELECT time_ms FROM channel_times WHERE side = ? ORDER BY time_ms LIMIT ?")?;
        Ok(query
            .query_map([side as u32, CHANNEL_RECORDS], |row| row.get(0))?
            .collect::<rusqlite::Result<_>>()?)
    }
}
