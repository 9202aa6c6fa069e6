//! Part of a recording as the updates that it gave, so that the interface needs no rules to play it.

use std::ops::Range;

use clearwater_board::{BbbvTracker, Cell, Gesture};
use clearwater_replay::{Event, Playback, Recording, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::{Phase, Progress, Snapshot, Update};

/// The pointer's path begins this many events before the stretch, so that it never shows empty.
const EVENTS_OF_TRAIL: usize = 5000;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Stretch {
    /// The board before its first event.
    pub opening: Snapshot,
    pub moments: Vec<Moment>,
    /// The pointer: milliseconds on the game's clock, and its place in cells.
    pub path: Vec<(u32, f32, f32)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Moment {
    /// The event's place in the recording.
    pub index: usize,
    pub update: Update,
}

impl Stretch {
    pub fn of(recording: &Recording, events: Range<usize>) -> Self {
        let mut playback = Playback::before(recording, events.start);
        let mut bbbv = BbbvTracker::new(&recording.layout, playback.game().view());
        let mut pressed = pressed_in(&playback, recording);
        let opening = match events.start {
            0 => Snapshot::of_view(playback.game().view()),
            _ => Snapshot::of(playback.game(), progress_of(&playback, &pressed, &bbbv)),
        };
        let mut moments = Vec::new();
        for _ in events.clone() {
            let Some(Step { index, event, turn, is_click, .. }) = playback.next() else { break };
            let now_pressed = pressed_in(&playback, recording);
            if !is_click && now_pressed == pressed && event.gesture != Gesture::OutOfTime {
                continue;
            }
            pressed = now_pressed;
            if let Some(area) = turn.and_then(|turn| turn.change.area) {
                bbbv.follow(playback.game().view(), area);
            }
            let update = Update::of(playback.game(), turn, progress_of(&playback, &pressed, &bbbv));
            moments.push(Moment { index, update });
        }
        let path = path_of(&playback, recording, events.start.saturating_sub(EVENTS_OF_TRAIL));
        Self { opening, moments, path }
    }
}

fn pressed_in(playback: &Playback, recording: &Recording) -> Vec<Cell> {
    let last = playback.events().last();
    let cell = last.and_then(|last| last.cell(recording.layout.size(), recording.cell_size));
    cell.map(|cell| playback.referee().pressed(cell)).unwrap_or_default()
}

fn progress_of(playback: &Playback, pressed: &[Cell], bbbv: &BbbvTracker) -> Progress {
    let progress = Progress::of(playback.referee(), Phase::Playing, pressed.to_vec());
    Progress { elapsed_ms: playback.time_ms(), ..progress }.with_bbbv(Some(bbbv.bbbv()))
}

/// From the event at `from` to the last one played, while the clock ran.
fn path_of(playback: &Playback, recording: &Recording, from: usize) -> Vec<(u32, f32, f32)> {
    let Some(start_ms) = playback.start_ms() else { return Vec::new() };
    let in_cells = |pixels| pixels as f32 / f32::from(recording.cell_size);
    let point = |it: &Event| Some((it.ms.checked_sub(start_ms)?, in_cells(it.x), in_cells(it.y)));
    let events = playback.events().iter().skip(from);
    events.filter(|event| event.gesture != Gesture::LetGo).filter_map(point).collect()
}
