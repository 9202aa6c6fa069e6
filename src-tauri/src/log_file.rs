//! The local log, which Help shows.

use std::fs;

use clearwater_flow::Log;
use log::LevelFilter;
use tauri::{AppHandle, Manager};
use tauri_plugin_log::{Builder, Target, TargetKind};

const NAME: &str = "clearwater";
/// A log that has grown past this is begun again.
const MOST_BYTES: u128 = 200_000;

pub fn start(app: &AppHandle) {
    let targets = [TargetKind::Stderr, TargetKind::LogDir { file_name: Some(NAME.into()) }];
    let plugin = Builder::new()
        .targets(targets.map(Target::new))
        .level(LevelFilter::Warn)
        .max_file_size(MOST_BYTES);
    match app.plugin(plugin.build()) {
        Ok(()) => std::panic::set_hook(Box::new(|panic| log::error!("{panic}"))),
        // A folder that cannot be written must not stop the game.
        Err(error) => eprintln!("no log is kept: {error}"),
    }
}

pub fn read(app: &AppHandle) -> Log {
    let path = app.path().app_log_dir().unwrap_or_default().join(NAME).with_extension("log");
    let text = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into();
    Log { file: path.display().to_string(), text }
}
