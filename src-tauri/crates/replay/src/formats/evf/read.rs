use bytes::Buf;
use clearwater_board::{Gesture, Layout, Size};

use super::{CONVERTED, END, MODES, VERSION, WAIT};
use crate::{
    Details, Event, Fault, ReadError, Recording,
    formats::{Fields, MOUSE_CODES, check_mine_count, decode, name, options},
};

/// Modes in which a click does more than it does here.
const RECURSIVE_MODES: std::ops::RangeInclusive<u16> = 11..=16;

pub fn read(mut data: &[u8]) -> Result<Recording, ReadError> {
    let version = data.try_get_u8()?;
    if version > VERSION {
        return Err(Fault::UnknownVersion { format: "EVF", version: version.into() }.into());
    }
    let summary = data.try_get_u8()?;
    // The settings byte says nothing that can be relied on.
    data.try_take(usize::from(version >= 3))?;
    let (rows, columns) = (data.try_get_u8()?, data.try_get_u8()?);
    let size = Size::new(columns.into(), rows.into())?;
    let (mines, cell_size, mode) = (data.try_get_u16()?, data.try_get_u8()?, data.try_get_u16()?);
    if cell_size == 0 {
        return Err(ReadError::damaged("its cells have no size"));
    }
    let mut details = if version == VERSION {
        read_details(&mut data, summary)
    } else {
        read_old_details(&mut data, version)
    }?;
    details.dealing = MODES.iter().find(|known| known.0 == mode).unwrap_or(&MODES[0]).1;
    let layout = Layout::from_bitmap(size, data.try_take(size.area().div_ceil(8) as usize)?);
    check_mine_count(&layout, mines.into())?;
    if RECURSIVE_MODES.contains(&mode) {
        return Err(ReadError::OtherRules);
    }
    let events = if version == VERSION { read_events(data) } else { read_old_events(data) }?;
    Ok(Recording { layout, options: options(false), cell_size, events, details })
}

fn read_details(data: &mut &[u8], summary: u8) -> Result<Details, ReadError> {
    // 3BV, time and country.
    data.try_take(8)?;
    let (start, _end) = (data.try_get_u64()?, data.try_get_u64()?);
    let program = name(&String::from_utf8_lossy(data.try_get_cstr()?));
    skip_texts(data, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = name(&String::from_utf8_lossy(data.try_get_cstr()?));
    skip_texts(data, 2)?;
    let _device = data.try_get_counted(2)?;
    Ok(Details { player, program, started_at: from_microseconds(start), ..Details::default() })
}

fn read_old_details(data: &mut &[u8], version: u8) -> Result<Details, ReadError> {
    // 3BV and time.
    data.try_take(5)?;
    let program = name(&decode(data.try_get_cstr()?));
    let player = name(&decode(data.try_get_cstr()?));
    skip_texts(data, 2)?;
    let start = String::from_utf8_lossy(data.try_get_cstr()?).parse().ok();
    skip_texts(data, if version >= 2 { 3 } else { 2 })?;
    Ok(Details {
        player,
        program,
        started_at: start.and_then(from_microseconds),
        ..Details::default()
    })
}

fn from_microseconds(time: u64) -> Option<i64> {
    let time = jiff::Timestamp::from_microsecond(time.try_into().ok()?).ok()?;
    Some(time.as_millisecond()).filter(|&ms| ms > 0)
}

fn skip_texts(data: &mut &[u8], count: u16) -> Result<(), ReadError> {
    (0..count).try_for_each(|_| data.try_get_cstr().map(drop))
}

fn read_events(mut data: &[u8]) -> Result<Vec<Event>, ReadError> {
    let measures = data.try_get_u16()?;
    skip_texts(&mut data, measures)?;
    let mut events = Vec::with_capacity(data.len() / 6);
    let (mut buttons, mut ms, mut x, mut y) = (HeldButtons::default(), 0_u32, 0_i32, 0_i32);
    loop {
        let code = data.try_get_u8()?;
        ms = ms.saturating_add(match code {
            END => return Ok(events),
            WAIT => data.try_get_u16()?.into(),
            _ => data.try_get_u8()?.into(),
        });
        match code {
            WAIT | 81..=83 | 99 => {}
            100..=121 => drop(data.try_take(2)?),
            200 => drop(data.try_take(10)?),
            201 => drop((data.try_take(2)?, data.try_get_cstr()?)),
            _ => {
                x = x.saturating_add(data.try_get_i16()?.into());
                y = y.saturating_add(data.try_get_i16()?.into());
                events.push(Event { ms, gesture: buttons.read(code)?, x, y });
            }
        }
    }
}

fn read_old_events(mut data: &[u8]) -> Result<Vec<Event>, ReadError> {
    let mut events = Vec::with_capacity(data.len() / 8);
    let mut buttons = HeldButtons::default();
    loop {
        match data.try_get_u8()? {
            0 | 255 => return Ok(events),
            code => events.push(Event {
                gesture: buttons.read(code)?,
                ms: data.try_get_u24()?,
                x: data.try_get_u16()?.into(),
                y: data.try_get_u16()?.into(),
            }),
        }
    }
}

/// Whether left, right and middle are down, which some codes depend on.
#[derive(Default)]
struct HeldButtons([bool; 3]);

impl HeldButtons {
    #[inline]
    fn read(&mut self, code: u8) -> Result<Gesture, ReadError> {
        let (button, is_down) = match usize::from(code) {
            1 => return Ok(Gesture::Move),
            8 => return Ok(Gesture::FlagKey),
            code @ 2..=7 => (code / 2 - 1, code % 2 == 0),
            9 => (usize::from(self.0[0]), true),
            code @ 10..=12 => (code - 10, !self.0[code - 10]),
            _ => return Err(ReadError::damaged(format!("EVF has no event {code}"))),
        };
        self.0[button] = is_down;
        Ok(MOUSE_CODES[2 * button + 2 - usize::from(is_down)])
    }
}
