//! Storing single games. The caller holds the transaction.

use clearwater_play::{Challenge, SavedGame};
use clearwater_replay::Figures;
use rusqlite::{OptionalExtension, params, types::Value};

use crate::{
    EntryId, History,
    entry::{Word, stored_shape},
    error::Result,
};

/// In characters.
pub const LONGEST_NAME: usize = 100;

/// The slow parts of storing a game, which an import works out before it takes the lock.
pub(crate) struct Prepared {
    pub figures: Option<Figures>,
    pub packed: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Played,
    Imported,
}

impl History {
    pub(crate) fn save(&self, game: &SavedGame) -> Result<()> {
        // An unfinished game gets a new id at each whole save, so ids tell which was saved last.
        let remove = "DELETE FROM games WHERE uid = ? AND outcome IS NULL RETURNING practice";
        let earlier_reason = self
            .connection
            .prepare_cached(remove)?
            .query_row([game.uid], |row| Ok(row.get(0).unwrap_or(Value::Null)))
            .optional()?;
        let figures = game.outcome.map(|_| Figures::of(&game.recording));
        self.insert(game, &Prepared { figures, packed: game.recording.pack() }, Origin::Played)?;
        // A finished game was left as it is, and may gain a reason only from the same ending.
        let mut keep_first_reason = self.connection.prepare_cached(
            "UPDATE games SET practice = coalesce(?, practice, ?) WHERE uid = ? AND outcome IS ?",
        )?;
        let (reason, outcome) = (game.practice.map(Word), game.outcome.map(Word));
        keep_first_reason.execute(params![earlier_reason, reason, game.uid, outcome])?;
        if game.outcome.is_none() {
            self.let_grow(game)?;
        }
        self.follow_daily(game.uid)
    }

    pub(crate) fn save_time(&self, uid: i64, elapsed_ms: u32) -> Result<()> {
        for table in ["games", "dailies"] {
            let update =
                format!("UPDATE {table} SET time_ms = ? WHERE uid = ? AND outcome IS NULL");
            self.connection.execute(&update, params![elapsed_ms, uid])?;
        }
        Ok(())
    }

    pub(crate) fn rename(&self, id: EntryId, name: &str) -> Result<()> {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        self.connection.execute("UPDATE games SET name = ? WHERE id = ?", params![name, id])?;
        Ok(())
    }

    /// Returns false if the game is there already.
    pub(crate) fn insert(
        &self,
        game: &SavedGame,
        Prepared { figures, packed }: &Prepared,
        origin: Origin,
    ) -> Result<bool> {
        let (level, details) = (game.variant.level, &game.recording.details);
        let figure = |read: fn(Figures) -> u32| figures.map(read);
        let is_ordered = origin == Origin::Played && game.outcome.is_some();
        let finish_order = is_ordered.then(|| self.finish_order(game)).transpose()?;
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO games (uid, imported, outcome, started_at, width, height, mines, mode,
                asked_grade, grade, practice, pauses, left_chorded, name, time_ms, bbbv, bbbv_solved,
                openings, islands, left_clicks, right_clicks, double_clicks, effective_clicks, flags,
                no_flags, is_daily, limit_seconds, ended_at, finish_order, auto_flagged, shape)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                ?, ?, ?, ?)
            ON CONFLICT (uid) DO NOTHING",
        )?;
        let added = insert.execute(params![
            game.uid,
            origin == Origin::Imported,
            game.outcome.map(Word),
            details.started_at,
            level.size().nominal().0,
            level.size().nominal().1,
            level.mines(),
            Word(game.variant.mode),
            game.variant.grade.map(Word),
            game.grade.map(Word),
            game.practice.map(Word),
            game.pauses,
            game.has_left_chorded,
            details.player,
            game.elapsed_ms,
            figure(|f| f.bbbv),
            figure(|f| f.bbbv_solved),
            figure(|f| f.openings),
            figure(|f| f.islands),
            figure(|f| f.clicks.left),
            figure(|f| f.clicks.right),
            figure(|f| f.clicks.double),
            figure(|f| f.effective_clicks),
            figure(|f| f.flags),
            figure(|f| f.no_flags.into()),
            game.variant.challenge == Some(Challenge::Daily),
            game.variant.limit_seconds(),
            game.ended_at,
            finish_order,
            game.has_auto_flagged,
            stored_shape(level.shape()),
        ])?;
        if added > 0 {
            let insert = "REPLACE INTO recordings VALUES (last_insert_rowid(), ?, ?, ?, ?)";
            let (x, y) = game.start.map(|start| (start.x, start.y)).unzip();
            self.connection.prepare_cached(insert)?.execute(params![
                game.seed.cast_signed(),
                x,
                y,
                packed
            ])?;
        }
        Ok(added > 0)
    }

    /// When the game ended, or just after the last one if the clock says otherwise.
    fn finish_order(&self, game: &SavedGame) -> Result<i64> {
        let last = "SELECT coalesce(max(finish_order), 0) FROM games WHERE NOT imported";
        let last: i64 = self.connection.prepare_cached(last)?.query_row([], |row| row.get(0))?;
        let ended_at = game.ended_at.or(game.recording.details.started_at).unwrap_or(0);
        Ok(ended_at.max(last.saturating_add(1)))
    }
}
