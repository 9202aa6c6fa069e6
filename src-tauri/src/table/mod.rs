//! What is on the board, what is parked, and the settings. Only the worker thread holds it.

mod documents;
mod learning;
mod playing;
mod seat;

use std::{collections::VecDeque, time::Instant};

use clearwater_history::History;
use clearwater_play::{Day, GameRequest, Play, Practice};
use serde_json::{Map, Value};
use tauri::AppHandle;

pub use self::{
    learning::{Learning, Topic},
    seat::Sitting,
};
use self::{playing::Saved, seat::Seat};
use crate::{
    archive::Archive,
    events::{Events, GameId, Notice},
    settings::{Settings, SettingsFile},
    ticker::Ticker,
};

pub struct Table {
    events: Events,
    ticker: Ticker,
    archive: Archive,
    settings: Settings,
    settings_file: SettingsFile,
    id: GameId,
    seat: Seat,
    /// Unfinished games that made way for something else, the latest first.
    parked: VecDeque<Play>,
    saved: Saved,
}

impl Table {
    /// Seats an undealt Beginner game, which stays if the one to be played is refused.
    pub fn new(
        app: &AppHandle,
        events: Events,
        archive: Archive,
        settings_file: SettingsFile,
        settings: Settings,
    ) -> Self {
        let order = GameRequest::fresh(Settings::default().variant());
        let play = Play::new(order, settings.preferences(), rand::random())
            .expect("the default game is valid");
        Self {
            events,
            ticker: Ticker::spawn(app.clone()),
            archive,
            settings,
            settings_file,
            id: GameId::default(),
            seat: play.into(),
            parked: VecDeque::new(),
            saved: Saved::default(),
        }
    }

    pub fn launch(&mut self) {
        let unfinished = self.archive.finish(History::unfinished).into_iter().flatten();
        self.parked =
            unfinished.map(|log| Play::restore(log, self.settings.preferences())).collect();
        self.come_back();
    }

    pub fn connect(&mut self) {
        self.leave(Instant::now());
        self.events.settings(&self.settings);
        self.announce();
        self.events.release_held();
    }

    /// Gives up the game in hand for a new one.
    pub fn new_game(&mut self, order: GameRequest) {
        if let Some(play) = self.deal(order) {
            self.replace(play);
        }
    }

    pub fn new_game_aside(&mut self, order: GameRequest) {
        if let Some(play) = self.deal(order) {
            self.open_aside(play);
        }
    }

    /// Carries on with that date's game if one is unfinished.
    pub fn play_daily(&mut self, day: Day, practice: Option<Practice>) {
        self.park();
        let unfinished = self
            .parked
            .iter()
            .position(|play| play.is_daily(day))
            .and_then(|at| self.parked.remove(at));
        let mut play = unfinished.unwrap_or_else(|| {
            Play::daily(day, practice, self.settings.preferences(), rand::random())
        });
        play.prefer(self.settings.preferences());
        self.sit(play.into());
    }

    /// Returns to the game parked last, or to a new one.
    pub fn come_back(&mut self) {
        let Some(mut play) = self.parked.pop_front() else {
            return self.new_game_aside(GameRequest::fresh(self.settings.variant()));
        };
        play.prefer(self.settings.preferences());
        let others = self.parked.len();
        self.park();
        // A game parked in exchange goes to the back, so that each one comes round.
        self.parked.rotate_left(self.parked.len() - others);
        self.sit(play.into());
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, changes: Map<String, Value>) {
        let accepted = self.settings.merge(changes);
        self.settings_file.save(accepted);
        self.events.settings(&self.settings);
        self.follow_preferences();
    }

    pub fn close(&mut self) {
        self.leave(Instant::now());
        self.archive.close();
        self.settings_file.flush();
    }

    fn deal(&self, order: GameRequest) -> Option<Play> {
        let play = Play::new(order, self.settings.preferences(), rand::random());
        play.inspect_err(|error| self.events.notice(Notice::BadBoard { cause: error.to_string() }))
            .ok()
    }

    fn replace(&mut self, seat: impl Into<Seat>) {
        self.abandon();
        self.sit(seat.into());
    }

    fn open_aside(&mut self, seat: impl Into<Seat>) {
        self.park();
        self.sit(seat.into());
    }

    fn park(&mut self) {
        self.leave(Instant::now());
        if let Seat::Play(play) = std::mem::replace(&mut self.seat, Seat::Empty)
            && play.has_started()
            && !play.is_over()
        {
            self.parked.push_front(*play);
        }
    }

    fn sit(&mut self, seat: Seat) {
        self.id = self.id.next();
        self.seat = seat;
        self.saved = Saved::default();
        self.announce();
        self.ticker.follow(self.id, None);
    }

    fn announce(&self) {
        if let Some(sitting) = self.seat.sitting(!self.parked.is_empty()) {
            self.events.game(self.id, sitting);
        }
    }
}
