//! Replays, boards and positions that come to the board or leave it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use clearwater_history::{HistoryError, Import};
use clearwater_play::{Play, Practice, SavedGame};
use clearwater_replay::{Document, Format, Playback, ReadError, write_whole};
use rand::Rng;
use serde_json::json;

use super::{Content, FileRequest, Flow};
use crate::{
    Event, Notice, NoticeKind,
    events::{GameId, ImportNews},
    puzzle_files,
    reply::Reply,
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

impl Flow {
    /// Opens one file, or imports several or a folder.
    pub fn open_files(&mut self, paths: Vec<PathBuf>) {
        match &paths[..] {
            [] => {}
            [path] if !path.is_dir() => self.open_file(path),
            _ => self.import(paths),
        }
    }

    pub(crate) fn choose_files(&mut self, label: String) {
        let extensions = Format::EXTENSIONS.map(|(name, _)| name).into_iter();
        let extensions = extensions.chain(puzzle_files::EXTENSIONS).collect();
        self.ask_for_files(FileRequest::Files { label, extensions }, Self::open_files);
    }

    pub(crate) fn choose_folder(&mut self) {
        self.ask_for_files(FileRequest::Folder, Self::open_files);
    }

    fn ask_for_files(&self, request: FileRequest, finish: fn(&mut Self, Vec<PathBuf>)) {
        let host = Arc::clone(&self.host);
        self.spawn(move || host.choose_files(request), finish);
    }

    pub(super) fn show_document(&mut self, document: Document) -> Result<(), ReadError> {
        match document {
            Document::Replay(recording) => self.show_replay(SavedGame::of_recording(recording)?),
            Document::Board { layout, start } => {
                let saved = SavedGame::of_layout(layout, start)?;
                if self.admit_mines(&saved.recording.layout, Practice::Imported) {
                    let (preferences, random) = (self.settings.preferences(), self.rng.next_u64());
                    self.open(Play::branch(&saved, 0, Practice::Imported, preferences, random));
                }
            }
            Document::Position { view, .. } => self.open(view),
        }
        Ok(())
    }

    pub(super) fn show_replay(&mut self, saved: SavedGame) {
        if self.admit_mines(&saved.recording.layout, Practice::Imported) {
            self.open(Content::Replay(saved.into()));
        }
    }

    fn import(&mut self, paths: Vec<PathBuf>) {
        let (host, store) = (Arc::clone(&self.host), self.store.clone());
        let cancelled = Arc::clone(&self.cancelled_imports);
        let (before, mut due) = (cancelled.load(Relaxed), self.now.instant);
        let import = move || {
            let mut so_far = Import::default();
            let mut proceed = |import: &Import| {
                so_far.clone_from(import);
                let now = host.now().instant;
                if now >= due {
                    host.emit(Event::Import(ImportNews { import: import.clone(), is_done: false }));
                    due = now + PROGRESS_INTERVAL;
                }
                cancelled.load(Relaxed) == before
            };
            match store.read(|history| history.import(&paths, &mut proceed)) {
                Ok(import) => (import, None),
                Err(cause) => (so_far, Some(cause)),
            }
        };
        self.spawn(import, |flow, (import, failure)| {
            flow.emit_or_hold(Event::Import(ImportNews { import, is_done: true }));
            if let Some(cause) = failure {
                let file = flow.store.path().display().to_string();
                flow.notify(Notice::FileFailed { file, cause });
            }
        });
    }

    pub(crate) fn cancel_import(&mut self) {
        self.cancelled_imports.fetch_add(1, Relaxed);
    }

    pub(crate) fn share(
        &mut self,
        game: GameId,
        index: Option<usize>,
        format: Format,
        position: bool,
        reply: Reply<Option<String>>,
    ) {
        self.write_board(game, index, format, position, |_, bytes| {
            reply.answer(bytes.and_then(|bytes| String::from_utf8(bytes).ok()));
        });
    }

    pub(crate) fn export(&mut self, game: GameId, index: Option<usize>, format: Format) {
        let name = self.name_of_board();
        self.write_board(game, index, format, format == Format::Mine, move |flow, bytes| {
            if let Some(bytes) = bytes {
                let write = move |path: &Path| Ok(write_whole(path, &bytes)?);
                flow.save_as(name, format.extension(), write);
            }
        });
    }

    pub(crate) fn allow_picture(&mut self, game: GameId, reply: Reply<bool>) {
        reply.answer(game == self.id && self.admit_help(Practice::Shared));
    }

    pub(crate) fn save_picture(&mut self, png: Vec<u8>) {
        self.save_as(self.name_of_board(), "png", move |path| Ok(write_whole(path, &png)?));
    }

    fn write_board(
        &mut self,
        game: GameId,
        index: Option<usize>,
        format: Format,
        position: bool,
        finish: impl FnOnce(&mut Self, Option<Vec<u8>>) + Send + 'static,
    ) {
        let document = if position {
            let view = self.admit_view(Practice::Shared, game, index);
            view.map(|view| Document::Position { view, layout: None })
        } else {
            self.admit_sharing(game).map(Arc::unwrap_or_clone).map(document_of)
        };
        self.spawn(
            move || document.map(|document| format.write(&document)).transpose(),
            |flow, written| {
                match written {
                    Ok(_) => flow.end_notice(NoticeKind::NotExported),
                    Err(cause) => flow.notify(Notice::NotExported { cause }),
                }
                finish(flow, written.ok().flatten());
            },
        );
    }

    /// Asks where to save, and says how it went.
    pub(super) fn save_as(
        &self,
        name: String,
        extension: &'static str,
        write: impl FnOnce(&Path) -> Result<(), HistoryError> + Send + 'static,
    ) {
        let host = Arc::clone(&self.host);
        let folder = self.settings.last_folder.as_ref().map(PathBuf::from);
        let save = move || {
            let folder = folder.filter(|folder| folder.is_dir());
            let path = host.choose_files(FileRequest::Save { name, extension, folder }).pop()?;
            Some((write(&path), path))
        };
        self.spawn(save, |flow, saved| {
            let Some((outcome, path)) = saved else { return };
            let file = path.display().to_string();
            match outcome {
                Ok(()) => {
                    flow.store_setting("lastFolder", json!(path.parent().and_then(Path::to_str)));
                    flow.end_notice(NoticeKind::FileFailed);
                    flow.notify(Notice::Saved { file });
                }
                Err(cause) => flow.notify(Notice::FileFailed { file, cause }),
            }
        });
    }
}

fn document_of(SavedGame { recording, start, .. }: SavedGame) -> Document {
    match Playback::finished(&recording).start_ms() {
        Some(_) => Document::Replay(recording),
        None => Document::Board { layout: recording.layout, start },
    }
}
