//! The round of Channel that is being played, its clock and its best times.

use std::time::{Duration, Instant};

use clearwater_channel::{Extent, Puzzle, Round, Stage};
use clearwater_play::Clock;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, async_runtime};
use ts_rs::TS;

use crate::{archive::Archive, events::Events, worker::Worker};

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ChannelAction {
    Deal { extent: Extent },
    Begin,
    Pause,
    Turn { place: usize },
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChannelState {
    extent: Extent,
    puzzle: Puzzle,
    /// The tiles that the water reaches.
    flow: Vec<usize>,
    stage: Stage,
    elapsed_ms: u32,
    left_ms: u32,
    best_ms: Vec<u32>,
}

pub struct Channel {
    app: AppHandle,
    extent: Extent,
    round: Round,
    clock: Clock,
    best_ms: Vec<u32>,
    /// Wakes the round as the next whole second passes.
    alarm: Option<async_runtime::JoinHandle<()>>,
}

impl Channel {
    pub fn new(app: AppHandle) -> Self {
        let round = Round::deal(Extent::Small, &mut rand::rng());
        Self {
            app,
            extent: Extent::Small,
            round,
            clock: Clock::default(),
            best_ms: Vec::new(),
            alarm: None,
        }
    }

    pub fn act(&mut self, action: ChannelAction, at: Instant) {
        let (time_ms, side) = (self.clock.elapsed_ms(at), self.extent.side());
        self.round.watch_clock(time_ms);
        match action {
            ChannelAction::Deal { extent } => {
                (self.extent, self.round, self.clock) =
                    (extent, Round::deal(extent, &mut rand::rng()), Clock::default());
                self.read_best_times();
            }
            ChannelAction::Begin => self.round.begin(),
            ChannelAction::Pause => self.round.pause(),
            ChannelAction::Turn { place } => {
                if self.round.turn(place, time_ms) && self.round.stage() == Stage::Won {
                    let now = Timestamp::now().as_millisecond();
                    self.app
                        .state::<Archive>()
                        .write(move |history| history.add_channel_time(side, time_ms, now));
                    self.read_best_times();
                }
            }
        }
        self.publish(at);
    }

    fn read_best_times(&mut self) {
        let side = self.extent.side();
        self.best_ms = self
            .app
            .state::<Archive>()
            .finish(move |history| history.channel_times(side))
            .unwrap_or_default();
    }

    fn tick(&mut self) {
        let now = Instant::now();
        self.round.watch_clock(self.clock.elapsed_ms(now));
        self.publish(now);
    }

    fn publish(&mut self, at: Instant) {
        let (stage, puzzle) = (self.round.stage(), self.round.puzzle().clone());
        if stage == Stage::Playing {
            self.clock.run(at)
        } else {
            self.clock.stop(at)
        }
        let elapsed_ms = self.clock.elapsed_ms(at).min(Round::LIMIT_MS);
        self.alarm.take().inspect(|alarm| alarm.abort());
        if stage == Stage::Playing {
            let (app, due) =
                (self.app.clone(), at + Duration::from_millis((1000 - elapsed_ms % 1000).into()));
            self.alarm = Some(async_runtime::spawn(async move {
                tokio::time::sleep_until(due.into()).await;
                app.state::<Worker<Self>>().send(Self::tick);
            }));
        }
        self.app.state::<Events>().channel(ChannelState {
            extent: self.extent,
            flow: puzzle.flow(),
            puzzle,
            stage,
            elapsed_ms,
            left_ms: Round::LIMIT_MS - elapsed_ms,
            best_ms: self.best_ms.clone(),
        });
    }
}
