//! Why the data cannot be opened, read or written.

use std::io;
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("another server is using it")]
    Locked,
    #[error("it is in format {0}, from a newer Garnet. Upgrade to open it")]
    Newer(usize),
    #[error("it is from an older Garnet. Back it up, and run garnet serve once to upgrade it")]
    Older,
    #[error("it already holds a database")]
    Occupied,
    #[error("there is no file {}", .0.display())]
    Missing(PathBuf),
    #[error("the backup is not a Garnet database")]
    Foreign,
    #[error("the backup is damaged")]
    Damaged,
    #[error("the backup is that folder's own database")]
    SameData,
    #[error("another program is reading it")]
    BeingRead,
    #[error("it has no such room")]
    NoRoom,
    /// The write itself failed, so it is certain that nothing was stored.
    #[error("the disk is full, or takes no more writes")]
    Full,
    #[error("there is no space for a new room")]
    NoSpaceForRoom,
    #[error("space is short, and the room is too large to grow")]
    RoomTooLarge,
    /// The change may have been stored after all.
    #[error("the change could not be committed")]
    Lost,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    /// It leaves out the parser's own message, which could quote a secret.
    #[error("a row is not the JSON that it should be")]
    Json,
    #[error(transparent)]
    Io(io::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        if let rusqlite::Error::QueryReturnedNoRows = error {
            return Self::NoRoom;
        }
        match error.sqlite_error().map(|error| (error.code, error.extended_code)) {
            Some((ErrorCode::DatabaseBusy, _)) => Self::Locked,
            Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_WRITE)) => Self::Full,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::StorageFull { Self::Full } else { Self::Io(error) }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Json
    }
}

impl StoreError {
    /// The error for the other jobs of a transaction that this one has ended.
    pub(super) fn for_other_jobs(&self) -> Self {
        if matches!(self, Self::Full) { Self::Full } else { Self::Lost }
    }
}
