//! Making, changing, combining and deleting a player.

use garnet_protocol::{PlayerSettings, Profile, ProfileChange};
use rusqlite::{Connection, params};

use super::devices::SignedInDevice;
use super::{PlayerId, Result, all_rows, blocks, career, devices, execute, exists, first_row};

/// After this many matches, even with no win, a player has a record to lose.
const MATCHES_WORTH_KEEPING: u32 = 3;

pub(crate) fn create(db: &Connection, lang: &str) -> Result<PlayerId> {
    execute(db, "INSERT INTO players (name, lang) VALUES ('', ?)", params![lang])?;
    Ok(PlayerId(db.last_insert_rowid()))
}

pub(crate) fn change(db: &Connection, player: PlayerId, change: &ProfileChange) -> Result<()> {
    let sql = "UPDATE players SET name = coalesce(?, name), portrait = coalesce(?, portrait), lang = coalesce(?, lang)
        WHERE id = ?";
    execute(db, sql, params![change.name, change.portrait, change.lang, player]).map(drop)
}

pub(crate) fn profile(db: &Connection, player: PlayerId) -> Result<Profile> {
    Ok(db.query_row("SELECT name, portrait, lang FROM players WHERE id = ?", [player], |row| {
        Ok(Profile { name: row.get(0)?, portrait: row.get(1)?, lang: row.get(2)? })
    })?)
}

pub(crate) fn settings(db: &Connection, asker: SignedInDevice) -> Result<PlayerSettings> {
    let sql = "SELECT recovery IS NOT NULL, shared_as FROM players WHERE id = ?";
    let (has_recovery_link, shared_as) = db.query_row(sql, [asker.player], |row| row.try_into())?;
    Ok(PlayerSettings {
        devices: devices::list(db, asker)?,
        has_recovery_link,
        shared_as,
        blocked: blocks::list(db, asker.player)?,
    })
}

/// Whether the player has one device, and no recovery link.
pub(crate) fn has_one_way_in(db: &Connection, player: PlayerId) -> Result<bool> {
    let sql = "SELECT 1 FROM players WHERE id = ?1 AND recovery IS NULL
        AND (SELECT count(*) FROM devices WHERE player = ?1) < 2";
    exists(db, sql, params![player])
}

pub(crate) fn has_record_to_lose(db: &Connection, player: PlayerId) -> Result<bool> {
    let sql = "SELECT count(*) FROM tallies WHERE player = ? AND kind = 'game' HAVING sum(won) > 0 OR sum(played) >= ?";
    exists(db, sql, params![player, MATCHES_WORTH_KEEPING])
}

/// With `None`, their career is private. One that is shared already keeps its id.
pub(crate) fn share(db: &Connection, player: PlayerId, id: Option<&str>) -> Result<()> {
    let sql = "UPDATE players SET shared_as = iif(?1 IS NULL, NULL, coalesce(shared_as, ?1)) WHERE id = ?2";
    execute(db, sql, params![id, player]).map(drop)
}

pub(crate) fn find_shared(db: &Connection, id: &str) -> Result<Option<PlayerId>> {
    first_row(db, "SELECT id FROM players WHERE shared_as = ?", params![id], |row| row.get(0))
}

/// Gives all that `from` has to `into`, and deletes them. Their devices are signed out, and their ids are returned.
pub(crate) fn combine(db: &Connection, from: PlayerId, into: PlayerId) -> Result<Vec<i64>> {
    execute(db, "UPDATE places SET player = ?2 WHERE player = ?1", params![from, into])?;
    career::combine(db, from, into)?;
    blocks::combine(db, from, into)?;
    delete(db, from)
}

/// Gives the ids of the devices that they had. Their places are left with no player.
pub(crate) fn delete(db: &Connection, player: PlayerId) -> Result<Vec<i64>> {
    let sql = "DELETE FROM devices WHERE player = ? RETURNING id";
    let devices = all_rows(db, sql, params![player], |row| row.get(0))?;
    execute(db, "DELETE FROM players WHERE id = ?", params![player])?;
    execute(db, "UPDATE wipe SET is_due = 1", &[])?;
    Ok(devices)
}
