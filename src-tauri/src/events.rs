//! What the interface is told, and under which event names.

use std::sync::{Arc, Mutex};

use clearwater_history::{HistoryError, Import};
use clearwater_play::Update;
use clearwater_replay::{ReadError, WriteError};
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Emitter};
use ts_rs::TS;

use crate::{channel::ChannelState, settings::Settings, table::Sitting};

/// Tells games apart, so that input or events meant for an earlier one are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameId(u32);

impl GameId {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Serialize, TS)]
struct OfGame<T> {
    game: GameId,
    data: T,
}

/// News from outside the game, mostly bad. The interface has the words.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    SettingsDamaged {
        kept_as: String,
    },
    SettingsNotSaved {
        cause: String,
    },
    BadBoard {
        cause: String,
    },
    HistoryNotSaved {
        file: String,
        cause: HistoryError,
    },
    /// Pasted text has no file.
    NotOpened {
        file: Option<String>,
        cause: ReadError,
    },
    NotExported {
        cause: WriteError,
    },
    FileFailed {
        file: String,
        cause: HistoryError,
    },
    Saved {
        file: String,
    },
    Restored {
        games: usize,
    },
}

#[derive(Clone)]
pub struct Events {
    app: AppHandle,
    /// News from before the page listens; `None` once it does.
    held: Arc<Mutex<Option<Vec<Held>>>>,
}

type Held = (&'static str, serde_json::Value);

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ImportNews<'a> {
    import: &'a Import,
    is_done: bool,
}

/// A trackpad's pinch, with the scale since it began.
#[cfg(target_os = "linux")]
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pinch {
    pub scale: f64,
    pub client_x: f64,
    pub client_y: f64,
}

impl Events {
    pub fn new(app: AppHandle) -> Self {
        Self { app, held: Arc::new(Mutex::new(Some(Vec::new()))) }
    }

    pub fn game(&self, game: GameId, data: Sitting) {
        self.emit("game", OfGame { game, data });
    }

    pub fn update(&self, game: GameId, data: Update) {
        self.emit(data.effect.event_name(), OfGame { game, data });
    }

    pub fn tick(&self, game: GameId, elapsed_ms: u64) {
        self.emit("tick", OfGame { game, data: elapsed_ms });
    }

    pub fn settings(&self, settings: &Settings) {
        self.emit("language", settings.language.code());
        self.emit("settings", settings);
    }

    pub fn channel(&self, state: ChannelState) {
        self.emit("channel", state);
    }

    #[cfg(target_os = "linux")]
    pub fn pinch(&self, pinch: Pinch) {
        self.emit("pinch", pinch);
    }

    pub fn menu(&self, id: &str) {
        self.emit("menu", id);
    }

    pub fn notice(&self, notice: Notice) {
        if !matches!(notice, Notice::Saved { .. } | Notice::Restored { .. }) {
            log::warn!("{notice:?}");
        }
        self.emit_or_hold("notice", notice);
    }

    pub fn import(&self, import: &Import, is_done: bool) {
        self.emit_or_hold("import", ImportNews { import, is_done });
    }

    pub fn release_held(&self) {
        let mut held = self.held.lock().unwrap();
        held.take().into_iter().flatten().for_each(|(name, payload)| self.emit(name, payload));
    }

    fn emit_or_hold(&self, name: &'static str, payload: impl Serialize + Clone) {
        match &mut *self.held.lock().unwrap() {
            Some(held) => held.push((name, serde_json::json!(payload))),
            None => self.emit(name, payload),
        }
    }

    fn emit(&self, name: &str, payload: impl Serialize + Clone) {
        if let Err(error) = self.app.emit(name, payload) {
            log::error!("the `{name}` event was not delivered: {error}");
        }
    }
}
