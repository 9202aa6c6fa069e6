//! Each puzzle's latest attempt and best mark. What the texts mean is the flow's business.

use std::sync::Arc;

use rusqlite::{Row, params};
use serde::Serialize;
use sha1_smol::Sha1;
use ts_rs::TS;

use crate::{
    History,
    error::{Result, readable},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleMark {
    #[default]
    Unsolved,
    Solved,
    /// With no slip and no hint.
    Perfect,
}

/// What a list of puzzles needs to know of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleEntry {
    pub name: String,
    pub source: String,
    pub mark: PuzzleMark,
    pub is_under_way: bool,
    pub played_at: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPuzzle {
    pub entry: PuzzleEntry,
    pub content: Arc<str>,
    pub progress: String,
}

const ENTRY: &str = "name, source, mark, is_under_way, played_at";

impl PuzzleEntry {
    /// For a level that has no name but what it holds.
    pub fn name_for(level: &str) -> String {
        Sha1::from(level).digest().to_string()
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        let mark = match row.get::<_, i64>(2)? {
            ..=0 => PuzzleMark::Unsolved,
            1 => PuzzleMark::Solved,
            2.. => PuzzleMark::Perfect,
        };
        let (is_under_way, played_at) = (row.get(3)?, row.get(4)?);
        Ok(Self { name: row.get(0)?, source: row.get(1)?, mark, is_under_way, played_at })
    }
}

impl History {
    pub fn puzzles(&self) -> Result<Vec<PuzzleEntry>> {
        let mut query = self.connection.prepare(&format!("SELECT {ENTRY} FROM puzzles"))?;
        readable(query.query_map([], PuzzleEntry::read)?).collect()
    }

    pub fn puzzle(&self, name: &str) -> Result<Option<SavedPuzzle>> {
        let read = |row: &Row| {
            let (content, progress) = (row.get(5)?, row.get(6)?);
            Ok(SavedPuzzle { entry: PuzzleEntry::read(row)?, content, progress })
        };
        let query = format!("SELECT {ENTRY}, content, progress FROM puzzles WHERE name = ?");
        let mut query = self.connection.prepare(&query)?;
        readable(query.query_map([name], read)?).next().transpose()
    }

    pub(crate) fn save_puzzle(&self, saved: &SavedPuzzle) -> Result<()> {
        let SavedPuzzle { entry, content, progress } = saved;
        let PuzzleEntry { name, source, mark, is_under_way, played_at } = entry;
        self.connection.execute(
            "REPLACE INTO puzzles SELECT ?1, ?2, ?3, ?4,
            max(?5, ifnull((SELECT mark FROM puzzles WHERE name = ?1), 0)), ?6, ?7",
            params![name, source, content, progress, *mark as u8, is_under_way, played_at],
        )?;
        Ok(())
    }

    /// Keeps the better mark and the later attempt. A puzzle that was only looked at is no attempt.
    pub(crate) fn merge_backup_puzzles(&self) -> Result<()> {
        Ok(self.connection.execute_batch(
            "REPLACE INTO main.puzzles SELECT name, there.source, there.content, there.progress,
                max(there.mark, ifnull(here.mark, 0)), there.is_under_way, there.played_at
            FROM backup.puzzles AS there LEFT JOIN main.puzzles AS here USING (name)
            WHERE here.name IS NULL OR (there.is_under_way OR there.mark, there.played_at)
                > (here.is_under_way OR here.mark, here.played_at);
            UPDATE main.puzzles AS here SET mark = there.mark FROM backup.puzzles AS there
            WHERE here.name = there.name AND there.mark > here.mark",
        )?)
    }
}
