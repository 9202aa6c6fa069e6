use std::{
    path::PathBuf,
    sync::{Arc, Mutex, mpsc},
    time::{Duration, Instant},
};

use clearwater_board::{Cell, Gesture, Level};
use clearwater_history::{Column, Entry, Filter, HistoryFile, Sort};
use clearwater_play::{Day, Input, Now, Phase, Play};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::{Call, Event, FileRequest, Flow, Host, Log, Task};

/// 4 January 2027, whose Daily is 9x9.
pub const MONDAY: Day = Day(20_822);
pub const DAY: Duration = Duration::from_secs(86_400);

/// What outlives a run of the app, and what the run has said.
pub struct Computer {
    pub now: Mutex<Now>,
    pub settings: Mutex<Map<String, Value>>,
    pub events: Mutex<Vec<Value>>,
    pub tasks: Mutex<Vec<Task>>,
    pub chosen_files: Mutex<Vec<PathBuf>>,
}

impl Host for Computer {
    fn emit(&self, event: Event) {
        self.events.lock().unwrap().push(json!(event));
    }

    fn now(&self) -> Now {
        *self.now.lock().unwrap()
    }

    fn spawn(&self, task: Task) {
        self.tasks.lock().unwrap().push(task);
    }

    fn save_settings(&self, changes: Map<String, Value>) {
        self.settings.lock().unwrap().extend(changes);
    }

    fn choose_files(&self, _: FileRequest) -> Vec<PathBuf> {
        self.chosen_files.lock().unwrap().clone()
    }

    fn read_log(&self) -> Log {
        Log::default()
    }
}

pub type Answer = mpsc::Receiver<Result<Value, Value>>;

pub struct Player {
    pub flow: Flow,
    pub computer: Arc<Computer>,
    pub history: HistoryFile,
    seed: u64,
    _folder: TempDir,
}

impl Player {
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    pub fn with_seed(seed: u64) -> Self {
        // Where there is a disk in memory, the history's syncs cost nothing.
        let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        let history = HistoryFile::new(folder.path().join("history.db"));
        let date_ms = i64::from(MONDAY.0) * 86_400_000 + 36_000_000;
        let computer = Arc::new(Computer {
            now: Mutex::new(Now { instant: Instant::now(), date_ms, utc_offset_ms: 0 }),
            settings: Mutex::default(),
            events: Mutex::default(),
            tasks: Mutex::default(),
            chosen_files: Mutex::default(),
        });
        let flow = Flow::new(computer.clone(), history.clone(), Map::new(), 0);
        let mut player = Self { flow, computer, history, seed: seed << 32, _folder: folder };
        player.kill_and_restart();
        player
    }

    pub fn kill_and_restart(&mut self) {
        self.computer.tasks.lock().unwrap().clear();
        let stored = self.computer.settings.lock().unwrap().clone();
        self.seed += 1;
        self.flow = Flow::new(self.computer.clone(), self.history.clone(), stored, self.seed);
        self.run(Flow::launch);
        self.send("connect", json!({}));
    }

    pub fn restart(&mut self) {
        self.run(Flow::close);
        self.kill_and_restart();
    }

    pub fn run(&mut self, job: impl FnOnce(&mut Flow)) {
        self.flow.run(self.computer.now(), job);
    }

    /// Leaves its slow work undone. `game` defaults to the one on the board.
    pub fn start(&mut self, name: &str, mut args: Value) -> Answer {
        if args["game"].is_null() {
            args["game"] = self.last("game")["game"].clone();
        }
        let (sender, answer) = mpsc::channel();
        let responder = move |answer: Result<String, Value>| {
            assert_ne!(answer, Err(json!({ "kind": "malformed" })));
            let _ = sender.send(answer.map(|text| serde_json::from_str(&text).unwrap()));
        };
        self.run(|flow| {
            Call { name: name.into(), args, responder: Box::new(responder) }.deliver(flow)
        });
        answer
    }

    pub fn send(&mut self, name: &str, args: Value) -> Value {
        let answer = self.start(name, args);
        self.finish_tasks();
        answer.try_recv().expect("every command is answered").unwrap_or_else(|error| error)
    }

    pub fn press(&mut self, name: &str) -> Value {
        self.send(name, json!({}))
    }

    pub fn finish_task(&mut self, place: usize) {
        let task = self.computer.tasks.lock().unwrap().remove(place);
        self.run(task());
    }

    pub fn task_count(&self) -> usize {
        self.computer.tasks.lock().unwrap().len()
    }

    pub fn finish_tasks(&mut self) {
        while self.task_count() > 0 {
            self.finish_task(0);
        }
    }

    /// Lets time pass with every beat on time.
    pub fn wait(&mut self, time: Duration) {
        let end = self.computer.now().instant + time;
        while let Some(due) = self.flow.next_beat().filter(|&due| due <= end) {
            self.jump(due.saturating_duration_since(self.computer.now().instant));
            self.run(|_| {});
            self.finish_tasks();
        }
        self.jump(end - self.computer.now().instant);
    }

