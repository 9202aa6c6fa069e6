//! Minesweeper Arbiter's replays.

use bytes::Buf;
use clearwater_board::{Gesture, Size};

use super::{Fields, decode, name, options, read_mines, read_time};
use crate::{Details, Event, ReadError, Recording};

const SIGNATURE: &[u8] = b"Minesweeper Arbiter";
const QUESTION_MARKS_ON: u8 = 17;

pub fn is_signed(bytes: &[u8]) -> bool {
    let mut tail = bytes.windows(SIGNATURE.len()).rev().take(200);
    matches!(bytes.get(5), Some(3..=6)) && tail.any(|window| window == SIGNATURE)
}

pub fn read(mut data: &[u8]) -> Result<Recording, ReadError> {
    data.try_take(5)?;
    let (width, height, mines) = match data.try_get_u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (
            u64::from(data.try_get_u8()?) + 1,
            u64::from(data.try_get_u8()?) + 1,
            data.try_get_u16()?,
        ),
        level => return Err(ReadError::damaged(format!("AVF has no level {level}"))),
    };
    let layout =
        read_mines(&mut data, Size::new(width, height)?, mines, |row, x| (x - 1, row - 1))?;

    let [marks, ..] = skip_to(&mut data, |run| matches!(run, [_, _, b'[', b'0'..=b'3', b'|']))?;
    let length = data.iter().position(|&byte| byte == b']').ok_or(ReadError::Truncated)?;
    let stamp = String::from_utf8_lossy(data.try_take(length + 1)?);
    skip_to(&mut data, |run| matches!(run, [_, 0 | 1, 1]))?;
    let events = read_events(&mut data)?;

    let mut lines = data.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let program = lines.next().filter(|line| line.starts_with(SIGNATURE));
    let details = Details {
        player: program.and(lines.next()).map(|line| name(&decode(line))).unwrap_or_default(),
        program: name(&String::from_utf8_lossy(SIGNATURE)),
        started_at: stamp.split('|').find_map(read_time),
        ..Details::default()
    };
    Ok(Recording { details, ..Recording::new(layout, options(marks == QUESTION_MARKS_ON), events) })
}

/// Stops at the first run of bytes that passes the test, and returns it.
fn skip_to<const N: usize>(
    data: &mut &[u8],
    test: impl Fn([u8; N]) -> bool,
) -> Result<[u8; N], ReadError> {
    loop {
        let run = *data.first_chunk().ok_or(ReadError::Truncated)?;
        if test(run) {
            return Ok(run);
        }
        data.advance(1);
    }
}

fn read_events(data: &mut &[u8]) -> Result<Vec<Event>, ReadError> {
    let mut events = Vec::with_capacity(data.len() / 8);
    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            data.try_get_u64()?.to_be_bytes();
        // Seconds are stored one too high, which leaves zero to end the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(events);
        };
        let gesture = match kind {
            1 => Gesture::Move,
            3 => Gesture::LeftDown,
            5 | 21 => Gesture::LeftUp,
            9 => Gesture::RightDown,
            17 | 145 => Gesture::RightUp,
            33 => Gesture::MiddleDown,
            65 | 193 => Gesture::MiddleUp,
            11 => Gesture::ShiftLeftDown,
            _ => return Err(ReadError::damaged(format!("AVF has no event {kind}"))),
        };
        events.push(Event {
            ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
            gesture,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
        });
    }
}
