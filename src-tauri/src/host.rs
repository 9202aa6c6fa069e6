use std::path::PathBuf;

use clearwater_flow::{Event, FileRequest, Host, Log, Task, system_time};
use clearwater_play::Now;
use serde_json::{Map, Value, from_value};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;

use crate::{events, log_file, menu, settings_file::SettingsFile, window, worker::Worker};

pub struct TauriHost(pub AppHandle);

impl Host for TauriHost {
    fn emit(&self, event: Event) {
        events::emit(&self.0, event);
    }

    fn now(&self) -> Now {
        system_time()
    }

    fn spawn(&self, task: Task) {
        let worker = self.0.state::<Worker>().inner().clone();
        tauri::async_runtime::spawn_blocking(move || worker.send(task()));
    }

    fn save_settings(&self, changes: Map<String, Value>) {
        let (language, theme) = (changes.get("language").cloned(), changes.get("theme").cloned());
        self.0.state::<SettingsFile>().save(changes);
        let app = self.0.clone();
        // Waiting for the main thread would hang an exit, in which that thread waits for the flow.
        let _ = self.0.run_on_main_thread(move || {
            if let Some(Ok(language)) = language.map(from_value) {
                // The old menu stays if the system refuses a new one.
                let _ = menu::install(&app, language);
            }
            if let Some(Ok(theme)) = theme.map(from_value) {
                window::set_theme(&app, theme);
            }
        });
    }

    fn choose_files(&self, request: FileRequest) -> Vec<PathBuf> {
        let mut dialog = self.0.dialog().file();
        if let Some(window) = window::find(&self.0) {
            dialog = dialog.set_parent(&window);
        }
        let chosen = match request {
            FileRequest::Files { label, extensions } => {
                // GTK's filters mind the case.
                let capitals: Vec<_> = extensions.iter().map(|it| it.to_uppercase()).collect();
                let all: Vec<_> = capitals.iter().map(String::as_str).chain(extensions).collect();
                dialog.add_filter(label, &all).blocking_pick_files().unwrap_or_default()
            }
            FileRequest::AnyFile => Vec::from_iter(dialog.blocking_pick_file()),
            FileRequest::Folder => Vec::from_iter(dialog.blocking_pick_folder()),
            FileRequest::Save { name, extension, folder } => {
                if let Some(folder) = folder {
                    dialog = dialog.set_directory(folder);
                }
                let dialog = dialog.set_file_name(format!("{name}.{extension}"));
                let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                Vec::from_iter(dialog.blocking_save_file())
            }
        };
        chosen.into_iter().filter_map(|path| path.into_path().ok()).collect()
    }

    fn toggle_full_screen(&self) {
        let app = self.0.clone();
        let _ = self.0.run_on_main_thread(move || window::toggle_full_screen(&app));
    }

    fn quit(&self) {
        self.0.exit(0);
    }

    fn read_log(&self) -> Log {
        log_file::read(&self.0)
    }
}
