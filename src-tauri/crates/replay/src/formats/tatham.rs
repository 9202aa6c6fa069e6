//! The game IDs and saved games of Simon Tatham's Mines, as in `9x9:7,8,mc0d6254bc6da9d1f40490`.

use clearwater_board::{Cell, Layout, Size};
use data_encoding::HEXLOWER;
use sha1_smol::Sha1;

use super::lines;
use crate::{Document, Fault, ReadError, WriteError};

const LEAST_SAFE_CELLS: u32 = 9;

/// A value in a saved game, whose lines are `KEY :length:value`.
fn saved<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    lines(text).find_map(|line| {
        let (found, rest) = line.split_once(':')?;
        Some(rest.split_once(':')?.1).filter(|_| found.trim().eq_ignore_ascii_case(key))
    })
}

pub fn is_save(text: &str) -> bool {
    saved(text, "savefile").is_some()
}

pub fn is_game(text: &str) -> bool {
    let text = text.trim_start();
    let parameters = text.split_once([':', '#']).and_then(|(before, _)| read_size(before));
    parameters.is_some() || is_save(text)
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    let id = if is_save(text) {
        if saved(text, "game").is_some_and(|game| !game.eq_ignore_ascii_case("mines")) {
            return Err(Fault::OtherPuzzle.into());
        }
        let value = |key| saved(text, key).ok_or(ReadError::Truncated);
        format!("{}:{}", value("params")?, value("desc")?)
    } else {
        // A long ID may have been wrapped. Of a list of IDs, the first is taken.
        let wrapped = lines(text).skip(1).take_while(|line| !line.contains(':'));
        lines(text).take(1).chain(wrapped).flat_map(str::split_whitespace).collect()
    };
    read_id(&id.to_ascii_lowercase())
}

/// Parameters such as `9`, `30x16` or `30x16n99a`. The mines are counted from the layout.
fn read_size(parameters: &str) -> Option<(u64, u64)> {
    let size = parameters.split(['n', 'N', 'a', 'A']).next()?;
    let (width, height) = size.split_once(['x', 'X']).unwrap_or((size, size));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn read_id(id: &str) -> Result<Document, ReadError> {
    let (parameters, description) = id.split_once([':', '#']).ok_or(ReadError::UnknownType)?;
    let (width, height) = read_size(parameters).ok_or(ReadError::UnknownType)?;
    if id.contains('#') || description.starts_with('r') {
        return Err(ReadError::NoLayout);
    }
    let size = Size::new(width, height)?;
    let (start, digits) = match description.rsplit_once(',') {
        Some((start, digits)) => (Some(size.check(start.parse()?)?), digits),
        None => (None, description),
    };
    let is_masked = digits.starts_with('m');
    let digits = digits.strip_prefix(['m', 'u']).unwrap_or(digits);
    let expected = size.area().div_ceil(4) as usize;
    if digits.len() < expected {
        return Err(ReadError::Truncated);
    }
    let padded = format!("{digits}{}", "0".repeat(expected % 2));
    let mut bitmap = (HEXLOWER.decode(padded.as_bytes()).ok())
        .filter(|_| digits.len() == expected)
        .ok_or_else(|| ReadError::damaged(format!("{size} needs {expected} hexadecimal digits")))?;
    if is_masked {
        unmask(&mut bitmap, size.area() as usize);
    }
    let layout = Layout::from_bitmap(size, &bitmap);
    if let Some(start) = start.filter(|&start| layout.is_mine(start)) {
        return Err(Fault::StartIsMine(start).into());
    }
    Ok(Document::Board { layout, start })
}

/// Each half of the bitmap is masked by a stream made from the other.
fn unmask(bitmap: &mut [u8], bits: usize) {
    let filler_bits = bitmap.len() * 8 - bits;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_with_stream(second, first);
    second[second.len() - 1] &= 0xff << filler_bits;
    xor_with_stream(first, second);
}

fn xor_with_stream(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    let stream = (0_u32..).flat_map(|counter| {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        hash.digest().bytes()
    });
    bytes.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}

pub fn write((layout, start): (&Layout, Option<Cell>)) -> Result<String, WriteError> {
    let size = layout.size();
    if size.area() - layout.mine_count() < LEAST_SAFE_CELLS {
        return Err(WriteError::TooDense);
    }
    let start = start.map(|start| format!("{start},")).unwrap_or_default();
    let digits = &HEXLOWER.encode(&layout.bitmap())[..size.area().div_ceil(4) as usize];
    Ok(format!("{size}:{start}u{digits}\n"))
}
