//! Minesweeper Clone's replays, which sample the buttons' state.

use bytes::Buf;
use clearwater_board::Gesture;
use jiff::civil::DateTime;

use super::{Fields, decode, epoch_ms, name, options, read_mines};
use crate::{Dealing, Details, Event, Fault, ReadError, Recording};

const PROGRAM: &str = "Minesweeper Clone";
const KNOWN_BOARD_MODE: u8 = 3;

#[derive(Clone, Copy, Default)]
struct Sample {
    ms: u32,
    x: i32,
    y: i32,
    /// Left, right and middle.
    held: [bool; 3],
}

pub fn read(data: &[u8]) -> Result<Recording, ReadError> {
    let from = |offset| data.get(offset..).ok_or(ReadError::Truncated);
    match data {
        [0x11, 0x4D, ..] => match from(27)?.try_get_u8()? {
            b'5' | b'8' => read_shuffled(from(74)?, false),
            b'6' | b'7' => read_shuffled(from(71)?, true),
            version => Err(Fault::UnknownVersion { format: "MVF", version: version.into() }.into()),
        },
        [0, 0, ..] => read_shuffled(from(7)?, false),
        _ => read_oldest(data),
    }
}

/// Versions 0.97 and later. From 2006 on, samples are wider and time is in milliseconds.
fn read_shuffled(mut data: &[u8], is_wide: bool) -> Result<Recording, ReadError> {
    let [month, day, year_high, year_low, hour, minute, second, _level] =
        data.try_get_u64()?.to_be_bytes().map(u8::cast_signed);
    let year = i16::from_be_bytes([year_high, year_low].map(i8::cast_unsigned));
    let time = DateTime::new(year, month, day.max(1), hour, minute, second, 0);
    let mode = data.try_get_u8()?;
    data.try_take(if is_wide { 3 } else { 13 })?;
    let question_marks = data.try_get_u8()? != 0;
    let (size, mines) = data.try_get_level()?;
    let layout = read_mines(&mut data, size, mines, |x, y| (x - 1, y - 1))?;
    let details = Details {
        player: name(&decode(data.try_get_counted(1)?)),
        program: PROGRAM.into(),
        started_at: time.ok().and_then(epoch_ms),
        dealing: if mode == KNOWN_BOARD_MODE { Dealing::Known } else { Dealing::Random },
    };

    let width = if is_wide { 6 } else { 5 };
    let tables = unshuffling_tables(data.try_get_u16()?, width);
    let count = data.try_get_u24()? as usize;
    let samples = data.try_take(count * width)?.chunks_exact(width).map(|bytes| {
        let bits = bytes.iter().zip(&tables).map(|(&byte, table)| table[usize::from(byte)]);
        let bits: u64 = bits.sum();
        let field = |first: u32, length: u32| (bits >> first & ((1 << length) - 1)) as i32;
        let (y, x, ms) = if is_wide {
            (field(3, 11) - 32, field(14, 11) - 32, field(25, 22))
        } else {
            (field(3, 9), field(12, 9), field(21, 7) * 10 + field(28, 10) * 1000)
        };
        Sample { ms: ms as u32, x, y, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
    });
    Ok(Recording { details, ..Recording::new(layout, options(question_marks), events(samples)) })
}

/// For each byte of a sample, the true bits that each of its values stands for.
fn unshuffling_tables(key: u16, width: usize) -> Vec<[u64; 256]> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits =
        numbers.map(|number| format!("{:08}", (number.abs() * 1e8).round() as u32)).concat();
    let mut places: Vec<usize> = (0..8 * width).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);

    let mut tables = vec![[0; 256]; width];
    for (true_bit, place) in places.into_iter().enumerate() {
        for (value, bits) in tables[place / 8].iter_mut().enumerate() {
            *bits |= (value as u64 >> (place % 8) & 1) << true_bit;
        }
    }
    tables
}

/// Version 0.96 and older, which has no signature and ends with the time and the name.
fn read_oldest(whole: &[u8]) -> Result<Recording, ReadError> {
    let mut data = whole;
    let (size, mines) = data.try_get_level()?;
    let layout = read_mines(&mut data, size, mines, |x, y| (x, y))?;
    let question_marks = data.try_take(2)?[0] != 0;
    let tail_length = match whole {
        [.., b' ', _, _, _, _, _, _, _, _, _, b'0'..=b'9'] => 113,
        [.., b'0'..=b'9'] => 13,
        _ => 125,
    };
    let samples =
        data.try_take(data.len().checked_sub(tail_length).ok_or(ReadError::Truncated)?)?;
    let end_ms = u32::from(data.try_get_u16()?) * 1000 + u32::from(data.try_get_u8()?) * 10;

    let mut kept: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        if ms > end_ms || kept.last().is_some_and(|last| ms < last.ms) {
            break;
        }
        let (x, y) = (u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low]));
        let held = [1, 4, 2].map(|bit| buttons & bit != 0);
        kept.push(Sample { ms, x: x.into(), y: y.into(), held });
    }
    let last = *kept.last().ok_or_else(|| ReadError::damaged("it holds no mouse samples"))?;
    kept.push(Sample { held: [false; 3], ..last });

    let player = name(&decode(data.get(..100).unwrap_or_default()));
    let details = Details { player, program: PROGRAM.into(), ..Details::default() };
    Ok(Recording {
        details,
        ..Recording::new(layout, options(question_marks), events(kept.into_iter()))
    })
}

fn events(samples: impl ExactSizeIterator<Item = Sample>) -> Vec<Event> {
    const PRESSES: [Gesture; 3] = [Gesture::LeftDown, Gesture::RightDown, Gesture::MiddleDown];
    const RELEASES: [Gesture; 3] = [Gesture::LeftUp, Gesture::RightUp, Gesture::MiddleUp];
    let mut events = Vec::with_capacity(samples.len());
    let mut before = Sample::default();
    for sample @ Sample { ms, x, y, held } in samples {
        let mut emit = |gesture| events.push(Event { ms, gesture, x, y });
        if (x, y) != (before.x, before.y) {
            emit(Gesture::Move);
        }
        for (gestures, is_down) in [(PRESSES, true), (RELEASES, false)] {
            let changed = (0..3).filter(|&at| held[at] == is_down && before.held[at] != is_down);
            changed.for_each(|button| emit(gestures[button]));
        }
        before = sample;
    }
    events
}
