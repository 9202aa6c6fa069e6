//! Rewrites a recording with only the three buttons that every program knows.
//!
//! A key becomes the click that it stands for, and a left click that chords becomes a click of
//! both buttons. Flags that a number placed become right clicks.

use clearwater_board::{
    Cell, Game,
    Gesture::{self, *},
    Move as Made, Options, Tile,
};

use crate::{Event, Figures, Playback, Recording, Step};

const LEFT: &[Gesture] = &[LeftDown, LeftUp];
const RIGHT: &[Gesture] = &[RightDown, RightUp];
const BOTH: &[Gesture] = &[LeftDown, RightDown, LeftUp, RightUp];

/// A recording with the same figures, but for those right clicks. Presses keep their length unless
/// that would change one, as when a pause forgets a held button.
pub(crate) fn with_plain_buttons(recording: &Recording) -> Recording {
    let recording = &with_flags_by_hand(recording);
    let held = rewrite(recording, true);
    if Figures::of(&held) == Figures::of(recording) { held } else { rewrite(recording, false) }
}

/// Places each automatic flag just before the click on its number, which then does nothing.
fn with_flags_by_hand(recording: &Recording) -> Recording {
    let mut events = Vec::with_capacity(recording.events.len());
    let mut behind = Playback::new(recording);
    for Step { event, turn, .. } in Playback::new(recording) {
        if let Some(Made::FlagAround(number)) = turn.map(|turn| turn.made) {
            let view = behind.game().view();
            for cell in view.forced_flags(number) {
                let presses = if view.tile(cell) == Tile::Question { 2 } else { 1 };
                let press = Event::at_centre(event.ms, FlagKey, cell, recording.cell_size);
                events.extend(std::iter::repeat_n(press, presses));
            }
        }
        let gesture = if event.gesture == ToggleAutoFlag { Move } else { event.gesture };
        events.push(Event { gesture, ..event });
        behind.next();
    }
    let options = Options { auto_flag: false, ..recording.options };
    Recording { options, events, ..recording.clone() }
}

fn rewrite(recording: &Recording, keeps_presses: bool) -> Recording {
    let mut events = Vec::with_capacity(recording.events.len());
    let mut playback = Playback::new(recording);
    let mut clicks = playback.referee().clicks();
    let mut is_right_down = false;
    while let Some(Step { mut event, turn, is_click, .. }) = playback.next() {
        let before = std::mem::replace(&mut clicks, playback.referee().clicks());
        let is_double = clicks.double > before.double;
        let gestures = match event.gesture {
            ToggleQuestionMarks => &[ToggleQuestionMarks][..],
            LeftUp if keeps_presses && is_double && !is_right_down => &BOTH[1..],
            ShiftLeftDown if keeps_presses => &[LeftDown],
            LeftDown | LeftUp | RightDown | RightUp if keeps_presses => &[event.gesture],
            MiddleDown | MiddleUp if keeps_presses && playback.start_ms().is_some() => {
                &[event.gesture]
            }
            _ if !is_click => &[Move],
            _ if is_double => BOTH,
            _ if clicks.left > before.left => LEFT,
            _ => RIGHT,
        };
        is_right_down = event.gesture == RightDown || (is_right_down && event.gesture != RightUp);
        if gestures == RIGHT && !matches!(turn.map(|turn| turn.made), Some(Made::Mark(_))) {
            (event.x, event.y) = (-1, -1);
        }
        if is_double && turn.is_none() {
            // ms_toollib does not count a chord off the board.
            let cell = idle_cell(playback.game());
            event = Event::at_centre(event.ms, event.gesture, cell, recording.cell_size);
        }
        events.extend(gestures.iter().map(|&gesture| Event { gesture, ..event }));
    }
    let options = Options { left_click_chord: false, ..recording.options };
    let Recording { layout, cell_size, details, .. } = recording;
    Recording {
        layout: layout.clone(),
        options,
        cell_size: *cell_size,
        events,
        details: details.clone(),
    }
}

/// A cell where a chord does nothing.
fn idle_cell(game: &Game) -> Cell {
    let mut cells = game.view().size().cells();
    cells.find(|&cell| game.view().chord_targets(cell).is_empty()).expect("the game is not over")
}
