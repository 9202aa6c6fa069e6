//! The history file, as the running app uses it. The game goes on whatever happens to the file.

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use clearwater_history::{History, HistoryError};

use crate::{
    events::{Events, Notice},
    worker::{Worker, aside},
};

type Result<T> = std::result::Result<T, HistoryError>;

#[derive(Clone)]
pub struct Archive {
    file: Arc<File>,
    keeper: Worker<Keeper>,
}

struct File {
    path: PathBuf,
    /// Once this is set the file is left alone.
    fault: OnceLock<HistoryError>,
}

/// Makes the writes that play brings, in order, on one connection.
struct Keeper {
    file: Arc<File>,
    history: Option<History>,
    events: Events,
    is_failing: bool,
}

impl Archive {
    pub fn open(path: PathBuf, events: Events) -> Self {
        let file = Arc::new(File { path, fault: OnceLock::new() });
        let keeper = Keeper { file: Arc::clone(&file), history: None, events, is_failing: false };
        Self { file, keeper: Worker::spawn(keeper) }
    }

    /// Queues a write. A failure becomes a notice.
    pub fn write(&self, job: impl FnOnce(&History) -> Result<()> + Send + 'static) {
        self.keeper.send(|keeper| keeper.run(job).unwrap_or(()));
    }

    /// Like `write`, but waits.
    pub fn finish<T: Send + 'static>(
        &self,
        job: impl FnOnce(&History) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        self.keeper.finish(|keeper| keeper.run(job)).flatten()
    }

    /// Waits for the writes queued so far.
    pub fn wait(&self) {
        self.keeper.finish(|_| ());
    }

    /// Waits for every write, and folds the write-ahead log into the file.
    pub fn close(&self) {
        self.keeper.finish(|keeper| keeper.history = None);
    }

    /// Works on a connection of its own, so that no save waits behind it.
    pub async fn consult<T: Send + 'static>(
        &self,
        job: impl FnOnce(&History) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The answer takes in the games that are still on their way to the file.
        self.keeper.ask(|_| Some(())).await;
        let file = Arc::clone(&self.file);
        aside(move || job(&file.connect()?)).await
    }
}

impl File {
    fn connect(&self) -> Result<History> {
        self.fault.get().map_or_else(|| History::open(&self.path), |fault| Err(fault.clone()))
    }
}

impl Keeper {
    fn run<T>(&mut self, job: impl FnOnce(&History) -> Result<T>) -> Option<T> {
        let history = self.history.take().map_or_else(|| self.file.connect(), Ok);
        let outcome = history.and_then(|history| job(self.history.insert(history)));
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        let cause = match outcome {
            Ok(answer) => return Some(answer),
            Err(cause) => cause,
        };
        self.history = None;
        if matches!(cause, HistoryError::Damaged | HistoryError::Newer) {
            self.file.fault.get_or_init(|| cause.clone());
        }
        if !was_failing {
            let file = self.file.path.display().to_string();
            self.events.notice(Notice::HistoryNotSaved { file, cause });
        }
        None
    }
}
