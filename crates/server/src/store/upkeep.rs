//! Backups, and erasing rooms.

use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{FILE, Result, StoreError};

/// A room that is not finished is erased after this many days of running time without a change.
const DAYS_KEPT_UNSTARTED: u64 = 30;
const DAYS_KEPT_UNFINISHED: u64 = 180;

/// The database holds the seeds of matches in play.
pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Copies a data folder as it stands at one moment, whether or not a server is using it.
pub fn back_up(data: &Path, to: &Path) -> Result<()> {
    let (copy, partial) = (to.join(FILE), to.join("partial.sqlite"));
    if copy.exists() {
        return Err(StoreError::Occupied);
    }
    let db = Connection::open_with_flags(data.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    make_private(to)?;
    // A copy that was cut short never has the name of a whole one.
    let file = File::create(&partial)?;
    db.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
    file.sync_all()?;
    Ok(std::fs::rename(partial, copy)?)
}

pub(super) fn sweep(db: &Connection, day: u64) -> Result<usize> {
    let mut stale = db.prepare(
        "SELECT code FROM rooms WHERE code NOT IN (SELECT room FROM archives)
         AND changed < ?1 - iif(EXISTS (SELECT 1 FROM inputs WHERE room = code), ?2, ?3)",
    )?;
    let codes =
        stale.query_map([day, DAYS_KEPT_UNFINISHED, DAYS_KEPT_UNSTARTED], |row| row.get::<_, String>(0))?;
    let codes: Vec<String> = codes.collect::<rusqlite::Result<_>>()?;
    codes.iter().try_for_each(|code| erase(db, code).map(drop))?;
    Ok(codes.len())
}

pub(super) fn erase(db: &Connection, code: &str) -> rusqlite::Result<usize> {
    for table in ["inputs", "chat", "volumes", "chapters", "archives"] {
        db.execute(&format!("DELETE FROM {table} WHERE room = ?"), [code])?;
    }
    db.execute("DELETE FROM rooms WHERE code = ?", [code])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Disk;

    #[test]
    fn a_lobby_is_kept_for_30_days_a_match_for_180_and_a_result_for_ever() {
        let Disk(db) = Disk::new(Connection::open_in_memory().unwrap()).unwrap();
        db.execute_batch(
            "INSERT INTO rooms (code, charter, changed) VALUES ('lobby', '', 5), ('match', '', 5), ('result', '', 5);
             INSERT INTO inputs (room, input) VALUES ('match', ''), ('result', '');
             INSERT INTO archives VALUES ('result', x'', x'');",
        )
        .unwrap();
        assert_eq!([0, 35, 36, 185, 186, 9999].map(|day| sweep(&db, day).unwrap()), [0, 0, 1, 0, 1, 0]);
        assert_eq!(
            db.query_row("SELECT group_concat(room) FROM inputs", [], |row| row.get(0)),
            Ok("result".to_owned())
        );
    }
}
