//! An unfinished game is its last whole save, and the pieces that were added to it.

use clearwater_board::Gesture;
use clearwater_play::{Addition, SavedGame};
use clearwater_replay::Stamp;
use rusqlite::{OptionalExtension, params};

use crate::{
    EntryId, History,
    error::{Result, readable},
};

impl History {
    /// Makes a game that has just been saved whole the one that takes pieces.
    pub(crate) fn let_grow(&self, game: &SavedGame) -> Result<()> {
        self.connection.execute("DELETE FROM growing_game", [])?;
        self.connection.execute(
            "INSERT INTO growing_game SELECT id, ? FROM games WHERE uid = ? AND outcome IS NULL",
            [Stamp::of(&game.recording.events).0, game.uid],
        )?;
        Ok(())
    }

    /// Returns false if the file does not hold what the addition follows.
    pub(crate) fn add(&self, addition: &Addition) -> Result<bool> {
        let Addition { uid, ref piece, has_left_chorded, elapsed_ms } = *addition;
        let advance = "UPDATE growing_game SET stamp = ?
            WHERE stamp = ? AND game = (SELECT id FROM games WHERE uid = ?) RETURNING game";
        let values = [piece.follows.after(&piece.events).0, piece.follows.0, uid];
        let id = self.connection.query_row(advance, values, |row| row.get(0)).optional()?;
        let Some::<EntryId>(id) = id else {
            // A game that has ended in this file would not take a whole save either.
            return Ok(self.id_of(uid)?.is_some());
        };
        let insert = "INSERT INTO pieces (game, packed) VALUES (?, ?)";
        self.connection.execute(insert, params![id, piece.pack()])?;
        let pauses = piece.events.iter().filter(|event| event.gesture == Gesture::Pause).count();
        self.connection.execute(
            "UPDATE games SET pauses = pauses + ?, left_chorded = ? WHERE id = ?",
            params![pauses as u32, has_left_chorded, id],
        )?;
        self.save_time(uid, elapsed_ms)?;
        Ok(true)
    }

    pub(crate) fn pieces_of(&self, id: EntryId) -> Result<Vec<Vec<u8>>> {
        let query = "SELECT packed FROM pieces WHERE game = ? ORDER BY id";
        readable(self.connection.prepare(query)?.query_map([id], |row| row.get(0))?).collect()
    }
}
