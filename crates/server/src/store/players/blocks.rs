//! Who has blocked whom.

use garnet_protocol::BlockedPlayer;
use garnet_room::Key;
use rusqlite::{Connection, params};

use super::{PlayerId, Result, all_rows, execute, exists};

pub(crate) const MOST_BLOCKS: usize = 500;

/// Says whether the player had room for one more.
pub(crate) fn add(db: &Connection, player: PlayerId, blocked: PlayerId, name: &str) -> Result<bool> {
    if list(db, player)?.len() >= MOST_BLOCKS {
        return Ok(false);
    }
    let sql = "INSERT OR IGNORE INTO blocks (player, blocked, name) VALUES (?, ?, ?)";
    execute(db, sql, params![player, blocked, name])?;
    Ok(true)
}

pub(crate) fn remove(db: &Connection, player: PlayerId, id: i64) -> Result<()> {
    execute(db, "DELETE FROM blocks WHERE player = ? AND id = ?", params![player, id]).map(drop)
}

pub(super) fn list(db: &Connection, player: PlayerId) -> Result<Vec<BlockedPlayer>> {
    all_rows(db, "SELECT id, name FROM blocks WHERE player = ? ORDER BY id DESC", params![player], |row| {
        Ok(BlockedPlayer { id: row.get(0)?, name: row.get(1)? })
    })
}

/// Whether either has blocked the other.
pub(crate) fn is_between(db: &Connection, one: PlayerId, other: PlayerId) -> Result<bool> {
    let sql = "SELECT 1 FROM blocks WHERE (player = ?1 AND blocked = ?2) OR (player = ?2 AND blocked = ?1)";
    exists(db, sql, params![one, other])
}

/// The keys in a room whose players have blocked this one.
pub(crate) fn blockers_in_room(db: &Connection, blocked: PlayerId, code: &str) -> Result<Vec<Key>> {
    let sql = "SELECT key FROM places WHERE room = ?
        AND EXISTS (SELECT 1 FROM blocks WHERE blocks.player = places.player AND blocked = ?)";
    all_rows(db, sql, params![code, blocked], |row| row.get(0).map(Key::from_hash))
}

/// Blocks follow a player both ways, so combining with a new player lifts none.
pub(super) fn combine(db: &Connection, from: PlayerId, into: PlayerId) -> Result<()> {
    execute(
        db,
        "UPDATE OR IGNORE blocks SET player = ?2 WHERE player = ?1 AND blocked != ?2",
        params![from, into],
    )?;
    execute(
        db,
        "UPDATE OR IGNORE blocks SET blocked = ?2 WHERE blocked = ?1 AND player != ?2",
        params![from, into],
    )?;
    Ok(())
}
