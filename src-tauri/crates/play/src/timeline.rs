use clearwater_board::{BbbvTracker, Gesture};
use clearwater_replay::{Playback, Recording, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::{Phase, Progress, Update};

/// A recording as the updates that it gave, so that the interface can seek without the rules.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    pub moments: Vec<Moment>,
    /// The pointer: milliseconds on the game's clock, and its place in cells.
    pub path: Vec<(u32, f32, f32)>,
    pub duration_ms: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Moment {
    /// The event's place in the recording.
    pub index: usize,
    pub update: Update,
}

impl Timeline {
    pub fn of(recording: &Recording) -> Self {
        let mut playback = Playback::new(recording);
        let mut bbbv = BbbvTracker::new(&recording.layout, playback.game().view());
        let (mut moments, mut path, mut pressed) = (Vec::new(), Vec::new(), Vec::new());
        let in_cells = |pixels| pixels as f32 / f32::from(recording.cell_size);
        while let Some(Step { index, event, turn, is_click, .. }) = playback.next() {
            let (referee, elapsed_ms) = (playback.referee(), playback.time_ms());
            if playback.start_ms().is_some() && event.gesture != Gesture::LetGo {
                path.push((elapsed_ms, in_cells(event.x), in_cells(event.y)));
            }
            let cell = event.cell(recording.layout.size(), recording.cell_size);
            let now_pressed = cell.map(|cell| referee.pressed(cell)).unwrap_or_default();
            if !is_click && now_pressed == pressed && event.gesture != Gesture::OutOfTime {
                continue;
            }
            pressed = now_pressed;
            if let Some(area) = turn.and_then(|turn| turn.change.area) {
                bbbv.follow(referee.game().view(), area);
            }
            let progress =
                Progress { elapsed_ms, ..Progress::of(referee, Phase::Playing, pressed.clone()) };
            let update = Update::of(referee.game(), turn, progress.with_bbbv(Some(bbbv.bbbv())));
            moments.push(Moment { index, update });
        }
        Self { moments, path, duration_ms: playback.time_ms() }
    }
}
