//! The flow's state, and what happens around every job. Each module beside this one adds the
//! commands of one subject.

mod analysis;
mod board;
mod channel;
mod choosing;
mod coaching;
mod controls;
mod disclosure;
mod documents;
mod file_names;
mod home;
mod host;
mod lessons;
mod opening;
mod playing;
mod puzzles;
mod records;
mod replaying;
mod saving;
mod time;
mod undoing;
mod viewpoint;
mod voyage;

use std::{
    sync::{Arc, atomic::AtomicU32},
    time::Duration,
};

use clearwater_board::{SeededRng, View, seeded_rng};
use clearwater_channel::Extent;
use clearwater_history::HistoryFile;
use clearwater_play::Now;
use serde_json::{Map, Value, json};

use self::{
    board::Content,
    choosing::{Choice, Pending},
    saving::Saving,
};
pub use self::{
    coaching::HintAnswer,
    home::Home,
    host::{FileRequest, Host, Job, Log, Task, system_time},
    puzzles::{PuzzleHint, PuzzleState},
    records::Summary,
    viewpoint::Viewpoint,
    voyage::{EndlessShape, SeaChart},
};
use crate::{
    Event, Notice, NoticeKind, Settings, WindowState,
    controls::Controls,
    events::GameId,
    levels::Catalogue,
    reply::Reply,
    settings::SettingChanges,
    state::{Channel, Inbox, OpenPuzzle, Parked, Questions, Store},
};

pub struct Flow {
    host: Arc<dyn Host>,
    store: Store,
    rng: SeededRng,
    /// The time of the job in hand.
    now: Now,
    inbox: Inbox<Job>,
    /// News from before the page listens; `None` once it does.
    held: Option<Vec<Event>>,
    /// Saving that still fails, which a page that has been started again must hear of too.
    warnings: Vec<(NoticeKind, Notice)>,
    settings: Settings,
    choice: Choice,
    id: GameId,
    content: Content,
    parked: Parked,
    /// Counts requests to change the board, so that a slow one cannot overrule a later one.
    requests: u32,
    question: Option<Pending>,
    /// Those put to the coach.
    asked: Questions,
    is_dialog_open: bool,
    /// Whether the pause is only for a dialog or a question, and ends with it.
    is_waiting: bool,
    saving: Saving,
    /// As the interface last heard them.
    controls: Option<Controls>,
    /// The position last drawn on the analysis board.
    drawing: Option<View>,
    viewpoint: Option<Viewpoint>,
    channel: Channel,
    puzzle: Option<OpenPuzzle>,
    /// As `requests`, for puzzles.
    puzzle_requests: u32,
    /// An import stops when this is no longer what it began with.
    cancelled_imports: Arc<AtomicU32>,
}

impl Flow {
    /// `stored` is the settings file's entries. Nothing is on the board until [`Self::launch`].
    pub fn new(
        host: Arc<dyn Host>,
        history: HistoryFile,
        stored: Map<String, Value>,
        seed: u64,
    ) -> Self {
        let viewpoint = viewpoint::stored_viewpoint(&stored);
        let (drawing, settings) = (analysis::stored_drawing(&stored), Settings::read(stored));
        let mut rng = seeded_rng(seed);
        Self {
            now: host.now(),
            host,
            store: Store::new(history),
            inbox: Inbox::new(),
            held: Some(Vec::new()),
            warnings: Vec::new(),
            choice: Choice::of(&settings),
            settings,
            id: GameId::default(),
            content: Content::Nothing,
            parked: Parked::default(),
            requests: 0,
            question: None,
            asked: Questions::default(),
            is_dialog_open: false,
            is_waiting: false,
            saving: Saving::default(),
            controls: None,
            drawing,
            viewpoint,
            channel: Channel::deal(Extent::Small, &mut rng),
            puzzle: None,
            puzzle_requests: 0,
            cancelled_imports: Arc::default(),
            rng,
        }
    }

