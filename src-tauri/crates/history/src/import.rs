//! Brings in other programs' replays by the folder.

use std::{
    io,
    path::{Path, PathBuf},
};

use clearwater_play::SavedGame;
use clearwater_replay::{Document, Figures, Format, Playback, ReadError, Recording, read_file};
use rayon::prelude::*;
use serde::Serialize;
use sha1_smol::Sha1;
use ts_rs::TS;
use walkdir::WalkDir;

use crate::{
    History,
    entry::id_from,
    error::Result,
    saving::{Origin, Prepared},
};

/// Few enough that a game being played never waits long to be saved.
const FILES_A_TRANSACTION: usize = 64;

/// How far an import has come.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Import {
    pub files: usize,
    pub added: usize,
    /// Games that had been imported before.
    pub known: usize,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Failure {
    pub file: String,
    pub cause: ReadError,
}

impl Failure {
    pub fn new(path: &Path, cause: ReadError) -> Self {
        Self { file: path.display().to_string(), cause }
    }
}

impl History {
    /// Imports files, and the replays at any depth in folders, while `proceed` returns true.
    pub fn import(
        &self,
        paths: &[PathBuf],
        mut proceed: impl FnMut(&Import) -> bool,
    ) -> Result<Import> {
        let mut import = Import::default();
        let mut files = Vec::new();
        for entry in
            paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true).sort_by_file_name())
        {
            match entry {
                Ok(entry)
                    if entry.file_type().is_file()
                        && (entry.depth() == 0 || is_replay(entry.path())) =>
                {
                    files.push(entry.into_path());
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(Path::new("")).to_owned();
                    let cause = ReadError::from(io::Error::from(error));
                    import.failures.push(Failure::new(&path, cause));
                }
            }
        }
        import.files = files.len() + import.failures.len();

        for batch in files.chunks(FILES_A_TRANSACTION) {
            if !proceed(&import) {
                break;
            }
            let games: Vec<_> = batch.par_iter().map(|path| prepare(path)).collect();
            let transaction = self.begin()?;
            for (path, game) in batch.iter().zip(games) {
                match game {
                    Ok((game, prepared)) if self.insert(&game, &prepared, Origin::Imported)? => {
                        import.added += 1
                    }
                    Ok(_) => import.known += 1,
                    Err(cause) => import.failures.push(Failure::new(path, cause)),
                }
            }
            transaction.commit()?;
        }
        Ok(import)
    }
}

fn is_replay(path: &Path) -> bool {
    Format::of_path(path).is_some_and(Format::holds_replays)
}

fn prepare(path: &Path) -> std::result::Result<(SavedGame, Prepared), ReadError> {
    let Document::Replay(recording) = read_file(path)? else { return Err(ReadError::NoMoves) };
    recording.layout.level()?;
    let (figures, packed, uid) = (Figures::of(&recording), recording.pack(), uid_of(&recording));
    let game = SavedGame::of_recording(recording)?;
    let game =
        SavedGame { uid, elapsed_ms: figures.time_ms, outcome: Some(figures.outcome), ..game };
    Ok((game, Prepared { figures: Some(figures), packed }))
}

/// The same for a game in any format: its mines, and the moves that did something, with their times.
fn uid_of(recording: &Recording) -> i64 {
    let mut hash = Sha1::from(recording.layout.bitmap());
    let mut playback = Playback::new(recording);
    while let Some(step) = playback.next() {
        if let Some(cell) = step.turn.filter(|_| step.is_effective).map(|turn| turn.made.cell()) {
            hash.update(&[cell.x, cell.y].map(u16::to_be_bytes).concat());
            hash.update(&playback.time_ms().to_be_bytes());
        }
    }
    id_from(&hash)
}
