//! Backing a data folder up, and restoring it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::database::MIGRATIONS;
use super::folder::{FILE, LOCK, lock, make_private, open_to_read};
use super::{Result, StoreError};

/// SQLite takes these files as part of whichever database is called `garnet.sqlite`.
const COMPANIONS: [&str; 3] = ["garnet.sqlite-wal", "garnet.sqlite-shm", "garnet.sqlite-journal"];
/// A copy has this name until it is whole, so that one that was cut short is never taken for a database.
const PARTIAL: &str = "partial.sqlite";

/// Copies a data folder as it stands at one moment, whether or not a server is using it.
pub fn back_up(data: &Path, to: &Path) -> Result<()> {
    if to.join(FILE).exists() || COMPANIONS.iter().any(|name| to.join(name).exists()) {
        return Err(StoreError::Occupied);
    }
    if !data.join(FILE).exists() {
        return Err(StoreError::Missing(data.join(FILE)));
    }
    let db = open_to_read(&data.join(FILE))?;
    make_private(to)?;
    copy_database(&db, &to.join(PARTIAL))?;
    fs::rename(to.join(PARTIAL), to.join(FILE))?;
    Ok(sync_folder(to)?)
}

/// Puts a backup, given as its folder or its file, in the place of a folder's data. Gives the folder in which the data
/// that it replaced is kept, if there was any.
pub fn restore(from: &Path, data: &Path) -> Result<Option<PathBuf>> {
    let source = if from.is_dir() { from.join(FILE) } else { from.to_owned() };
    if !source.exists() {
        return Err(StoreError::Missing(source));
    }
    let source = source.canonicalize()?;
    if [FILE, PARTIAL].iter().any(|name| data.join(name).canonicalize().is_ok_and(|own| own == source)) {
        return Err(StoreError::SameData);
    }
    let backup = open_to_read(&source)?;
    check_backup(&backup).map_err(as_backup_error)?;

    let _lock = lock(data)?;
    give_to_folder_owner(data, &data.join(LOCK))?;
    copy_database(&backup, &data.join(PARTIAL))?;
    give_to_folder_owner(data, &data.join(PARTIAL))?;
    // The old data is whole in its new place before any of it is removed, so a crash here loses nothing.
    let kept = keep_replaced_data(data)?;
    for name in COMPANIONS {
        if data.join(name).exists() {
            fs::remove_file(data.join(name))?;
        }
    }
    sync_folder(data)?;
    fs::rename(data.join(PARTIAL), data.join(FILE))?;
    sync_folder(data)?;
    Ok(kept)
}

fn check_backup(backup: &Connection) -> Result<()> {
    let version: usize = backup.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let migrations = MIGRATIONS.get(..version).ok_or(StoreError::Newer(version))?;
    let expected = Connection::open_in_memory()?;
    expected.execute_batch(&migrations.concat())?;
    let present = tables(backup)?;
    if version == 0 || !tables(&expected)?.iter().all(|table| present.contains(table)) {
        return Err(StoreError::Foreign);
    }
    let verdict: String = backup.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(StoreError::Damaged);
    }
    Ok(())
}

fn tables(db: &Connection) -> Result<Vec<String>> {
    let mut names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    Ok(names.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

fn as_backup_error(error: StoreError) -> StoreError {
    let StoreError::Sqlite(cause) = &error else { return error };
    match cause.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => StoreError::Foreign,
        Some(ErrorCode::DatabaseCorrupt) => StoreError::Damaged,
        _ => error,
    }
}

/// The copy is one file, which includes what the original has in its write-ahead log.
fn copy_database(db: &Connection, to: &Path) -> Result<()> {
    let file = File::create(to)?;
    db.execute("VACUUM INTO ?", [to.to_string_lossy()])?;
    Ok(file.sync_all()?)
}

/// Copies a folder's database to a new folder inside it. It is copied byte for byte, since it may be damaged.
fn keep_replaced_data(data: &Path) -> io::Result<Option<PathBuf>> {
    let names = Vec::from_iter([FILE].into_iter().chain(COMPANIONS).filter(|name| data.join(name).exists()));
    if names.is_empty() {
        return Ok(None);
    }
    let mut number = 1;
    while data.join(format!("replaced-{number}")).exists() {
        number += 1;
    }
    let kept = data.join(format!("replaced-{number}"));
    make_private(&kept)?;
    for name in names {
        let mut copy = File::create_new(kept.join(name))?;
        io::copy(&mut File::open(data.join(name))?, &mut copy)?;
        copy.sync_all()?;
    }
    sync_folder(&kept)?;
    Ok(Some(kept))
}

/// Gives a file that root has made to the folder's owner, since a service must be able to write to what was restored.
fn give_to_folder_owner(folder: &Path, file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = folder.metadata()?;
        if file.metadata()?.uid() == 0 && folder.uid() != 0 {
            chown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}

/// Makes a change to a folder's names outlast a power cut. Only Unix can open a folder for that.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
