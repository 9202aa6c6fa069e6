//! Documents on disk.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use crate::{Document, Format, MAX_FILE_BYTES, ReadError, read_bytes};

pub fn read_file(path: &Path) -> Result<Document, ReadError> {
    read_named(path, &bytes_of_file(path)?)
}

pub fn bytes_of_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_FILE_BYTES as u64 {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    take_to_limit(file, &mut bytes)?;
    Ok(bytes)
}

/// Goes by the extension, since several formats have no signature. A `.txt` may hold anything.
pub fn read_named(path: &Path, bytes: &[u8]) -> Result<Document, ReadError> {
    match Format::of_path(path) {
        Some(Format::Tatham) | None => read_bytes(bytes),
        Some(format) => format.read(bytes),
    }
}

pub fn read_stream(stream: impl Read) -> Result<Document, ReadError> {
    let mut bytes = Vec::new();
    take_to_limit(stream, &mut bytes)?;
    read_bytes(&bytes)
}

/// A pipe or a device has no length to check beforehand.
fn take_to_limit(stream: impl Read, bytes: &mut Vec<u8>) -> io::Result<usize> {
    stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(bytes)
}

/// Replaces a file only once all of the new one is on the disk.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
