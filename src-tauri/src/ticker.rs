use std::time::Duration;

use tauri::{AppHandle, Manager};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use crate::{
    events::{Events, GameId},
    table::Table,
    worker::Worker,
};

/// Twice a second, so that a kill loses less than a second even while a save is under way.
const BEAT_MS: u64 = 500;

/// A running game and the moment at which its clock would have read zero.
type Running = Option<(GameId, Instant)>;

/// A task that beats while a game runs, and emits `tick` as each whole second passes.
pub struct Ticker(watch::Sender<Running>);

impl Ticker {
    pub fn spawn(app: AppHandle) -> Self {
        let (sender, receiver) = watch::channel(None);
        tauri::async_runtime::spawn(tick(app, receiver));
        Self(sender)
    }

    /// `played` is the time on the game's clock now, or `None` if it is stopped.
    pub fn follow(&self, game: GameId, played: Option<Duration>) {
        self.0.send_if_modified(|running| {
            let is_news = running.map(|(game, _)| game) != played.map(|_| game);
            if is_news {
                *running =
                    played.and_then(|played| Some((game, Instant::now().checked_sub(played)?)));
            }
            is_news
        });
    }
}

async fn tick(app: AppHandle, mut running: watch::Receiver<Running>) {
    loop {
        let current = *running.borrow_and_update();
        let next_beat = async {
            let Some((game, zero)) = current else { return std::future::pending().await };
            let due_ms = (zero.elapsed().as_millis() as u64 / BEAT_MS + 1) * BEAT_MS;
            sleep_until(zero + Duration::from_millis(due_ms)).await;
            if due_ms.is_multiple_of(1000) {
                app.state::<Events>().tick(game, zero.elapsed().as_millis() as u64);
            }
            app.state::<Worker<Table>>().send(move |table| table.beat(game));
        };
        tokio::select! {
            changed = running.changed() => if changed.is_err() { return },
            () = next_beat => {}
        }
    }
}
