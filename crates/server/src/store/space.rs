//! How large the data can grow, and whether space is short.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::erasing::TABLES;
use super::{Result, StoreError};

const MB: u64 = 1_000_000;
const USUAL_LIMIT: u64 = 10_000 * MB;
/// One part in this many of the limit is kept for the rooms that exist.
const RESERVE_PARTS: u64 = 10;
/// Space is also short when other programs leave less than this on the disk.
const LEAST_FREE: u64 = 100 * MB;
/// While space is short, a room that has stored more than this is held still. A whole season stores a quarter of it.
pub(crate) const LARGEST_ROOM_WHEN_SHORT: u64 = 8 * MB;

pub(super) struct DataSpace {
    folder: PathBuf,
    /// In bytes.
    pub(super) limit: u64,
    /// As it was last measured.
    is_short: AtomicBool,
}

impl DataSpace {
    /// Sets the most that the database can hold. Without a `limit`, it can take only half of the disk's free space.
    pub(super) fn limit(db: &Connection, folder: &Path, limit: Option<u64>) -> Result<Self> {
        let used = used_bytes(db)?;
        let limit = match limit {
            Some(limit) => limit,
            None => USUAL_LIMIT.min(used + fs4::available_space(folder)? / 2),
        };
        // Data that has already outgrown the limit still gets a reserve, so that its matches can finish.
        let most = limit.max(used + limit / RESERVE_PARTS);
        db.pragma_update(None, "max_page_count", most / pragma(db, "page_size")?)?;
        let space = Self { folder: folder.to_owned(), limit, is_short: AtomicBool::new(false) };
        space.measure(db)?;
        Ok(space)
    }

    /// How many bytes new rooms can still take.
    pub(super) fn measure(&self, db: &Connection) -> Result<u64> {
        let within_limit = (self.limit - self.limit / RESERVE_PARTS).saturating_sub(used_bytes(db)?);
        let left = within_limit.min(fs4::available_space(&self.folder)?.saturating_sub(LEAST_FREE));
        let is_short = left == 0;
        if self.is_short.swap(is_short, Ordering::Relaxed) != is_short {
            tracing::warn!(is_short, limit_mb = self.limit / MB, "the space for new rooms has changed");
        }
        Ok(left)
    }

    /// Keeps a few large rooms from taking the reserve from all the others.
    pub(super) fn check_room_can_grow(&self, db: &Connection, code: &str) -> Result<()> {
        if self.is_short.load(Ordering::Relaxed) && room_bytes(db, code)? > LARGEST_ROOM_WHEN_SHORT {
            return Err(StoreError::RoomTooLarge);
        }
        Ok(())
    }
}

fn pragma(db: &Connection, name: &str) -> Result<u64> {
    Ok(db.pragma_query_value(None, name, |row| row.get(0))?)
}

/// The pages of erased rooms do not count, since they are used again.
fn used_bytes(db: &Connection) -> Result<u64> {
    Ok((pragma(db, "page_count")? - pragma(db, "freelist_count")?) * pragma(db, "page_size")?)
}

/// The size of all that a room has stored, beside its set-up.
pub(super) fn room_bytes(db: &Connection, code: &str) -> Result<u64> {
    let mut bytes = 0;
    for (table, size) in TABLES {
        let mut sum =
            db.prepare_cached(&format!("SELECT coalesce(sum({size}), 0) FROM {table} WHERE room = ?"))?;
        bytes += sum.query_row([code], |row| row.get::<_, u64>(0))?;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Database;

    fn store(db: &Connection, code: &str, megabytes: u64) -> Result<()> {
        db.execute("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')", [code])?;
        db.execute(
            "INSERT INTO input_blocks (room, inputs) VALUES (?, zeroblob(?))",
            (code, megabytes * MB),
        )?;
        Ok(())
    }

    #[test]
    fn new_rooms_stop_first_then_large_ones_and_the_rest_only_at_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let db = Database::new(Connection::open_in_memory().unwrap()).unwrap().connection;
        let space = DataSpace::limit(&db, folder.path(), Some(20 * MB)).unwrap();
        store(&db, "large", 16).unwrap();
        store(&db, "small", 1).unwrap();
        assert!(space.measure(&db).unwrap() > 0);
        assert!(space.check_room_can_grow(&db, "large").is_ok());

        store(&db, "large", 1).unwrap();
        assert_eq!(space.measure(&db).unwrap(), 0);
        assert!(matches!(space.check_room_can_grow(&db, "large"), Err(StoreError::RoomTooLarge)));
        assert!(space.check_room_can_grow(&db, "small").is_ok());
        store(&db, "small", 1).unwrap();
        assert!(matches!(store(&db, "small", 1), Err(StoreError::Full)));

        db.execute("DELETE FROM input_blocks WHERE room = 'large'", []).unwrap();
        assert!(space.measure(&db).unwrap() > 15 * MB);
    }
}
