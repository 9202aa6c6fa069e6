//! Loading and deleting games.

use clearwater_board::Cell;
use clearwater_play::{Practice, SavedGame};
use clearwater_replay::Recording;
use rusqlite::{OptionalExtension, Row, types::FromSqlError};

use crate::{
    EntryId, Filter, History, HistoryError,
    entry::{read_auto_flagged, read_variant, word},
    error::Result,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unfinished {
    /// The one last saved first.
    pub games: Vec<SavedGame>,
    /// How many others could not be read. Each is counted once, and then moved aside.
    pub damaged: usize,
}

impl History {
    pub fn load(&self, id: EntryId) -> Result<SavedGame> {
        let query = "SELECT * FROM games LEFT JOIN recordings USING (id) WHERE id = ?";
        let game = self.connection.query_row(query, [id], |row| Ok(read_game(row))).optional()?;
        game.ok_or(HistoryError::NoSuchGame)?.map_err(|_| HistoryError::DamagedGame)
    }

    pub fn unfinished(&self) -> Result<Unfinished> {
        let mut query = self.connection.prepare(
            "SELECT * FROM games INDEXED BY unfinished_games LEFT JOIN recordings USING (id)
            WHERE outcome IS NULL ORDER BY id DESC",
        )?;
        let (mut games, mut damaged) = (Vec::new(), Vec::new());
        for row in query.query_map([], |row| Ok((row.get("id")?, read_game(row))))? {
            match row? {
                (id, Ok(mut game)) => {
                    if !game.recording.add_pieces(&self.pieces_of(id)?) {
                        // The player may have seen what the lost moves showed.
                        game.practice.get_or_insert(Practice::Unsaved);
                    }
                    games.push(game);
                }
                (id, Err(_)) => damaged.push(id),
            }
        }
        for &id in &damaged {
            // A full disk must not cost the sound games. This one is then counted again next time.
            _ = self.move_aside(id);
        }
        Ok(Unfinished { games, damaged: damaged.len() })
    }

    pub fn id_of(&self, uid: i64) -> Result<Option<EntryId>> {
        let query = "SELECT id FROM games WHERE uid = ? AND outcome IS NOT NULL";
        Ok(self.connection.query_row(query, [uid], |row| row.get(0)).optional()?)
    }

    pub fn delete(&self, id: EntryId) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ? AND outcome IS NOT NULL", [id])?;
        Ok(())
    }

    pub fn delete_all(&self, filter: Filter) -> Result<usize> {
        Ok(self
            .connection
            .execute(&format!("DELETE FROM games WHERE {}", filter.condition()), [])?)
    }

    fn move_aside(&self, id: EntryId) -> Result<()> {
        let transaction = self.begin()?;
        let columns = "SELECT group_concat(name) FROM pragma_table_info('damaged_games')";
        let columns: String = transaction.query_row(columns, [], |row| row.get(0))?;
        transaction.execute(
            &format!(
                "INSERT INTO damaged_games ({columns})
                SELECT {columns} FROM games LEFT JOIN recordings USING (id) WHERE id = ?"
            ),
            [id],
        )?;
        transaction.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }
}

fn read_game(row: &Row) -> rusqlite::Result<SavedGame> {
    let variant = read_variant(row)?;
    let packed: Vec<u8> = row.get("packed")?;
    let mut recording = Recording::unpack(&packed).map_err(FromSqlError::other)?;
    recording.layout.level().map_err(FromSqlError::other)?;
    recording.details.player = row.get("name")?;
    let start = Option::zip(row.get("start_x")?, row.get("start_y")?).map(|(x, y)| Cell::new(x, y));
    if let Some(start) = start {
        recording.layout.size().check(start).map_err(FromSqlError::other)?;
    }
    Ok(SavedGame {
        uid: row.get("uid")?,
        variant,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        start,
        grade: word(row, "grade")?,
        practice: word(row, "practice")?,
        pauses: row.get("pauses")?,
        has_left_chorded: row.get("left_chorded")?,
        has_auto_flagged: read_auto_flagged(row)?,
        elapsed_ms: row.get("time_ms")?,
        outcome: word(row, "outcome")?,
        ended_at: row.get("ended_at")?,
        recording,
    })
}
