//! Viennasweeper's replays, versions 1 and 2.

use bytes::Buf;
use clearwater_board::{Cell, Gesture};

use super::{Fields, MOUSE_CODES, decode, name, options, read_mines};
use crate::{Dealing, Details, Event, Fault, ReadError, Recording};

/// Version 1 measures from the window's corner.
const V1_BOARD_CORNER: (i32, i32) = (12, 56);

pub fn read(mut data: &[u8]) -> Result<Recording, ReadError> {
    if data.try_take(4)? != b"*rmv" {
        return Err(ReadError::damaged("it does not begin as RMV does"));
    }
    // The bytes in each section's length; 0 where the version lacks the section.
    let (is_v1, preamble, widths) = match data.try_get_u16()? {
        1 => (true, 4, [2, 2, 2, 2, 2, 2, 0, 4, 2]),
        2 => (false, 6, [0, 2, 2, 2, 2, 2, 2, 4, 2]),
        version => return Err(Fault::UnknownVersion { format: "RMV", version }.into()),
    };
    data.try_take(preamble)?;
    let mut lengths = data.try_take(widths.iter().sum())?;
    let mut sections = [&[][..]; 8];
    for (section, width) in sections.iter_mut().zip(widths).filter(|&(_, width)| width > 0) {
        *section = data.try_take(lengths.try_get_uint(width)? as usize)?;
    }
    let [_, program, mut player, mut board, early_flags, settings, _, events] = sections;

    let started_at = i64::from(board.try_get_u32()?) * 1000;
    let (size, mines) = board.try_get_level()?;
    let layout = read_mines(&mut board, size, mines, |x, y| (x, y))?;
    let setting = |index: usize| settings.get(index).copied().unwrap_or(0);
    let cell_size = if is_v1 { Recording::CELL_SIZE } else { setting(6) };
    if cell_size == 0 {
        return Err(ReadError::damaged("its cells have no size"));
    }

    let flag = |&[x, y]: &[u8; 2]| {
        Event::at_centre(0, Gesture::FlagKey, Cell::new(x.into(), y.into()), cell_size)
    };
    let mut all: Vec<_> = early_flags.as_chunks().0.iter().skip(1).map(flag).collect();
    let first = all.len();
    read_events(events, if is_v1 { V1_BOARD_CORNER } else { (0, 0) }, &mut all)?;
    supply_first_press(&mut all, first);

    let names = player.try_get_u16().unwrap_or(0);
    let player = player.try_get_counted(1).ok().filter(|_| names > 0).unwrap_or_default();
    let details = Details {
        player: name(&decode(player)),
        program: name(&decode(program)),
        started_at: Some(started_at),
        dealing: if setting(2) == 1 { Dealing::Known } else { Dealing::Random },
    };
    Ok(Recording { layout, options: options(setting(0) != 0), cell_size, events: all, details })
}

fn read_events(
    mut data: &[u8],
    corner: (i32, i32),
    events: &mut Vec<Event>,
) -> Result<(), ReadError> {
    events.reserve(data.len() / 9);
    let mut last = Event { ms: 0, gesture: Gesture::Move, x: 0, y: 0 };
    loop {
        last = match data.try_get_u8()? {
            code @ 1..=7 => Event {
                gesture: MOUSE_CODES[usize::from(code) - 1],
                ms: data.try_get_u32()? >> 8,
                x: i32::from(data.try_get_i16()?) - corner.0,
                y: i32::from(data.try_get_i16()?) - corner.1,
            },
            28 => {
                let (dt, step) = (data.try_get_u8()?, data.try_get_i8()?);
                Event {
                    gesture: Gesture::Move,
                    ms: last.ms.saturating_add(dt.into()),
                    x: last.x + i32::from(step >> 4),
                    y: last.y + i32::from(step << 4 >> 4),
                }
            }
            code @ (0 | 9..=14 | 18..=27) => {
                data.try_take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(ReadError::damaged(format!("RMV has no event {code}"))),
        };
        events.push(last);
    }
}

/// Recording begins at the release that opens the first cell.
fn supply_first_press(events: &mut Vec<Event>, first: usize) {
    let is_left = |event: &&Event| matches!(event.gesture, Gesture::LeftDown | Gesture::LeftUp);
    if let Some(&release @ Event { gesture: Gesture::LeftUp, .. }) =
        events[first..].iter().find(is_left)
    {
        events.insert(first, Event { gesture: Gesture::LeftDown, ms: events[first].ms, ..release });
    }
}
