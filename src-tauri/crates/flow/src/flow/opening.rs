//! Files and pasted text, which may hold a document for the board or puzzles.

use std::{path::Path, sync::Arc};

use clearwater_history::PuzzleMark;
use clearwater_puzzle::Puzzle;
use clearwater_replay::{Document, ReadError, bytes_of_file, decode, read_bytes, read_named};

use super::Flow;
use crate::{
    Notice, NoticeKind,
    events::OpenError,
    puzzle_files::{PuzzleFault, PuzzleText},
    state::{OpenPuzzle, Store},
};

enum Opened {
    Document(Document),
    /// With the first level of its file that had to be left out.
    Puzzle(OpenPuzzle, Option<OpenError>),
}

impl Flow {
    pub(crate) fn open_text(&mut self, text: String) {
        let store = self.store.clone();
        let read = move || or_puzzle(read_bytes(text.as_bytes()), text.as_bytes(), &store);
        self.prepare(read, |flow, read| flow.show(None, read));
    }

    pub(super) fn open_file(&mut self, path: &Path) {
        let (store, file) = (self.store.clone(), Some(path.display().to_string()));
        let path = path.to_owned();
        let read = move || {
            let bytes = bytes_of_file(&path).map_err(OpenError::Document)?;
            or_puzzle(read_named(&path, &bytes), &bytes, &store)
        };
        self.prepare(read, |flow, read| flow.show(file, read));
    }

    fn show(&mut self, file: Option<String>, read: Result<Opened, OpenError>) {
        let failure = match read {
            Ok(Opened::Document(it)) => self.show_document(it).err().map(OpenError::Document),
            Ok(Opened::Puzzle(puzzle, left_out)) => {
                self.open_puzzle(puzzle);
                left_out
            }
            Err(cause) => Some(cause),
        };
        match failure {
            None => self.end_notice(NoticeKind::NotOpened),
            Some(cause) => self.notify(Notice::NotOpened { file, cause }),
        }
    }
}

/// Documents come first, since a share code or a replay may hold a puzzle code's prefix by chance.
fn or_puzzle(
    read: Result<Document, ReadError>,
    bytes: &[u8],
    store: &Store,
) -> Result<Opened, OpenError> {
    let error = match read {
        Ok(document) => return Ok(Opened::Document(document)),
        Err(ReadError::TooLarge) => return Err(OpenError::Document(ReadError::TooLarge)),
        Err(error) => error,
    };
    match PuzzleText::read(&decode(bytes)) {
        Some(PuzzleText::Levels(levels)) => first_unsolved(levels, store),
        Some(PuzzleText::Code(code)) if code.is_ok() || error == ReadError::UnknownType => {
            match code.and_then(|code| OpenPuzzle::of_code(code, store)) {
                Ok(puzzle) => Ok(Opened::Puzzle(puzzle, None)),
                Err(it) => Err(OpenError::Puzzle { level: None, fault: PuzzleFault::Recipe(it) }),
            }
        }
        _ => Err(OpenError::Document(error)),
    }
}

fn first_unsolved(
    read: Vec<Result<Puzzle, PuzzleFault>>,
    store: &Store,
) -> Result<Opened, OpenError> {
    let left_out = (1..).zip(&read).find_map(|(number, level)| {
        let fault = level.as_ref().err()?.clone();
        Some(OpenError::Puzzle { level: (read.len() > 1).then_some(number), fault })
    });
    let levels: Arc<[_]> = read.into_iter().flatten().map(Arc::new).collect();
    if levels.is_empty() {
        return Err(left_out.unwrap_or(OpenError::Document(ReadError::Empty)));
    }
    let (played, _) = store.puzzles();
    let index = levels.iter().position(|level| {
        let name = OpenPuzzle::name_of_level(level);
        played.iter().all(|entry| entry.name != name || entry.mark == PuzzleMark::Unsolved)
    });
    Ok(Opened::Puzzle(OpenPuzzle::of_level(levels, index.unwrap_or(0), store), left_out))
}