    /// Does a job that was asked for at `now`. Everything that a host does to the flow goes
    /// through here, and when [`Self::next_beat`] comes it must run a job, if only an empty one.
    pub fn run(&mut self, now: Now, job: impl FnOnce(&mut Self)) {
        self.advance_to(now);
        job(self);
        while let Some(job) = self.inbox.take_due(self.now.instant) {
            job(self);
        }
        self.keep_saving();
        self.publish_controls();
    }

    /// Puts off a numbered job until those before it are done, but for no more than `patience`.
    pub(crate) fn in_order(&mut self, number: Option<u64>, patience: Duration, job: Job) {
        match number {
            Some(number) => self.inbox.add(number, job, self.now.instant + patience),
            None => job(self),
        }
    }

    pub(crate) fn connect(&mut self) {
        self.leave();
        (self.is_dialog_open, self.is_waiting) = (false, false);
        let warnings = self.warnings.iter().map(|(_, notice)| Event::Notice(notice.clone()));
        let news = self.held.take().unwrap_or_else(|| warnings.collect());
        self.emit(Event::Catalogue(Catalogue::new()));
        self.publish_settings();
        self.publish_board();
        news.into_iter().for_each(|event| self.emit(event));
    }

    /// The player has left the window, which stops every clock.
    pub fn leave(&mut self) {
        self.pause();
        self.pause_channel();
        self.keep_drawing();
    }

    /// Returns once all is saved that can be.
    pub fn close(&mut self) {
        self.leave();
        self.save_everything();
    }

    pub fn notify(&mut self, notice: Notice) {
        if !matches!(notice, Notice::Saved { .. } | Notice::Restored { .. }) {
            log::warn!("{notice:?}");
        }
        let lasting = match notice {
            Notice::SettingsNotSaved { .. } => Some(NoticeKind::SettingsNotSaved),
            Notice::HistoryNotSaved { .. } => Some(NoticeKind::HistoryNotSaved),
            _ => None,
        };
        self.warnings.extend(lasting.map(|kind| (kind, notice.clone())));
        self.emit_or_hold(Event::Notice(notice));
    }

    /// Takes back the notice of that kind, whose cause has passed.
    pub fn end_notice(&mut self, kind: NoticeKind) {
        self.warnings.retain(|&(other, _)| other != kind);
        self.emit_or_hold(Event::NoticeEnded(kind));
    }

    pub(crate) fn change_settings(&mut self, SettingChanges(changes): SettingChanges) {
        self.store_settings(changes);
        self.follow_preferences();
    }

    /// A maximised window keeps the size that it will return to.
    pub fn remember_window(&mut self, window: WindowState) {
        let before = self.settings.window;
        let window =
            if window.maximized { WindowState { maximized: true, ..before } } else { window };
        if window != before {
            let changes = Map::from_iter([("window".into(), json!(window))]);
            self.host.save_settings(self.settings.merge(changes));
        }
    }

    fn store_setting(&mut self, key: &str, value: Value) {
        self.store_settings(Map::from_iter([(key.into(), value)]));
    }

    fn store_settings(&mut self, changes: Map<String, Value>) {
        self.host.save_settings(self.settings.merge(changes));
        self.publish_settings();
    }

    fn publish_settings(&self) {
        self.emit(Event::Language(self.settings.language.code()));
        self.emit(Event::Settings(self.settings.clone()));
    }

    pub(crate) fn log_error(&mut self, message: String) {
        log::error!("in the page: {message}");
    }

    pub(crate) fn read_log(&mut self, reply: Reply<Log>) {
        reply.answer(self.host.read_log());
    }

    /// A page that is not yet listening gets the whole state when it connects.
    fn emit(&self, event: Event) {
        if self.held.is_none() {
            self.host.emit(event);
        }
    }

    fn emit_or_hold(&mut self, event: Event) {
        match &mut self.held {
            Some(held) => held.push(event),
            None => self.host.emit(event),
        }
    }

    /// Does slow work off the flow's thread, and then finishes on it.
    fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.host.spawn(Box::new(move || {
            let outcome = work();
            Box::new(move |flow| finish(flow, outcome))
        }));
    }

    fn spawn_only(&self, work: impl FnOnce() + Send + 'static) {
        self.spawn(work, |_, ()| {});
    }
}
