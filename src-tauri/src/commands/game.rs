use std::time::Instant;

use clearwater_history::{EntryId, Placings};
use clearwater_play::{GameRequest, Input, Timeline};
use clearwater_replay::{Figures, Outcome, Rates, greedy_zini};
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::{AppHandle, Manager};
use ts_rs::TS;

use super::{consult, table};
use crate::{events::GameId, menu, settings::Theme, table::Table, worker::aside};

/// Asks for the whole state, once the page is listening.
#[tauri::command]
pub fn connect(app: AppHandle) {
    table(&app).send(Table::connect);
}

#[tauri::command]
pub fn input(app: AppHandle, game: GameId, input: Input) {
    let at = Instant::now();
    table(&app).send(move |table| table.input(game, input, at));
}

#[tauri::command]
pub fn set_paused(app: AppHandle, game: GameId, paused: bool) {
    let at = Instant::now();
    table(&app).send(move |table| table.set_paused(game, paused, at));
}

#[tauri::command]
pub fn new_game(app: AppHandle, order: GameRequest) {
    table(&app).send(move |table| table.new_game(order));
}

#[tauri::command]
pub fn retry(app: AppHandle, game: GameId) {
    table(&app).send(move |table| table.retry(game));
}

#[tauri::command]
pub fn come_back(app: AppHandle) {
    table(&app).send(Table::come_back);
}

#[tauri::command]
pub fn change_settings(app: AppHandle, changes: Map<String, Value>) {
    if let Some(Ok(language)) = changes.get("language").cloned().map(serde_json::from_value) {
        // The old menu stays if the system refuses a new one.
        let _ = menu::build(&app, language).and_then(|menu| app.set_menu(menu));
    }
    if let Some(Ok(theme)) = changes.get("theme").cloned().map(serde_json::from_value) {
        app.webview_windows()
            .values()
            .for_each(|window| _ = window.set_theme(Theme::native(theme)));
    }
    table(&app).send(move |table| table.change_settings(changes));
}

/// Replays the game that has just ended.
#[tauri::command]
pub fn watch(app: AppHandle, game: GameId) {
    table(&app)
        .send(move |table| table.finished(game).into_iter().for_each(|log| table.watch(log)));
}

#[tauri::command]
pub fn branch(app: AppHandle, game: GameId, index: Option<usize>) {
    table(&app).send(move |table| table.branch(game, index));
}

#[tauri::command]
pub async fn timeline(app: AppHandle, game: GameId) -> Option<Timeline> {
    let log = table(&app).ask(move |table| table.finished(game)).await?;
    Some(aside(move || Timeline::of(&log.recording)).await)
}

#[derive(Serialize, TS)]
pub struct Summary {
    figures: Figures,
    rates: Rates,
    zini: u32,
    /// For a win that the history holds.
    entry: Option<(EntryId, Placings)>,
}

#[tauri::command]
pub async fn summary(app: AppHandle, game: GameId) -> Option<Summary> {
    let log = table(&app).ask(move |table| table.finished(game)).await?;
    let uid = log.uid;
    let mut entry = None;
    if log.outcome == Some(Outcome::Won) && log.practice.is_none() {
        let placed = consult(&app, move |history| {
            history.id_of(uid)?.map(|id| Ok((id, history.placings(id)?))).transpose()
        });
        entry = placed.await.ok().flatten();
    }
    let work_out = move || {
        let figures = Figures::of(&log.recording);
        Summary { figures, rates: figures.rates(), zini: greedy_zini(&log.recording.layout), entry }
    };
    Some(aside(work_out).await)
}
