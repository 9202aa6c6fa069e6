use std::time::Duration;

use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use crate::events::{Events, GameId};

/// A running game and the moment at which its clock would have read zero.
type Running = Option<(GameId, Instant)>;

/// A task that emits `tick` as each whole second of a running game passes, and otherwise sleeps.
pub struct Ticker(watch::Sender<Running>);

impl Ticker {
    pub fn spawn(events: Events) -> Self {
        let (sender, receiver) = watch::channel(None);
        tauri::async_runtime::spawn(tick(events, receiver));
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

async fn tick(events: Events, mut running: watch::Receiver<Running>) {
    loop {
        let current = *running.borrow_and_update();
        let next_second = async {
            let Some((game, zero)) = current else { return std::future::pending().await };
            sleep_until(zero + Duration::from_secs(zero.elapsed().as_secs() + 1)).await;
            events.tick(game, zero.elapsed().as_millis() as u64);
        };
        tokio::select! {
            changed = running.changed() => if changed.is_err() { return },
            () = next_second => {}
        }
    }
}
