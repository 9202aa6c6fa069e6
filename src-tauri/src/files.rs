//! Files that reach the window: by dialog, by drag and drop, or on the command line.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use clearwater_history::{HistoryError, Import};
use clearwater_replay::read_file;
use tauri::{AppHandle, Manager, async_runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use crate::{
    archive::Archive,
    events::{Events, Notice},
    table::Table,
    worker::{Worker, aside},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Counts cancellations. An import stops when the count is no longer the one that it began with.
#[derive(Default)]
pub struct Imports(Arc<AtomicU32>);

impl Imports {
    pub fn cancel(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

/// Opens one file, or imports several or a folder.
pub fn open(app: &AppHandle, paths: Vec<PathBuf>) {
    let app = app.clone();
    match &paths[..] {
        [] => {}
        [path] if !path.is_dir() => {
            drop(async_runtime::spawn_blocking(move || show(&app, &paths[0])))
        }
        _ => drop(async_runtime::spawn(import(app, paths))),
    }
}

/// A file that launches the app can arrive before it is set up. Work sent to the main thread from
/// another runs after that.
#[cfg(target_os = "macos")]
pub fn open_when_ready(app: &AppHandle, paths: Vec<PathBuf>) {
    let app = app.clone();
    async_runtime::spawn(async move { app.clone().run_on_main_thread(move || open(&app, paths)) });
}

fn show(app: &AppHandle, path: &Path) {
    match read_file(path) {
        Ok(document) => app.state::<Worker<Table>>().send(|table| table.open(document)),
        Err(cause) => {
            let file = Some(path.display().to_string());
            app.state::<Events>().notice(Notice::NotOpened { file, cause });
        }
    }
}

async fn import(app: AppHandle, paths: Vec<PathBuf>) {
    let events = app.state::<Events>().inner().clone();
    let cancellations = Arc::clone(&app.state::<Imports>().0);
    let (before, file) = (cancellations.load(Ordering::Relaxed), paths[0].display().to_string());
    let (reporter, mut due) = (events.clone(), Instant::now());
    let proceed = move |import: &Import| {
        if Instant::now() >= due {
            reporter.import(import, false);
            due = Instant::now() + PROGRESS_INTERVAL;
        }
        cancellations.load(Ordering::Relaxed) == before
    };
    match app.state::<Archive>().consult(move |history| history.import(&paths, proceed)).await {
        Ok(import) => events.import(&import, true),
        Err(cause) => events.notice(Notice::FileFailed { file, cause }),
    }
}

/// Shows one of the system's file dialogs, and returns what was chosen.
pub async fn choose<Paths: IntoIterator<Item = FilePath> + Send + 'static>(
    app: &AppHandle,
    show: impl FnOnce(FileDialogBuilder<tauri::Wry>) -> Paths + Send + 'static,
) -> Vec<PathBuf> {
    let mut dialog = app.dialog().file();
    if let Some(window) = app.webview_windows().values().next() {
        dialog = dialog.set_parent(window);
    }
    aside(|| show(dialog)).await.into_iter().filter_map(|path| path.into_path().ok()).collect()
}

pub async fn choose_target(
    app: &AppHandle,
    name: &str,
    extension: &'static str,
) -> Option<PathBuf> {
    let name = format!("{name}.{extension}");
    let show = move |dialog: FileDialogBuilder<_>| {
        dialog
            .set_file_name(name)
            .add_filter(extension.to_uppercase(), &[extension])
            .blocking_save_file()
    };
    choose(app, show).await.pop()
}

pub fn report_saving<T>(app: &AppHandle, path: &Path, outcome: Result<T, HistoryError>) {
    let file = path.display().to_string();
    app.state::<Events>().notice(match outcome {
        Ok(_) => Notice::Saved { file },
        Err(cause) => Notice::FileFailed { file, cause },
    });
}
