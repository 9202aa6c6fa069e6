//! The boards whose mines the player may know.

use clearwater_board::Layout;
use clearwater_play::Practice;
use rusqlite::{OptionalExtension, Row, params};
use sha1_smol::Sha1;

use crate::{
    History,
    entry::{Word, id_from, stored_shape},
    error::Result,
};

/// A board's size, mines and shape. It is stored, so it must be the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardId(i64);

impl BoardId {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        // Not the nominal figures, since two pairs of those can give the very same board.
        let mut hash = Sha1::from([size.width(), size.height()].map(u16::to_be_bytes).concat());
        hash.update(&layout.bitmap());
        hash.update(stored_shape(size.shape()).unwrap_or_default().as_bytes());
        Self(id_from(&hash))
    }
}

impl History {
    /// Why a game on this board is practice, if it is.
    pub fn shown(&self, board: BoardId) -> Result<Option<Practice>> {
        // The board was shown even if the reason cannot be read.
        let read = |row: &Row| Ok(row.get(0).map_or(Practice::Retried, |Word(reason)| reason));
        let query = "SELECT reason FROM shown WHERE board = ?";
        Ok(self.connection.query_row(query, [board.0], read).optional()?)
    }

    pub(crate) fn add_shown(&self, board: BoardId, reason: Practice) -> Result<()> {
        let insert = "INSERT OR IGNORE INTO shown VALUES (?, ?)";
        self.connection.execute(insert, params![board.0, Word(reason)])?;
        Ok(())
    }
}
