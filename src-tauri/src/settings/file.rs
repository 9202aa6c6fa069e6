//! Keeps the settings in tauri-plugin-store, but saves them atomically.
//!
//! The plugin's own save is a plain write, which a kill cuts short, and it reads a damaged file
//! as empty and then overwrites it.

use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::{SystemTime, UNIX_EPOCH},
};

use clearwater_replay::write_whole;
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error as StoreError, Store, StoreExt, resolve_store_path};

use super::Settings;
use crate::events::{Events, Notice};

const FILE_NAME: &str = "settings.json";
const FORMAT_VERSION: u32 = 1;

pub struct SettingsFile {
    store: Arc<Store<Wry>>,
    /// `None` if the file must be left alone.
    writer: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl SettingsFile {
    pub fn open(app: &AppHandle, events: &Events) -> Result<(Self, Settings), Box<dyn Error>> {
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
                events.notice(Notice::SettingsDamaged { kept_as: kept.display().to_string() });
            }),
        };
        let writer = writable
            .inspect_err(|error| events.notice(not_saved(&path, error)))
            .map(|()| spawn_writer(Arc::clone(&store), path, events.clone()))
            .ok();

        if !store.has("version") {
            store.set("version", FORMAT_VERSION);
        }
        let mut settings = Settings::default();
        settings.merge(store.entries());
        Ok((Self { store, writer }, settings))
    }

    /// Writes in the background. Keys not named keep their values, a later release's included.
    pub fn save(&self, changes: Map<String, Value>) {
        changes.into_iter().for_each(|(key, value)| self.store.set(key, value));
        if let Some((wake, _)) = &self.writer {
            let _ = wake.send(());
        }
    }

    /// Waits for the last write, and makes no more.
    pub fn flush(&mut self) {
        if let Some((wake, writer)) = self.writer.take() {
            drop(wake);
            let _ = writer.join();
        }
    }
}

fn spawn_writer(
    store: Arc<Store<Wry>>,
    path: PathBuf,
    events: Events,
) -> (mpsc::Sender<()>, JoinHandle<()>) {
    let (wake, wakes) = mpsc::channel();
    let writer = thread::spawn(move || {
        while wakes.recv().is_ok() {
            // One write covers all the changes so far.
            wakes.try_iter().for_each(drop);
            if let Err(error) = write_atomically(&path, &store.entries().into_iter().collect()) {
                events.notice(not_saved(&path, &error));
            }
        }
    });
    (wake, writer)
}

fn write_atomically(path: &Path, entries: &BTreeMap<String, Value>) -> io::Result<()> {
    let folder = path.parent().expect("the settings file is in a folder");
    fs::create_dir_all(folder)?;
    write_whole(path, &serde_json::to_vec_pretty(entries)?)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let stamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let kept = path.with_extension(format!("damaged-{stamp}.json"));
    fs::rename(path, &kept).map(|()| kept)
}

fn not_saved(path: &Path, error: &io::Error) -> Notice {
    Notice::SettingsNotSaved { cause: format!("{}: {error}", path.display()) }
}
