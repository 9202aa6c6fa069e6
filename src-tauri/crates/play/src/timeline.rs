//! A replay's length, and its division into spans that are each cheap to send.

use clearwater_board::Gesture;
use clearwater_replay::{Playback, Recording, Step};
use serde::Serialize;
use ts_rs::TS;

/// Roughly, as JSON. An Expert game of a few minutes fits, and so needs no second request.
const SPAN_BYTES: usize = 1 << 20;
const POINT_BYTES: usize = 25;
const MOMENT_BYTES: usize = 350;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// At least one, in order and with no gaps.
    pub spans: Vec<Span>,
    pub duration_ms: u32,
}

/// The events at `from..to` in the recording.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Span {
    pub from: usize,
    pub to: usize,
    /// The game's clock at the first of them.
    pub ms: u32,
}

impl Timeline {
    pub fn of(recording: &Recording) -> Self {
        let mut playback = Playback::new(recording);
        let (mut spans, mut span, mut bytes) = (Vec::new(), Span::default(), 0);
        while let Some(step) = playback.next() {
            if bytes >= SPAN_BYTES {
                spans.push(span);
                (span.from, span.ms, bytes) = (step.index, playback.time_ms(), 0);
            }
            span.to = step.index + 1;
            bytes += bytes_of(step);
        }
        spans.push(span);
        Self { spans, duration_ms: playback.time_ms() }
    }
}

fn bytes_of(Step { event, turn, .. }: Step) -> usize {
    let area = turn.and_then(|turn| turn.change.area);
    let tiles =
        area.map_or(0, |it| usize::from(it.right - it.left) * usize::from(it.bottom - it.top));
    tiles + if event.gesture == Gesture::Move { POINT_BYTES } else { MOMENT_BYTES }
}
