use std::{path::PathBuf, time::Instant};

use clearwater_play::Now;
use jiff::Zoned;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Flow;
use crate::Event;

/// Something to do to the flow, through [`Flow::run`].
pub type Job = Box<dyn FnOnce(&mut Flow) + Send>;
/// Slow work, and what the flow is to do once it is done.
pub type Task = Box<dyn FnOnce() -> Job + Send>;

/// What a flow needs from the program around it.
pub trait Host: Send + Sync {
    fn emit(&self, event: Event);
    fn now(&self) -> Now;
    /// Runs the task where it holds up no click, and then its job on the flow.
    fn spawn(&self, task: Task);
    /// Keys that are not named keep their values.
    fn save_settings(&self, changes: Map<String, Value>);
    /// Waits for one of the system's file dialogs. Only a task calls it.
    fn choose_files(&self, request: FileRequest) -> Vec<PathBuf>;
    fn read_log(&self) -> Log;
    /// A host without a window ignores this and `quit`.
    fn toggle_full_screen(&self) {}
    fn quit(&self) {}
}

impl Flow {
    pub(crate) fn toggle_full_screen(&mut self) {
        self.host.toggle_full_screen();
    }

    pub(crate) fn quit(&mut self) {
        self.host.quit();
    }
}

#[derive(Debug)]
pub enum FileRequest {
    /// Any number with these extensions, under a filter named `label`.
    Files {
        label: String,
        extensions: Vec<&'static str>,
    },
    AnyFile,
    Folder,
    Save {
        name: String,
        extension: &'static str,
        /// Where the dialog opens.
        folder: Option<PathBuf>,
    },
}

#[derive(Default, Serialize, TS)]
pub struct Log {
    pub file: String,
    pub text: String,
}

/// For a host that runs in real time.
pub fn system_time() -> Now {
    let (instant, date) = (Instant::now(), Zoned::now());
    let utc_offset_ms = i64::from(date.offset().seconds()) * 1000;
    Now { instant, date_ms: date.timestamp().as_millisecond(), utc_offset_ms }
}
