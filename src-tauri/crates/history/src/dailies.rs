//! The first attempt at each Daily, kept apart from the games so that deleting those leaves it.

use clearwater_play::Day;
use clearwater_replay::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::{History, entry::word, error::Result};

/// News of an attempt that is stored already. As in `games`, the first outcome and reason are final.
const SAME_ATTEMPT: &str = "ON CONFLICT DO UPDATE SET
    outcome = excluded.outcome,
    time_ms = iif(outcome IS NULL, excluded.time_ms, time_ms),
    practice = coalesce(practice, excluded.practice)
    WHERE uid = excluded.uid AND (outcome IS NULL OR outcome = excluded.outcome)";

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
            "SELECT seed, outcome, time_ms, practice IS NOT NULL,
                outcome IS NULL AND uid IN (SELECT uid FROM games WHERE outcome IS NULL)
            FROM dailies",
        )?;
        let attempts = query.query_map([], |row| {
            // The day is used up even if its game is damaged, or was left out of a backup.
            let outcome = word(row, 1).ok().flatten().unwrap_or(Outcome::Abandoned);
            let goes_on: bool = row.get(4)?;
            Ok(Attempt {
                day: Day::of_seed(row.get::<_, i64>(0)?.cast_unsigned()),
                outcome: (!goes_on).then_some(outcome),
                time_ms: row.get(2).unwrap_or(0),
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

    /// Makes a stored game its day's attempt if there is none, or brings that attempt up to date.
    pub(crate) fn follow_daily(&self, uid: i64) -> Result<()> {
        let mut follow = self.connection.prepare_cached(&format!(
            "INSERT INTO dailies SELECT seed, uid, started_at, outcome, time_ms, practice
            FROM games JOIN recordings USING (id) WHERE uid = ? AND is_daily {SAME_ATTEMPT}"
        ))?;
        follow.execute([uid])?;
        Ok(())
    }

    /// Of two attempts at one day, the one begun earlier was the first.
    pub(crate) fn merge_backup_dailies(&self) -> Result<()> {
        Ok(self.connection.execute_batch(&format!(
            "DELETE FROM main.dailies AS here WHERE started_at >
                (SELECT started_at FROM backup.dailies WHERE seed = here.seed AND uid != here.uid);
            INSERT INTO main.dailies SELECT * FROM backup.dailies WHERE true {SAME_ATTEMPT}"
        ))?)
    }
}
