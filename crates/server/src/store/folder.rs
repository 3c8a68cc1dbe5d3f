//! The data folder: its files' names, and the lock that keeps a second server out of it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{Result, StoreError};

pub(crate) const FILE: &str = "garnet.sqlite";
pub(super) const LOCK: &str = "server.lock";

/// Makes a folder that only its owner can open, since the database holds the seeds of matches in play.
pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes the folder if need be, and keeps servers out of it while the file is held. SQLite's own lock would keep a
/// backup out too.
pub(super) fn lock(folder: &Path) -> Result<File> {
    make_private(folder)?;
    let lock = File::create(folder.join(LOCK))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn open_to_read(file: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}
