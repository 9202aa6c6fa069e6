//! Keeps the settings in tauri-plugin-store, but saves them atomically.
//!
//! The plugin's own save is a plain write, which a kill cuts short, and it reads a damaged file
//! as empty and then overwrites it.

use std::{
    error::Error,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use clearwater_flow::{Notice, NoticeKind};
use clearwater_replay::write_whole;
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error as StoreError, Store, StoreExt, resolve_store_path};

use crate::worker::Worker;

const FILE_NAME: &str = "settings.json";
const FORMAT_VERSION: u32 = 1;
const RETRY_AFTER: Duration = Duration::from_secs(2);

type Writer = (mpsc::Sender<()>, JoinHandle<()>);

pub struct SettingsFile {
    store: Arc<Store<Wry>>,
    /// `None` if the file must be left alone.
    writer: Mutex<Option<Writer>>,
}

impl SettingsFile {
    pub fn open(app: &AppHandle, worker: Worker) -> Result<Self, Box<dyn Error>> {
        let path = resolve_store_path(app, FILE_NAME)?;
        let store = app
            .store_builder(FILE_NAME)
            .disable_auto_save()
            // Windows editors begin a file with a byte-order mark.
            .deserialize(|bytes| {
                Ok(serde_json::from_slice(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))?)
            })
            .build()?;
        // The plugin saves every store that it still knows when the app exits.
        store.close_resource();

        let writable = match store.reload() {
            Ok(()) => Ok(()),
            Err(StoreError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(StoreError::Io(error)) => Err(error),
            Err(_) => set_aside(&path).map(|kept| {
                let kept_as = kept.display().to_string();
                worker.send(|flow| flow.notify(Notice::SettingsDamaged { kept_as }));
            }),
        };
        let writer = writable
            .map_err(|error| report(&worker, &path, error))
            .map(|()| spawn_writer(Arc::clone(&store), path, worker));
        if !store.has("version") {
            store.set("version", FORMAT_VERSION);
        }
        Ok(Self { store, writer: Mutex::new(writer.ok()) })
    }

    pub fn entries(&self) -> Map<String, Value> {
        self.store.entries().into_iter().collect()
    }

    /// Writes in the background. Keys not named keep their values, a later release's included.
    pub fn save(&self, changes: Map<String, Value>) {
        changes.into_iter().for_each(|(key, value)| self.store.set(key, value));
        if let Some((wake, _)) = &*self.writer.lock().unwrap() {
            let _ = wake.send(());
        }
    }

    /// Waits for the last write, and makes no more.
    pub fn flush(&self) {
        if let Some((wake, writer)) = self.writer.lock().unwrap().take() {
            drop(wake);
            let _ = writer.join();
        }
    }
}

fn spawn_writer(store: Arc<Store<Wry>>, path: PathBuf, worker: Worker) -> Writer {
    let (wake, wakes) = mpsc::channel();
    let write = {
        let path = path.clone();
        move || {
            let entries: Map<_, _> = store.entries().into_iter().collect();
            fs::create_dir_all(path.parent().expect("the settings file is in a folder"))?;
            write_whole(&path, &serde_json::to_vec_pretty(&entries)?)
        }
    };
    let writer = thread::spawn(move || {
        while wakes.recv().is_ok() {
            // One write covers all the changes so far.
            wakes.try_iter().for_each(drop);
            let Err(error) = write() else { continue };
            report(&worker, &path, error);
            loop {
                let is_last =
                    wakes.recv_timeout(RETRY_AFTER) == Err(RecvTimeoutError::Disconnected);
                if write().is_ok() || is_last {
                    break worker.send(|flow| flow.end_notice(NoticeKind::SettingsNotSaved));
                }
            }
        }
    });
    (wake, writer)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let stamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let kept = path.with_extension(format!("damaged-{stamp}.json"));
    fs::rename(path, &kept).map(|()| kept)
}

fn report(worker: &Worker, path: &Path, error: io::Error) {
    let notice = Notice::SettingsNotSaved { file: path.display().to_string(), cause: error.into() };
    worker.send(|flow| flow.notify(notice));
}