    /// Lets time pass with no beat.
    pub fn jump(&mut self, time: Duration) {
        self.set_clock(|now| now.after(time));
    }

    pub fn set_clock(&mut self, change: impl FnOnce(Now) -> Now) {
        let now = change(self.computer.now());
        *self.computer.now.lock().unwrap() = now;
    }

    /// Makes every write to the history fail, or work again. Reading goes on.
    pub fn break_disk(&mut self, is_broken: bool) {
        drop(self.history.open());
        let connection = rusqlite::Connection::open(self.history.path()).unwrap();
        let others = ["dailies", "shown", "drills", "drill_answers", "channel_times"];
        for table in ["games", "pieces", "puzzles"].into_iter().chain(others) {
            for write in ["INSERT", "UPDATE", "DELETE"] {
                let name = format!("fail_{write}_{table}");
                let fail = "BEGIN SELECT RAISE(ABORT, 'the disk is broken'); END";
                let sql = match is_broken {
                    true => format!(
                        "CREATE TRIGGER IF NOT EXISTS {name} BEFORE {write} ON {table} {fail}"
                    ),
                    false => format!("DROP TRIGGER IF EXISTS {name}"),
                };
                connection.execute_batch(&sql).unwrap();
            }
        }
    }

    /// The payload of the latest event of that name.
    pub fn last(&self, name: &str) -> Value {
        let events = self.computer.events.lock().unwrap();
        events.iter().rfind(|it| it["name"] == name).map_or(Value::Null, |it| it["payload"].clone())
    }

    pub fn controls(&self) -> Value {
        let events = self.computer.events.lock().unwrap();
        let of = |event: &Value| match event["name"].as_str()? {
            "controls" => Some(event["payload"].clone()),
            "game" => Some(event["payload"]["data"]["controls"].clone()),
            _ => None,
        };
        events.iter().rev().find_map(of).unwrap()
    }

    pub fn role(&self) -> Value {
        self.last("game")["data"]["role"]["kind"].clone()
    }

    pub fn play(&self) -> &Play {
        self.flow.play().expect("a game is on the board")
    }

    pub fn choose(&mut self, level: &str) {
        self.change("level", json!(level.parse::<Level>().unwrap()));
    }

    pub fn limit(&mut self, seconds: u32) {
        self.change("challenge", json!({ "kind": "countdown", "seconds": seconds }));
    }

    /// Changes one of the choices, as the picker does.
    pub fn change(&mut self, key: &str, value: Value) {
        let mut variant = self.controls()["next"].clone();
        variant[key] = value;
        self.send("choose_game", json!({ "variant": variant }));
    }

    pub fn play_daily(&mut self) {
        self.send("play_daily", json!({ "day": self.computer.now().today() }));
    }

    pub fn input_for(gesture: Gesture, cell: Cell) -> Value {
        let Input { x, y, .. } = Input::at_centre(gesture, cell);
        json!({ "input": { "gesture": gesture, "x": x, "y": y } })
    }

    pub fn open(&mut self, cell: Cell) {
        self.jump(Duration::from_millis(50));
        self.send("input", Self::input_for(Gesture::OpenKey, cell));
    }

    pub fn first_cell(&self) -> Cell {
        self.play().start().unwrap_or(self.play().variant().level.size().centre())
    }

    pub fn begin(&mut self) {
        self.open(self.first_cell());
    }

    pub fn covered(&self, is_mine: bool) -> Vec<Cell> {
        let game = self.play().game();
        let fits = |&cell: &Cell| {
            game.view().tile(cell).can_open() && game.layout().is_mine(cell) == is_mine
        };
        game.view().size().cells().filter(fits).collect()
    }

    pub fn lose(&mut self) {
        self.open(self.covered(true)[0]);
        assert_eq!(self.last("explosion")["data"]["progress"]["phase"], "lost");
    }

    pub fn win(&mut self) {
        if self.play().phase() == Phase::Paused {
            self.press("toggle_pause");
        }
        self.begin();
        self.covered(false).into_iter().for_each(|cell| self.open(cell));
        assert_eq!(self.play().phase(), Phase::Won);
    }

    pub fn share_mines(&mut self) -> Value {
        self.send("share", json!({ "format": "code", "position": false }))
    }

    pub fn hint(&mut self) -> Value {
        self.send("hint", json!({ "ask": { "explainsFlags": false } }))
    }

    /// The finished games on the disk, the first begun first.
    pub fn entries(&self) -> Vec<Entry> {
        let sort = Sort { column: Column::Date, descending: false };
        self.history.open().unwrap().list(Filter::default(), sort, 0, 10_000).unwrap().entries
    }
}

pub fn everything() -> Value {
    json!({ "filter": { "imported": false, "noFlags": false, "noPauses": false } })
}
