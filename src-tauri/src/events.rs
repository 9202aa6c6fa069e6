//! What the interface is told, and under which event names.

use std::sync::{Arc, Mutex};

use clearwater_play::{Order, Snapshot, Update};
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Emitter};
use ts_rs::TS;

use crate::settings::Settings;

/// Tells games apart, so that input or events meant for an earlier one are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct GameId(u32);

impl GameId {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Serialize, TS)]
#[ts(export)]
struct OfGame<T> {
    game: GameId,
    data: T,
}

/// Something that went wrong outside the game. The interface has the words.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export)]
pub enum Notice {
    SettingsDamaged { kept_as: String },
    SettingsNotSaved { cause: String },
    BadBoard { cause: String },
}

#[derive(Clone)]
pub struct Events {
    app: AppHandle,
    /// Notices raised before the page listens; `None` once it does.
    held_notices: Arc<Mutex<Option<Vec<Notice>>>>,
}

impl Events {
    pub fn new(app: AppHandle) -> Self {
        Self { app, held_notices: Arc::new(Mutex::new(Some(Vec::new()))) }
    }

    pub fn game(&self, game: GameId, data: Snapshot) {
        self.emit("game", OfGame { game, data });
    }

    pub fn update(&self, game: GameId, data: Update) {
        self.emit(data.happening.event_name(), OfGame { game, data });
    }

    pub fn tick(&self, game: GameId, elapsed_ms: u64) {
        self.emit("tick", OfGame { game, data: elapsed_ms });
    }

    /// A game asked for by a second launch. The interface may ask the player first.
    pub fn offer(&self, order: Order) {
        self.emit("offer", order);
    }

    pub fn settings(&self, settings: &Settings) {
        self.emit("settings", settings);
    }

    pub fn notice(&self, notice: Notice) {
        match &mut *self.held_notices.lock().unwrap() {
            Some(held) => held.push(notice),
            None => self.emit("notice", notice),
        }
    }

    pub fn release_notices(&self) {
        let held = self.held_notices.lock().unwrap().take();
        held.into_iter().flatten().for_each(|notice| self.notice(notice));
    }

    fn emit(&self, name: &str, payload: impl Serialize + Clone) {
        if let Err(error) = self.app.emit(name, payload) {
            eprintln!("the `{name}` event was not delivered: {error}");
        }
    }
}
