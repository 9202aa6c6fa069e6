//! Reads rows straight from the pages of an SQLite file, as sqlite.org/fileformat.html lays them out.
//!
//! SQLite reaches a row from the file's header through the schema and a tree, and loses all that
//! lies below a broken link. Here each leaf page is read by itself, so damage costs only the
//! rows that it touches.

use std::collections::HashSet;

use rusqlite::types::Value;

pub(crate) const HEADER_BYTES: usize = 100;
const USUAL_PAGE_SIZE: usize = 4096;
/// The first byte of a page that holds a table's rows.
const TABLE_LEAF: u8 = 13;
const LEAF_HEADER_BYTES: usize = 8;

pub(crate) struct Header {
    page_size: usize,
    first_free_list: usize,
    /// Whether the file is in write-ahead mode.
    pub has_log: bool,
    pub version: u32,
    pub application_id: u32,
}

impl Header {
    pub fn of(file: &[u8]) -> Option<Self> {
        let header = file.get(..HEADER_BYTES).filter(|it| it.starts_with(b"SQLite format 3\0"))?;
        Some(Self {
            page_size: number_at::<2>(header, 16)
                .filter(|&it| it >= 512 && it.is_power_of_two())?,
            has_log: header[18] == 2,
            first_free_list: number_at::<4>(header, 32)?,
            version: number_at::<4>(header, 60)? as u32,
            application_id: number_at::<4>(header, 68)? as u32,
        })
    }
}

/// A row of some table: a page does not say which.
pub(crate) struct Record {
    pub rowid: i64,
    /// An `INTEGER PRIMARY KEY` is NULL here, since it is the rowid.
    pub values: Vec<Value>,
}

pub(crate) fn records(file: &[u8]) -> Vec<Record> {
    let header = Header::of(file);
    let pages = Pages { file, size: header.as_ref().map_or(USUAL_PAGE_SIZE, |it| it.page_size) };
    // Free pages still hold the rows that were deleted from them.
    let free = pages.free(header.map_or(0, |it| it.first_free_list));
    let used = (1..).zip(file.chunks(pages.size)).filter(|(number, _)| !free.contains(number));
    used.flat_map(|(_, page)| cells(page)).filter_map(|cell| pages.record(cell)).collect()
}

struct Pages<'a> {
    file: &'a [u8],
    size: usize,
}

impl Pages<'_> {
    /// Pages count from 1.
    fn get(&self, number: usize) -> Option<&[u8]> {
        self.file.chunks(self.size).nth(number.checked_sub(1)?)
    }

    /// Each page of the free list holds the next one's number, a count, and that many free pages.
    fn free(&self, mut list: usize) -> HashSet<usize> {
        let mut free = HashSet::new();
        while let Some(page) = self.get(list) {
            let numbers: Vec<_> = page.chunks(4).filter_map(|it| number_at::<4>(it, 0)).collect();
            let [next, count, ref rest @ ..] = numbers[..] else { break };
            let Some(listed) = rest.get(..count).filter(|_| free.insert(list)) else { break };
            free.extend(listed);
            list = next;
        }
        free
    }

    fn record(&self, mut cell: &[u8]) -> Option<Record> {
        let length =
            usize::try_from(varint(&mut cell)?).ok().filter(|&it| it <= self.file.len())?;
        let rowid = varint(&mut cell)?.cast_signed();
        let (start, rest) = cell.split_at_checked(self.bytes_in_leaf(length))?;
        // The remainder is in a chain of pages, each of which begins with the next one's number.
        let (mut payload, mut link) = (start.to_vec(), rest);
        while payload.len() < length {
            link = self.get(number_at::<4>(link, 0)?)?;
            let wanted = (length - payload.len()).min(self.size - 4);
            payload.extend(link.get(4..4 + wanted)?);
        }
        Some(Record { rowid, values: values(&payload)? })
    }

    /// The format's rule for how much of a row stays in its leaf.
    fn bytes_in_leaf(&self, length: usize) -> usize {
        let (least, most) = ((self.size - 12) * 32 / 255 - 23, self.size - 35);
        if length <= most {
            return length;
        }
        let beyond_whole_pages = least + (length - least) % (self.size - 4);
        if beyond_whole_pages <= most { beyond_whole_pages } else { least }
    }
}

/// The page from the start of each of its rows on. Other kinds of page have none.
fn cells(page: &[u8]) -> impl Iterator<Item = &[u8]> {
    let count = number_at::<2>(page, 3).filter(|_| page[0] == TABLE_LEAF).unwrap_or(0);
    (0..count)
        .map_while(|index| number_at::<2>(page, LEAF_HEADER_BYTES + 2 * index))
        .filter_map(|offset| page.get(offset..))
}

/// A payload is the length of its header, a code for each value's type and length, and the values.
fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let mut rest = payload;
    let header_length = usize::try_from(varint(&mut rest)?).ok()?;
    let mut codes = payload.get(payload.len() - rest.len()..header_length)?;
    let (mut body, mut values) = (&payload[header_length..], Vec::new());
    while !codes.is_empty() {
        let mut take = |length| body.split_off(..length);
        values.push(match usize::try_from(varint(&mut codes)?).ok()? {
            0 => Value::Null,
            code @ 1..=6 => Value::Integer(signed(take([1, 2, 3, 4, 6, 8][code - 1])?)),
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            code @ 12.. if code % 2 == 0 => Value::Blob(take((code - 12) / 2)?.to_vec()),
            code @ 13.. => Value::Text(String::from_utf8_lossy(take((code - 13) / 2)?).into()),
            // A history holds no real numbers, and the other codes are reserved.
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

/// Seven bits a byte while the top bit is set, and all eight of a ninth.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn signed(bytes: &[u8]) -> i64 {
    let first = i64::from(bytes[0].cast_signed());
    bytes[1..].iter().fold(first, |number, &byte| number << 8 | i64::from(byte))
}

/// An unsigned big-endian number.
pub(crate) fn number_at<const BYTES: usize>(bytes: &[u8], offset: usize) -> Option<usize> {
    let bytes = bytes.get(offset..)?.first_chunk::<BYTES>()?;
    Some(bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
