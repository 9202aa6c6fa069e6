//! Keeps to the part of the standard that ms_toollib, and so the ranking site, accepts.

use bytes::BufMut;
use clearwater_board::{Gesture, Move, Tile};

use super::{CONVERTED, END, MODES, NO_FLAGS, VERSION, WAIT, WON};
use crate::{
    Event, Figures, Outcome, Playback, Recording, WriteError, formats::MOUSE_CODES,
    plain::with_plain_buttons,
};

const QUESTION_MARKS_OFF: u8 = 0x80;
const UNKNOWN_COUNTRY: &[u8] = b"XX";

pub fn write(recording: &Recording) -> Result<Vec<u8>, WriteError> {
    let size = recording.layout.size();
    let (Ok(rows), Ok(columns)) = (u8::try_from(size.height()), u8::try_from(size.width())) else {
        return Err(WriteError::TooLarge);
    };
    if shows_question_mark(recording) {
        return Err(WriteError::QuestionMarks);
    }
    let mut recording = with_plain_buttons(recording);
    // The standard bounds the cell size, and each side of the board to 32,767 pixels.
    if !(5..=128).contains(&recording.cell_size) {
        recording.rescale();
    }
    let (figures, details) = (Figures::of(&recording), &recording.details);
    let is_converted = details.program != Recording::PROGRAM;
    let bit = |bit, is_set| if is_set { bit } else { 0 };

    let mut out = vec![
        VERSION,
        bit(WON, figures.outcome == Outcome::Won)
            | bit(NO_FLAGS, figures.no_flags)
            | bit(CONVERTED, is_converted),
        QUESTION_MARKS_OFF,
        rows,
        columns,
    ];
    out.put_u16(recording.layout.mine_count() as u16);
    out.put_u8(recording.cell_size);
    out.put_u16(MODES.iter().find(|mode| mode.1 == details.dealing).map_or(0, |mode| mode.0));
    out.put_u16(figures.bbbv as u16);
    out.put_u32(figures.time_ms);
    out.put_slice(UNKNOWN_COUNTRY);
    for offset in [0, figures.time_ms.into()] {
        out.put_i64(details.started_at.map_or(0, |ms| (ms.max(0) + offset) * 1000));
    }
    let converter = if is_converted { &[Recording::PROGRAM, "utf-8"][..] } else { &[] };
    for text in [&[details.program.as_str()], converter, &[&details.player, "", ""]].concat() {
        out.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    // No device id, no custom measures and no checksum.
    out.put_u16(0);
    out.extend(recording.layout.bitmap());
    out.put_u16(0);
    write_events(&recording, &mut out);
    out.put_u16(0);
    Ok(out)
}

fn shows_question_mark(recording: &Recording) -> bool {
    let mut playback = Playback::new(recording);
    while let Some(step) = playback.next() {
        if let Some(Move::Mark(cell)) = step.turn.map(|turn| turn.made)
            && playback.game().view().tile(cell) == Tile::Question
        {
            return true;
        }
    }
    false
}

fn write_events(recording: &Recording, out: &mut Vec<u8>) {
    let (size, cell_size) = (recording.layout.size(), recording.cell_size);
    let off_board =
        [size.width(), size.height()].map(|side| i32::from(side) * i32::from(cell_size));
    let first = recording.events.first().copied();
    let first = first.unwrap_or(Event { ms: 0, gesture: Gesture::Move, x: 0, y: 0 });
    let (mut ms, mut last) = (first.ms, [0, 0]);
    // Only some codes may come first, and a move is one.
    for event in [Event { gesture: Gesture::Move, ..first }].iter().chain(&recording.events) {
        let code = MOUSE_CODES.iter().position(|&gesture| gesture == event.gesture).unwrap_or(0);
        while event.ms - ms > u8::MAX.into() {
            let wait = (event.ms - ms).min(u16::MAX.into());
            out.put_u8(WAIT);
            out.put_u16(wait as u16);
            ms += wait;
        }
        let place = match event.cell(size, cell_size) {
            Some(_) => [event.x, event.y],
            // ms_toollib would not let such a press start the game.
            None if event.gesture == Gesture::LeftDown => [0, 0],
            None => off_board,
        };
        out.extend([code as u8 + 1, (event.ms - ms) as u8]);
        out.put_i16((place[0] - last[0]) as i16);
        out.put_i16((place[1] - last[1]) as i16);
        (ms, last) = (event.ms, place);
    }
    out.put_u8(END);
}
