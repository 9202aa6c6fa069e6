//! Storing, loading and deleting single games.

use clearwater_board::Cell;
use clearwater_play::{Challenge, SavedGame};
use clearwater_replay::{Figures, Recording};
use rusqlite::{OptionalExtension, Row, params};

use crate::{
    EntryId, Filter, History, HistoryError,
    entry::{Word, read_variant, word},
    error::Result,
};

const LONGEST_NAME: usize = 100;

/// A game with the slow parts of storing it already done, so that they need no lock.
pub(crate) struct Prepared {
    pub log: SavedGame,
    pub figures: Option<Figures>,
    pub packed: Vec<u8>,
}

impl History {
    /// Stores a game played here, in place of what was stored of it before.
    pub fn save(&self, log: SavedGame) -> Result<()> {
        let figures = log.outcome.map(|_| Figures::of(&log.recording));
        let game = Prepared { packed: log.recording.pack(), figures, log };
        let transaction = self.begin()?;
        self.connection
            .prepare_cached("DELETE FROM games WHERE uid = ?")?
            .execute([game.log.uid])?;
        self.insert(&game, false)?;
        Ok(transaction.commit()?)
    }

    /// Notes that nothing but time has passed in an unfinished game.
    pub fn save_time(&self, uid: i64, elapsed_ms: u32) -> Result<()> {
        let update = "UPDATE games SET time_ms = ? WHERE uid = ? AND outcome IS NULL";
        self.connection.prepare_cached(update)?.execute(params![elapsed_ms, uid])?;
        Ok(())
    }

    /// Returns false if the game is there already.
    pub(crate) fn insert(
        &self,
        Prepared { log, figures, packed }: &Prepared,
        imported: bool,
    ) -> Result<bool> {
        let (level, details) = (log.variant.level, &log.recording.details);
        let figure = |read: fn(Figures) -> u32| figures.map(read);
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO games (uid, imported, outcome, started_at, width, height, mines, mode,
                asked_grade, grade, practice, pauses, left_chorded, name, time_ms, bbbv, bbbv_solved,
                openings, islands, left_clicks, right_clicks, double_clicks, effective_clicks, flags,
                no_flags, is_daily, limit_seconds)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (uid) DO NOTHING",
        )?;
        let added = insert.execute(params![
            log.uid,
            imported,
            log.outcome.map(Word),
            details.started_at,
            level.size().width(),
            level.size().height(),
            level.mines(),
            Word(log.variant.mode),
            log.variant.grade.map(Word),
            log.grade.map(Word),
            log.practice.map(Word),
            log.pauses,
            log.has_left_chorded,
            details.player,
            log.elapsed_ms,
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
            log.variant.challenge == Some(Challenge::Daily),
            log.variant.limit_seconds(),
        ])?;
        if added > 0 {
            let insert = "INSERT INTO recordings VALUES (last_insert_rowid(), ?, ?, ?, ?)";
            let (x, y) = log.start.map(|start| (start.x, start.y)).unzip();
            self.connection.prepare_cached(insert)?.execute(params![
                log.seed.cast_signed(),
                x,
                y,
                packed
            ])?;
        }
        Ok(added > 0)
    }

    pub fn load(&self, id: EntryId) -> Result<SavedGame> {
        let query = "SELECT * FROM games JOIN recordings USING (id) WHERE id = ?";
        self.connection.query_row_and_then(query, [id], read_log)
    }

    /// The games in progress, the one last saved first.
    pub fn unfinished(&self) -> Result<Vec<SavedGame>> {
        let mut query = self.connection.prepare(
            "SELECT * FROM games INDEXED BY unfinished_games JOIN recordings USING (id)
            WHERE outcome IS NULL ORDER BY id DESC",
        )?;
        query.query_and_then([], read_log)?.collect()
    }

    pub fn id_of(&self, uid: i64) -> Result<Option<EntryId>> {
        let query = "SELECT id FROM games WHERE uid = ? AND outcome IS NOT NULL";
        Ok(self.connection.query_row(query, [uid], |row| row.get(0)).optional()?)
    }

    pub fn rename(&self, id: EntryId, name: &str) -> Result<()> {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        self.connection.execute("UPDATE games SET name = ? WHERE id = ?", params![name, id])?;
        Ok(())
    }

    pub fn delete(&self, id: EntryId) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }

    pub fn delete_all(&self, filter: Filter) -> Result<usize> {
        Ok(self
            .connection
            .execute(&format!("DELETE FROM games WHERE {}", filter.condition()), [])?)
    }
}

fn read_log(row: &Row) -> Result<SavedGame> {
    let packed: Vec<u8> = row.get("packed")?;
    let mut recording = Recording::unpack(&packed).map_err(|_| HistoryError::Damaged)?;
    recording.details.player = row.get("name")?;
    let start = Option::zip(row.get("start_x")?, row.get("start_y")?);
    Ok(SavedGame {
        uid: row.get("uid")?,
        variant: read_variant(row)?,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        start: start.map(|(x, y)| Cell::new(x, y)),
        grade: word(row, "grade")?,
        practice: word(row, "practice")?,
        pauses: row.get("pauses")?,
        has_left_chorded: row.get("left_chorded")?,
        elapsed_ms: row.get("time_ms")?,
        outcome: word(row, "outcome")?,
        ended_at: None,
        recording,
    })
}
