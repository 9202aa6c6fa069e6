use tauri::AppHandle;

use crate::journal::{self, Log};

#[tauri::command]
pub async fn read_log(app: AppHandle) -> Log {
    journal::read(&app)
}

#[tauri::command]
pub fn log_error(message: String) {
    log::error!("in the page: {message}");
}
