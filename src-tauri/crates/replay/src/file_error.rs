use std::io::{self, ErrorKind};

use serde::Serialize;
use ts_rs::TS;

/// Why the system could not read or write a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum FileError {
    #[error("there is no such file or folder")]
    NotFound,
    #[error("permission is denied")]
    NoPermission,
    #[error("it is a folder")]
    IsFolder,
    #[error("the disk is full")]
    DiskFull,
    #[error("the disk is read-only")]
    ReadOnly,
    /// The system's own words, which are only for logs and the command line.
    #[error("{0}")]
    Other(#[serde(skip)] String),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            ErrorKind::PermissionDenied => Self::NoPermission,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}
