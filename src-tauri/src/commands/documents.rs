use clearwater_play::Practice;
use clearwater_replay::{Document, Format, read_bytes, write_whole};
use tauri::{AppHandle, Manager};

use super::table;
use crate::{
    events::{Events, GameId, Notice},
    files::{self, Imports},
    worker::aside,
};

#[tauri::command]
pub async fn open_text(app: AppHandle, text: String) {
    match aside(move || read_bytes(text.as_bytes())).await {
        Ok(document) => table(&app).send(|table| table.open(document)),
        Err(cause) => app.state::<Events>().notice(Notice::NotOpened { file: None, cause }),
    }
}

/// `label` names the dialog's filter.
#[tauri::command]
pub async fn choose_files(app: AppHandle, label: String) {
    // GTK's filters mind the case.
    let extensions =
        Format::EXTENSIONS.map(|(name, _)| [name.into(), name.to_uppercase()]).concat();
    let chosen = files::choose(&app, move |dialog| {
        let extensions: Vec<_> = extensions.iter().map(String::as_str).collect();
        dialog.add_filter(label, &extensions).blocking_pick_files().unwrap_or_default()
    });
    files::open(&app, chosen.await);
}

#[tauri::command]
pub async fn choose_folder(app: AppHandle) {
    files::open(&app, files::choose(&app, |dialog| dialog.blocking_pick_folder()).await);
}

#[tauri::command]
pub fn cancel_import(app: AppHandle) {
    app.state::<Imports>().cancel();
}

/// A share code, a Tatham ID or a position as text. `index` is the moment of a replay.
#[tauri::command]
pub async fn share(
    app: AppHandle,
    game: GameId,
    format: Format,
    position: bool,
    index: Option<usize>,
) -> Option<String> {
    String::from_utf8(write(&app, game, format, position, index).await?).ok()
}

#[tauri::command]
pub async fn export(app: AppHandle, game: GameId, format: Format, index: Option<usize>) {
    if let Some(bytes) = write(&app, game, format, format == Format::Mine, index).await
        && let Some(path) = files::choose_target(&app, "clearwater", format.extension()).await
    {
        files::report_saving(&app, &path, write_whole(&path, &bytes).map_err(Into::into));
    }
}

async fn write(
    app: &AppHandle,
    game: GameId,
    format: Format,
    position: bool,
    index: Option<usize>,
) -> Option<Vec<u8>> {
    let worker = table(app);
    let document = worker.ask(move |table| {
        if !position {
            return table.document(game);
        }
        Some(Document::Position { view: table.view(game, index, Practice::Shared)?, layout: None })
    });
    let document = document.await?;
    let written = aside(move || format.write(&document)).await;
    written.map_err(|cause| app.state::<Events>().notice(Notice::NotExported { cause })).ok()
}
