use std::io::{self, ErrorKind};

use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

/// The interface gets the kind alone. The English is for the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HistoryError {
    #[error("the file is damaged, or is not Clearwater's")]
    Damaged,
    #[error("the file is from a newer version of Clearwater")]
    Newer,
    #[error("the file is sound, and needs no rescue")]
    NotDamaged,
    #[error("the stored game is damaged")]
    DamagedGame,
    #[error("the game is no longer in the history")]
    NoSuchGame,
    #[error("the disk is full")]
    Full,
    #[error("the file or its folder cannot be written")]
    ReadOnly,
    #[error("the file or its folder does not exist")]
    NotFound,
    #[error("it is a folder, not a file")]
    IsFolder,
    #[error("another program is using the file")]
    Busy,
    #[error("the file is the history itself")]
    InUse,
    #[error("reading or writing failed: {text}")]
    Io {
        #[serde(skip)]
        text: String,
    },
    #[error("{text}")]
    Other {
        #[serde(skip)]
        text: String,
    },
}

pub type Result<T> = std::result::Result<T, HistoryError>;

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::ReadOnly
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::SystemIoFailure) => Self::Io { text: error.to_string() },
            _ => Self::Other { text: error.to_string() },
        }
    }
}

impl From<io::Error> for HistoryError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::ResourceBusy => Self::Busy,
            _ => Self::Io { text: error.to_string() },
        }
    }
}

/// Leaves out the rows whose values make no sense. A fault of the file itself is still an error.
pub(crate) fn readable<T>(
    rows: impl Iterator<Item = rusqlite::Result<T>>,
) -> impl Iterator<Item = Result<T>> {
    rows.filter(|row| row.as_ref().err().is_none_or(|error| error.sqlite_error().is_some()))
        .map(|row| Ok(row?))
}
