//! What the interface may ask.
//!
//! A command that changes the game is synchronous, and only queues work: Tauri runs async commands
//! out of order. One that answers a question is async, and gives nothing for a game that has gone.

mod documents;
mod game;
mod history;

use tauri::{AppHandle, Manager, State, ipc::Invoke};

use crate::{table::Table, worker::Worker};

fn table(app: &AppHandle) -> State<'_, Worker<Table>> {
    app.state()
}

pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        game::connect,
        game::input,
        game::set_paused,
        game::new_game,
        game::retry,
        game::come_back,
        game::change_settings,
        game::summary,
        game::watch,
        game::timeline,
        game::branch,
        game::odds,
        documents::open_text,
        documents::choose_files,
        documents::choose_folder,
        documents::cancel_import,
        documents::share,
        documents::export,
        history::kinds,
        history::statistics,
        history::records,
        history::list_games,
        history::watch_entry,
        history::rename_entry,
        history::delete_entry,
        history::delete_entries,
        history::export_csv,
        history::back_up,
        history::restore,
    ]
}
