//! The Tauri shell. It owns the window, and lends the flow a thread, a timer and its files.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arguments;
mod commands;
mod events;
mod host;
#[cfg(target_os = "linux")]
mod linux;
mod log_file;
mod menu;
mod process;
mod revival;
mod settings_file;
mod timer;
mod window;
mod worker;

use std::{error::Error, path::Path, sync::Arc};

use clap::Parser;
use clearwater_flow::{Flow, Settings};
use clearwater_history::HistoryFile;
use tauri::{AppHandle, Manager, RunEvent};

use crate::{
    arguments::Arguments, host::TauriHost, settings_file::SettingsFile, timer::Timer,
    worker::Worker,
};

fn main() {
    #[cfg(target_os = "linux")]
    linux::prefer_shared_memory_rendering();
    let arguments = Arguments::parse().checked().unwrap_or_else(|error| error.exit());
    #[cfg(target_os = "linux")]
    linux::require_display();

    // Jobs wait here until the flow exists, as a file that launches the app on macOS must.
    let (worker, jobs) = Worker::new();
    worker.send(Flow::launch);
    arguments.carry_out(&worker, Path::new(""));

    let builder = tauri::Builder::default();
    #[cfg(target_os = "macos")]
    let builder = builder.on_web_content_process_terminate(revival::revive);
    let app = builder
        .plugin(tauri_plugin_single_instance::init(on_second_launch))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .manage(worker.clone())
        .on_menu_event(menu::on_choice)
        .invoke_handler(commands::handler(worker))
        .setup(|app| {
            start(app.handle(), jobs)
                .unwrap_or_else(|cause| process::give_up(app.handle(), &cause));
            Ok(())
        })
        .build(tauri::generate_context!());
    app.unwrap_or_else(|cause| process::exit_saying(&cause)).run(|app, event| match event {
        RunEvent::Exit => close(app),
        // Finder passes files in an event, not as arguments.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            let paths = urls.iter().filter_map(|url| url.to_file_path().ok()).collect();
            app.state::<Worker>().send(|flow| flow.open_files(paths));
        }
        _ => {}
    });
}

fn start(app: &AppHandle, jobs: worker::Jobs) -> Result<(), Box<dyn Error>> {
    let (folder, worker) = (app.path().app_data_dir()?, app.state::<Worker>().inner().clone());
    process::claim(&folder)?;
    log_file::start(app);
    let file = SettingsFile::open(app, worker.clone())?;
    let stored = file.entries();
    let settings = Settings::read(stored.clone());
    let is_first = !stored.contains_key("window");
    app.manage(file);

    let (host, history) = (TauriHost(app.clone()), HistoryFile::new(folder.join("history.db")));
    let timer = Timer::spawn(move || worker.send(|_| {}));
    jobs.run_on(Flow::new(Arc::new(host), history, stored, rand::random()), timer);
    #[cfg(unix)]
    process::exit_when_signalled(app.clone())?;
    menu::install(app, settings.language)?;
    Ok(window::open(app, &settings, is_first)?)
}

fn close(app: &AppHandle) {
    if let Some(settings) = app.try_state::<SettingsFile>() {
        app.state::<Worker>().finish(Flow::close);
        settings.flush();
    }
}

fn on_second_launch(app: &AppHandle, arguments: Vec<String>, directory: String) {
    window::bring_to_front(app);
    // The second process has already reported bad arguments and would not get this far.
    if let Ok(arguments) = Arguments::try_parse_from(arguments) {
        arguments.carry_out(&app.state::<Worker>(), Path::new(&directory));
    }
}
