//! What the interface may ask. Each command only notes the time and queues work.
//!
//! They are synchronous on purpose: Tauri runs async commands out of order.

use std::time::Instant;

use clearwater_play::{Input, Order};
use serde_json::{Map, Value};
use tauri::{State, ipc::Invoke};

use crate::{events::GameId, table::Table, worker::Worker};

pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![connect, input, set_paused, new_game, retry, change_settings]
}

/// Asks for the whole state, once the page is listening.
#[tauri::command]
fn connect(worker: State<Worker>) {
    worker.send(Table::connect);
}

#[tauri::command]
fn input(worker: State<Worker>, game: GameId, input: Input) {
    let at = Instant::now();
    worker.send(move |table| table.input(game, input, at));
}

#[tauri::command]
fn set_paused(worker: State<Worker>, game: GameId, paused: bool) {
    let at = Instant::now();
    worker.send(move |table| table.set_paused(game, paused, at));
}

#[tauri::command]
fn new_game(worker: State<Worker>, order: Order) {
    worker.send(move |table| table.new_game(order));
}

#[tauri::command]
fn retry(worker: State<Worker>, game: GameId) {
    worker.send(move |table| table.retry(game));
}

#[tauri::command]
fn change_settings(worker: State<Worker>, changes: Map<String, Value>) {
    worker.send(move |table| table.change_settings(changes));
}
