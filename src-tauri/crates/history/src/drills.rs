//! Drills that are due to come back, and how each pattern is going.

use clearwater_board::{Layout, Tile, View};
use clearwater_coach::{Drill, Pattern};
use rusqlite::{OptionalExtension, params, types::FromSqlError};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    History,
    entry::Word,
    error::{Result, readable},
};

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
/// How long a drill stays away after 0, 1, 2... right answers in a row. After the last it is retired.
const RESTS_MS: [i64; 5] = [MINUTE_MS, 10 * MINUTE_MS, DAY_MS, 4 * DAY_MS, 14 * DAY_MS];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mastery {
    pub pattern: Pattern,
    /// Stored drills that are waiting.
    pub due: u32,
    pub days: Vec<DrillDay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillDay {
    /// Its midnight, in milliseconds since 1970.
    pub begins_at: i64,
    pub tries: u32,
    pub solved: u32,
}

impl Mastery {
    /// The chance of a miss, which is even for a pattern never tried.
    pub fn weakness(&self) -> f64 {
        let (tries, solved) =
            self.days.iter().fold((0, 0), |sum, day| (sum.0 + day.tries, sum.1 + day.solved));
        f64::from(tries - solved + 1) / f64::from(tries + 2)
    }
}

impl History {
    pub(crate) fn add_drill(&self, drill: &Drill, now: i64) -> Result<()> {
        let insert = "INSERT INTO drills VALUES (?, ?, 1, 0, ?) ON CONFLICT DO UPDATE SET pattern = excluded.pattern, run = 0, due_at = excluded.due_at";
        self.connection.execute(insert, params![written(drill), Word(drill.pattern), now])?;
        Ok(())
    }

    /// The drill that has waited longest, and whether it is from the player's own games.
    /// It rests for a moment, so that one that is skipped does not come straight back.
    pub fn take_due_drill(
        &self,
        pattern: Option<Pattern>,
        now: i64,
    ) -> Result<Option<(Drill, bool)>> {
        let mut query = self.connection.prepare(
            "SELECT position, pattern, is_own FROM drills
            WHERE due_at <= ? AND pattern = coalesce(?, pattern) ORDER BY due_at",
        )?;
        let rows = query.query_map(params![now, pattern.map(Word)], |row| {
            let (position, Word(pattern), is_own): (String, _, _) = row.try_into()?;
            let drill = read(&position, pattern).ok_or(FromSqlError::InvalidType)?;
            Ok((position, drill, is_own))
        })?;
        let Some((position, drill, is_own)) = readable(rows).next().transpose()? else {
            return Ok(None);
        };
        let rest = "UPDATE drills SET due_at = ? WHERE position = ?";
        self.connection.execute(rest, params![now.saturating_add(RESTS_MS[0]), position])?;
        Ok(Some((drill, is_own)))
    }

    pub(crate) fn answer_drill(&self, drill: &Drill, is_solved: bool, now: i64) -> Result<()> {
        let (connection, position) = (&self.connection, written(drill));
        let answer = params![now, Word(drill.pattern), is_solved];
        connection.execute("INSERT OR IGNORE INTO drill_answers VALUES (?, ?, ?)", answer)?;
        let run =
            connection.query_row("SELECT run FROM drills WHERE position = ?", [&position], |row| {
                Ok(row.get::<_, u8>(0).map_or(0, u32::from))
            });
        let run = if is_solved { run.optional()?.map(|run| run + 1) } else { Some(0) };
        match run.and_then(|run| Some((run, RESTS_MS.get(run as usize)?))) {
            Some((run, rest)) => connection.execute(
                "INSERT INTO drills VALUES (?, ?, 0, ?, ?) ON CONFLICT DO UPDATE SET run = excluded.run, due_at = excluded.due_at",
                params![position, Word(drill.pattern), run, now.saturating_add(*rest)],
            ),
            None => connection.execute("DELETE FROM drills WHERE position = ?", [position]),
        }?;
        Ok(())
    }

    /// Every pattern, the easiest first.
    pub fn mastery(&self, now: i64, utc_offset_ms: i64) -> Result<Vec<Mastery>> {
        let mut due = self
            .connection
            .prepare("SELECT count(*) FROM drills WHERE pattern = ? AND due_at <= ?")?;
        let mut days = self.connection.prepare(
            "SELECT at - (at + ?2) % ?3 AS day, count(*), sum(is_solved != 0) FROM drill_answers
            WHERE pattern = ?1 GROUP BY day ORDER BY day",
        )?;
        let of = |pattern| {
            let days = days.query_map(params![Word(pattern), utc_offset_ms, DAY_MS], |row| {
                Ok(DrillDay { begins_at: row.get(0)?, tries: row.get(1)?, solved: row.get(2)? })
            });
            let days = readable(days?).collect::<Result<_>>()?;
            Ok(Mastery {
                pattern,
                due: due.query_row(params![Word(pattern), now], |row| row.get(0))?,
                days,
            })
        };
        Pattern::ALL.into_iter().map(of).collect()
    }
}

/// The view's rows, then the layout's. A question mark stands for the focus.
fn written(drill: &Drill) -> String {
    let mut view = drill.view.clone();
    if let Some(focus) = drill.focus {
        view.set_tile(focus, Tile::Question);
    }
    [view.rows(), drill.layout.rows()].concat().join("\n")
}

fn read(text: &str, pattern: Pattern) -> Option<Drill> {
    let rows: Vec<_> = text.lines().collect();
    let (view, layout) = rows.split_at(rows.len() / 2);
    let layout = Layout::from_rows(layout).ok()?;
    let mut view = View::from_rows(view, layout.mine_count())
        .ok()
        .filter(|view| view.size() == layout.size())?;
    let focus = view.size().cells().find(|&cell| view.tile(cell) == Tile::Question);
    if let Some(focus) = focus {
        view.set_tile(focus, Tile::Covered);
    }
    Some(Drill { pattern, layout, view, focus })
}
