use std::{
    collections::VecDeque,
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, mpsc::Sender},
    thread,
    time::{Duration, Instant},
};

use clearwater_flow::{Event, FileRequest, Host, Log, Task};
use clearwater_play::Now;
use serde_json::{Map, Value, json};

use crate::Work;

pub struct TestHost {
    settings_file: PathBuf,
    now: Mutex<Now>,
    /// What the player will choose in each file dialog to come.
    choices: Mutex<VecDeque<Vec<PathBuf>>>,
    queue: Sender<Work>,
}

impl TestHost {
    pub fn new(data: &Path, date_ms: i64, queue: Sender<Work>) -> Self {
        Self {
            settings_file: data.join("settings.json"),
            now: Mutex::new(Now { instant: Instant::now(), date_ms, utc_offset_ms: 0 }),
            choices: Mutex::default(),
            queue,
        }
    }

    pub fn stored_settings(&self) -> Map<String, Value> {
        let parse = |bytes: Vec<u8>| serde_json::from_slice(&bytes).expect("settings in JSON");
        fs::read(&self.settings_file).map(parse).unwrap_or_default()
    }

    pub fn move_clock(&self, time: Duration) {
        let mut now = self.now.lock().unwrap();
        *now = now.after(time);
    }

    pub fn will_choose(&self, paths: Vec<PathBuf>) {
        self.choices.lock().unwrap().push_back(paths);
    }
}

impl Host for TestHost {
    fn emit(&self, event: Event) {
        println!("{}", json!(event));
    }

    fn now(&self) -> Now {
        *self.now.lock().unwrap()
    }

    fn spawn(&self, task: Task) {
        let queue = self.queue.clone();
        thread::spawn(move || _ = queue.send(Work::Job(task())));
    }

    /// Replaces the file in one step, since a test may be reading it.
    fn save_settings(&self, changes: Map<String, Value>) {
        let mut settings = self.stored_settings();
        settings.extend(changes);
        let draft = self.settings_file.with_extension("draft");
        fs::write(&draft, json!(settings).to_string()).expect("a folder that can be written");
        fs::rename(draft, &self.settings_file).expect("a folder that can be written");
    }

    /// A dialog that the test did not expect is cancelled.
    fn choose_files(&self, _: FileRequest) -> Vec<PathBuf> {
        self.choices.lock().unwrap().pop_front().unwrap_or_default()
    }

    fn read_log(&self) -> Log {
        Log::default()
    }
}
