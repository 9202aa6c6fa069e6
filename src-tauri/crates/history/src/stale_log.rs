//! 1.0.0 kept its latest games in a write-ahead log, which a killed process leaves behind.
//! SQLite applies such a log to whatever file has the history's name, even a backup copied there.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::Path,
};

use crate::{
    database::{aside, companion},
    pages::{HEADER_BYTES, Header, number_at},
};

const LOG_HEADER_BYTES: usize = 32;
const FRAME_HEADER_BYTES: usize = 24;

/// Renames a log that cannot belong to the file beside it.
pub(crate) fn set_aside(path: &Path) -> io::Result<()> {
    let log = companion(path, "-wal");
    if log.exists() && is_stale(path, &log)? {
        fs::rename(log, companion(&aside(path, "stale"), "-wal"))?;
        _ = fs::remove_file(companion(path, "-shm"));
    }
    Ok(())
}

fn is_stale(path: &Path, log: &Path) -> io::Result<bool> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        file => file?,
    };
    let (length, mut start) = (file.metadata()?.len(), Vec::new());
    file.take(HEADER_BYTES as u64).read_to_end(&mut start)?;
    let Some(header) = Header::of(&start) else { return Ok(length == 0) };
    // A history never shrinks, so a log that would shorten the file is another file's.
    Ok(!header.has_log || length_after(&fs::read(log)?).is_some_and(|after| after < length))
}

/// The database's length in bytes after the log's last commit.
fn length_after(log: &[u8]) -> Option<u64> {
    let (header, frames) = log.split_at_checked(LOG_HEADER_BYTES)?;
    let (page_size, salt) = (number_at::<4>(header, 8)?, &header[16..24]);
    // Frames with another salt are left over from before the log was last restarted.
    let frames =
        frames.chunks_exact(FRAME_HEADER_BYTES + page_size).take_while(|it| &it[8..16] == salt);
    let pages = frames.filter_map(|frame| number_at::<4>(frame, 4)).filter(|&it| it > 0).last()?;
    Some(pages as u64 * page_size as u64)
}
