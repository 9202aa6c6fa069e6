//! What the interface may ask.
//!
//! A command that changes the game is synchronous, and only queues work: Tauri runs async commands
//! out of order. One that answers a question is async, and gives nothing for a game that has gone.

mod challenges;
mod coach;
mod documents;
mod game;
mod history;
mod log;

use clearwater_history::{History, HistoryError};
use tauri::{AppHandle, Manager, State, ipc::Invoke};

use crate::{archive::Archive, table::Table, worker::Worker};

fn table(app: &AppHandle) -> State<'_, Worker<Table>> {
    app.state()
}

async fn consult<T: Send + 'static>(
    app: &AppHandle,
    job: impl FnOnce(&History) -> Result<T, HistoryError> + Send + 'static,
) -> Result<T, HistoryError> {
    app.state::<Archive>().consult(job).await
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
        coach::hint,
        coach::odds,
        coach::verdict,
        coach::review,
        coach::demonstrate,
        coach::analyse,
        coach::draw,
        coach::start_tutorial,
        coach::start_lesson,
        coach::start_drill,
        coach::mastery,
        challenges::calendar,
        challenges::play_daily,
        challenges::channel,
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
        log::read_log,
        log::log_error,
    ]
}
