use std::time::Instant;

use clearwater_play::{Input, Order, Play, Update};
use serde_json::{Map, Value};

use crate::{
    arguments::Arguments,
    events::{Events, GameId, Notice},
    settings::{Settings, SettingsFile},
    ticker::Ticker,
};

/// The game and the settings. Only the worker thread holds it.
pub struct Table {
    events: Events,
    ticker: Ticker,
    settings: Settings,
    settings_file: SettingsFile,
    id: GameId,
    play: Play,
}

impl Table {
    /// Seats an undealt Beginner game, which stays if the one to be played is refused.
    pub fn new(events: Events, settings_file: SettingsFile, settings: Settings) -> Self {
        let order = Order::fresh(Settings::default().variant());
        let play = Play::new(order, settings.preferences(), rand::random())
            .expect("the default game is valid");
        let ticker = Ticker::spawn(events.clone());
        Self { events, ticker, settings, settings_file, id: GameId::default(), play }
    }

    pub fn launch(&mut self, arguments: &Arguments) {
        self.new_game(arguments.order().unwrap_or(Order::fresh(self.settings.variant())));
    }

    pub fn connect(&mut self) {
        self.events.settings(&self.settings);
        self.events.game(self.id, self.play.snapshot(Instant::now()));
        self.events.release_notices();
    }

    pub fn input(&mut self, game: GameId, input: Input, at: Instant) {
        if game == self.id
            && let Some(update) = self.play.input(input, at, Instant::now)
        {
            self.publish(update);
        }
    }

    pub fn set_paused(&mut self, game: GameId, paused: bool, at: Instant) {
        if game == self.id {
            let update = if paused { self.play.pause(at) } else { self.play.resume(at) };
            self.publish(update);
        }
    }

    /// The player has left the window.
    pub fn leave(&mut self, at: Instant) {
        self.set_paused(self.id, true, at);
    }

    pub fn new_game(&mut self, order: Order) {
        match Play::new(order, self.settings.preferences(), rand::random()) {
            Ok(play) => self.seat(play),
            Err(error) => self.events.notice(Notice::BadBoard { cause: error.to_string() }),
        }
    }

    pub fn retry(&mut self, game: GameId) {
        if game == self.id
            && let Some(play) = self.play.retry()
        {
            self.seat(play);
        }
    }

    pub fn offer(&mut self, arguments: &Arguments) {
        if let Some(order) = arguments.order() {
            self.events.offer(order);
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, changes: Map<String, Value>) {
        let accepted = self.settings.merge(changes);
        self.settings_file.save(accepted);
        self.play.prefer(self.settings.preferences());
        self.events.settings(&self.settings);
    }

    pub fn close(&mut self) {
        self.settings_file.flush();
    }

    fn seat(&mut self, play: Play) {
        self.id = self.id.next();
        self.play = play;
        self.events.game(self.id, self.play.snapshot(Instant::now()));
        self.ticker.follow(self.id, None);
    }

    fn publish(&self, update: Update) {
        self.events.update(self.id, update);
        self.ticker.follow(self.id, self.play.running_time(Instant::now()));
    }
}
