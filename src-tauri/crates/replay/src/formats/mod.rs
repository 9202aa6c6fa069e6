//! One module for each format, and the steps that they share.

pub mod avf;
pub mod code;
pub mod evf;
pub mod mbf;
pub mod mine;
pub mod mvf;
pub mod rawvf;
pub mod rmv;
pub mod tatham;

use std::borrow::Cow;

use bytes::Buf;
use clearwater_board::{Cell, Gesture, Layout, Options, Size};
use jiff::{civil::DateTime, tz::TimeZone};

use crate::{Fault, ReadError};

/// The mouse codes 1 to 7 of both EVF and RMV.
const MOUSE_CODES: [Gesture; 7] = [
    Gesture::Move,
    Gesture::LeftDown,
    Gesture::LeftUp,
    Gesture::RightDown,
    Gesture::RightUp,
    Gesture::MiddleDown,
    Gesture::MiddleUp,
];

/// Text in an encoding that the file does not name.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    /// Names stand at the top of a file.
    const SAMPLE_BYTES: usize = 2048;
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], false);
    encoding_rs::Encoding::decode(detector.guess(None, true), bytes).0
}

/// A name as one line of a sensible length.
fn name(text: &str) -> String {
    const MOST_CHARACTERS: usize = 100;
    text.trim().chars().filter(|symbol| !symbol.is_control()).take(MOST_CHARACTERS).collect()
}

/// Trimmed lines that are not blank, however they end.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn epoch_ms(time: DateTime) -> Option<i64> {
    TimeZone::UTC.to_timestamp(time).ok().map(|time| time.as_millisecond())
}

/// Arbiter's `24.8.2024.16:38:59:6687`, or ISO 8601.
fn read_time(text: &str) -> Option<i64> {
    let arbiters = || DateTime::strptime("%d.%m.%Y.%H:%M:%S", text.rsplit_once(':')?.0).ok();
    arbiters().or_else(|| text.trim_end_matches('Z').parse().ok()).and_then(epoch_ms)
}

fn options(question_marks: bool) -> Options {
    Options { question_marks, ..Options::default() }
}

/// Lays `count` mines from pairs of bytes, which `place` turns into a column and a row.
fn read_mines(
    data: &mut &[u8],
    size: Size,
    count: u16,
    place: impl Fn(i32, i32) -> (i32, i32),
) -> Result<Layout, ReadError> {
    let mut layout = Layout::empty(size);
    for &[a, b] in data.try_take(2 * usize::from(count))?.as_chunks().0 {
        let (x, y) = place(a.into(), b.into());
        let fault = |fault| ReadError::damaged(format!("the mine at {x},{y} is {fault}"));
        let cell: Cell = size.cell(x, y).ok_or_else(|| fault("off the board"))?;
        if !layout.place_mine(cell) {
            return Err(fault("listed twice"));
        }
    }
    Ok(layout)
}

fn check_mine_count(layout: &Layout, stated: u32) -> Result<(), ReadError> {
    let found = layout.mine_count();
    if found == stated { Ok(()) } else { Err(Fault::MineCount { stated, found }.into()) }
}

fn check_size(found: Size, stated: Size) -> Result<(), ReadError> {
    if found == stated { Ok(()) } else { Err(Fault::SizeMismatch { stated, found }.into()) }
}

/// The reads that `Buf` lacks.
trait Fields<'a>: Buf {
    fn try_take(&mut self, length: usize) -> Result<&'a [u8], ReadError>;
    /// Bytes up to a zero, which is passed over.
    fn try_get_cstr(&mut self) -> Result<&'a [u8], ReadError>;

    fn try_get_u24(&mut self) -> Result<u32, ReadError> {
        Ok(self.try_get_uint(3)? as u32)
    }

    /// Width, height and the number of mines.
    fn try_get_level(&mut self) -> Result<(Size, u16), ReadError> {
        Ok((Size::new(self.try_get_u8()?.into(), self.try_get_u8()?.into())?, self.try_get_u16()?))
    }

    /// Bytes after their number, which takes `width` bytes.
    fn try_get_counted(&mut self, width: usize) -> Result<&'a [u8], ReadError> {
        let length = self.try_get_uint(width)?;
        self.try_take(length as usize)
    }
}

impl<'a> Fields<'a> for &'a [u8] {
    #[inline]
    fn try_take(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.split_off(..length).ok_or(ReadError::Truncated)
    }

    fn try_get_cstr(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.iter().position(|&byte| byte == 0).ok_or(ReadError::Truncated)?;
        Ok(&self.try_take(length + 1)?[..length])
    }
}
