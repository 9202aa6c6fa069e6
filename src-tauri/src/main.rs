//! The Tauri shell: it owns the window and passes input to the game and events to the interface.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod archive;
mod arguments;
mod channel;
mod commands;
mod events;
mod files;
mod journal;
#[cfg(target_os = "linux")]
mod linux;
mod menu;
mod revival;
mod settings;
mod table;
mod ticker;
mod window;
mod worker;

use std::path::Path;

use clap::Parser;
use tauri::{AppHandle, Manager, RunEvent};

use crate::{
    archive::Archive, arguments::Arguments, events::Events, settings::SettingsFile, table::Table,
    worker::Worker,
};

fn main() {
    #[cfg(target_os = "linux")]
    linux::prefer_shared_memory_rendering();
    let arguments = Arguments::parse().checked().unwrap_or_else(|error| error.exit());

    let builder = tauri::Builder::default();
    #[cfg(target_os = "macos")]
    let builder = builder.on_web_content_process_terminate(revival::revive);
    builder
        .plugin(tauri_plugin_single_instance::init(on_second_launch))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .manage(files::Imports::default())
        .on_menu_event(menu::on_choice)
        .invoke_handler(commands::handler())
        .setup(move |app| {
            journal::start(app.handle());
            let events = Events::new(app.handle().clone());
            let (file, settings) = SettingsFile::open(app.handle(), &events)?;
            let archive =
                Archive::open(app.path().app_data_dir()?.join("history.db"), events.clone());
            let table =
                Table::new(app.handle(), events.clone(), archive.clone(), file, settings.clone());
            let worker = Worker::spawn(table);
            worker.send(Table::launch);
            app.manage(worker);
            app.manage(Worker::spawn(channel::Channel::new(app.handle().clone())));
            app.manage(events);
            app.manage(archive);
            obey(app.handle(), &arguments, Path::new(""));
            app.set_menu(menu::build(app.handle(), settings.language)?)?;
            Ok(window::open(app.handle(), &settings)?)
        })
        .build(tauri::generate_context!())
        .expect("Clearwater could not open its window")
        .run(|app, event| match event {
            RunEvent::Exit => _ = app.state::<Worker<Table>>().finish(Table::close),
            // Finder passes files in an event, not as arguments.
            #[cfg(target_os = "macos")]
            RunEvent::Opened { urls } => {
                let paths = urls.iter().filter_map(|url| url.to_file_path().ok()).collect();
                files::open_when_ready(app, paths);
            }
            _ => {}
        });
}

fn on_second_launch(app: &AppHandle, arguments: Vec<String>, directory: String) {
    window::bring_to_front(app);
    // The second process has already reported bad arguments and would not get this far.
    if let (Ok(arguments), Some(_)) =
        (Arguments::try_parse_from(arguments), app.try_state::<Archive>())
    {
        obey(app, &arguments, Path::new(&directory));
    }
}

/// `directory` is where the command was typed.
fn obey(app: &AppHandle, arguments: &Arguments, directory: &Path) {
    if let Some(order) = arguments.order() {
        app.state::<Worker<Table>>().send(move |table| table.new_game_aside(order));
    }
    files::open(app, arguments.files.iter().map(|file| directory.join(file)).collect());
}
