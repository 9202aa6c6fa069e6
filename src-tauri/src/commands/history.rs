use clearwater_history::{
    Column, Entry, EntryId, Filter, HistoryError, Kind, Page, Sort, Statistics,
};
use clearwater_replay::write_whole;
use tauri::{AppHandle, Manager};

use super::{consult, table};
use crate::{
    events::{Events, Notice},
    files,
};

type Result<T> = std::result::Result<T, HistoryError>;

#[tauri::command]
pub async fn kinds(app: AppHandle, imported: bool) -> Result<Vec<Kind>> {
    consult(&app, move |history| history.kinds(imported)).await
}

#[tauri::command]
pub async fn statistics(app: AppHandle, filter: Filter, utc_offset_ms: i64) -> Result<Statistics> {
    consult(&app, move |history| history.statistics(filter, utc_offset_ms)).await
}

#[tauri::command]
pub async fn records(app: AppHandle, filter: Filter, column: Column) -> Result<Vec<Entry>> {
    consult(&app, move |history| history.records(filter, column)).await
}

#[tauri::command]
pub async fn list_games(
    app: AppHandle,
    filter: Filter,
    sort: Sort,
    offset: u32,
    limit: u32,
) -> Result<Page> {
    consult(&app, move |history| history.list(filter, sort, offset, limit)).await
}

#[tauri::command]
pub async fn watch_entry(app: AppHandle, id: EntryId) -> Result<()> {
    let log = consult(&app, move |history| history.load(id)).await?;
    table(&app).send(|table| table.watch(log));
    Ok(())
}

#[tauri::command]
pub async fn rename_entry(app: AppHandle, id: EntryId, name: String) -> Result<()> {
    consult(&app, move |history| history.rename(id, &name)).await
}

#[tauri::command]
pub async fn delete_entry(app: AppHandle, id: EntryId) -> Result<()> {
    consult(&app, move |history| history.delete(id)).await
}

#[tauri::command]
pub async fn delete_entries(app: AppHandle, filter: Filter) -> Result<usize> {
    consult(&app, move |history| history.delete_all(filter)).await
}

#[tauri::command]
pub async fn export_csv(app: AppHandle, filter: Filter) {
    let Some(path) = files::choose_target(&app, "clearwater-games", "csv").await else { return };
    let target = path.clone();
    let written = consult(&app, move |history| {
        let mut bytes = Vec::new();
        history.write_csv(filter, &mut bytes)?;
        Ok(write_whole(&target, &bytes)?)
    });
    files::report_saving(&app, &path, written.await);
}

#[tauri::command]
pub async fn back_up(app: AppHandle) {
    let Some(path) = files::choose_target(&app, "clearwater-backup", "db").await else { return };
    let target = path.clone();
    files::report_saving(&app, &path, consult(&app, move |history| history.back_up(&target)).await);
}

#[tauri::command]
pub async fn restore(app: AppHandle) {
    let Some(path) = files::choose(&app, |dialog| dialog.blocking_pick_file()).await.pop() else {
        return;
    };
    let file = path.display().to_string();
    app.state::<Events>().notice(
        match consult(&app, move |history| history.restore(&path)).await {
            Ok(games) => Notice::Restored { games },
            Err(cause) => Notice::FileFailed { file, cause },
        },
    );
}
