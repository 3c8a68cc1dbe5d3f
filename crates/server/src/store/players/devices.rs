//! The devices that hold a player's cookies, and the secrets that sign another in.

use garnet_protocol::PlayerDevice;
use garnet_room::Key;
use rusqlite::{Connection, params};

use super::{PlayerId, Result, all_rows, execute, first_row, now};

/// One more signs out the device that has been away longest, so that a recovery link always works.
const MOST_DEVICES: usize = 20;
const CODE_LASTS_MILLIS: u64 = 10 * 60 * 1000;
/// A visit is written down only if the last was longer ago than this.
const SEEN_WITHIN_MILLIS: u64 = 12 * 60 * 60 * 1000;

/// A device whose cookie is good.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SignedInDevice {
    pub(crate) id: i64,
    pub(crate) player: PlayerId,
    seen: u64,
}

impl SignedInDevice {
    pub(crate) fn was_seen_lately(self) -> bool {
        now().saturating_sub(self.seen) < SEEN_WITHIN_MILLIS
    }
}

pub(crate) fn find(db: &Connection, cookie: &Key) -> Result<Option<SignedInDevice>> {
    first_row(db, "SELECT id, player, seen FROM devices WHERE cookie = ?", params![cookie.as_str()], |row| {
        Ok(SignedInDevice { id: row.get(0)?, player: row.get(1)?, seen: row.get(2)? })
    })
}

/// Gives the ids of the devices that it has pushed out.
pub(crate) fn add(db: &Connection, player: PlayerId, cookie: &Key, agent: &str) -> Result<Vec<i64>> {
    let sql = "INSERT INTO devices (player, cookie, agent, added, seen) VALUES (?1, ?2, ?3, ?4, ?4)";
    execute(db, sql, params![player, cookie.as_str(), agent, now()])?;
    let sql = "DELETE FROM devices
        WHERE id IN (SELECT id FROM devices WHERE player = ? ORDER BY seen DESC, id DESC LIMIT -1 OFFSET ?)
        RETURNING id";
    all_rows(db, sql, params![player, MOST_DEVICES], |row| row.get(0))
}

pub(crate) fn note_visit(db: &Connection, device: SignedInDevice) -> Result<()> {
    execute(db, "UPDATE devices SET seen = ? WHERE id = ?", params![now(), device.id]).map(drop)
}

/// Those of the asker's player, the latest to be seen first.
pub(crate) fn list(db: &Connection, asker: SignedInDevice) -> Result<Vec<PlayerDevice>> {
    let sql =
        "SELECT id, agent, added, seen, made_recovery, id = ? AS is_current FROM devices WHERE player = ?
        ORDER BY is_current DESC, seen DESC";
    all_rows(db, sql, params![asker.id, asker.player], |row| {
        let (id, agent, added, seen, made_recovery, is_current) = row.try_into()?;
        Ok(PlayerDevice { id, agent, added, seen, made_recovery, is_current })
    })
}

/// Says whether the asker's player had such a device. Another device may have been lost, so a recovery link that it
/// made ends with it.
pub(crate) fn sign_out(db: &Connection, asker: SignedInDevice, id: i64) -> Result<bool> {
    let sql = "DELETE FROM devices WHERE player = ? AND id = ? RETURNING made_recovery";
    let Some(made_recovery) = first_row(db, sql, params![asker.player, id], |row| row.get(0))? else {
        return Ok(false);
    };
    if made_recovery && id != asker.id {
        execute(db, "UPDATE players SET recovery = NULL WHERE id = ?", params![asker.player])?;
    }
    Ok(true)
}

/// It takes the place of the device's last code.
pub(crate) fn set_code(db: &Connection, device: SignedInDevice, code: &Key) -> Result<()> {
    let sql = "UPDATE devices SET code = ?, code_expires = ? WHERE id = ?";
    execute(db, sql, params![code.as_str(), now() + CODE_LASTS_MILLIS, device.id]).map(drop)
}

/// It takes the place of the player's last recovery link.
pub(crate) fn set_recovery(db: &Connection, device: SignedInDevice, secret: &Key) -> Result<()> {
    execute(
        db,
        "UPDATE devices SET made_recovery = (id = ?) WHERE player = ?",
        params![device.id, device.player],
    )?;
    execute(db, "UPDATE players SET recovery = ? WHERE id = ?", params![secret.as_str(), device.player])
        .map(drop)
}

/// The player whom a device's code or a recovery link signs in as.
pub(crate) fn find_by_secret(db: &Connection, secret: &Key) -> Result<Option<PlayerId>> {
    let sql = "SELECT player FROM devices WHERE code = ?1 AND code_expires > ?2
        UNION ALL SELECT id FROM players WHERE recovery = ?1";
    first_row(db, sql, params![secret.as_str(), now()], |row| row.get(0))
}

/// It does nothing to a recovery link.
pub(crate) fn spend_code(db: &Connection, secret: &Key) -> Result<()> {
    execute(db, "UPDATE devices SET code = NULL WHERE code = ?", params![secret.as_str()]).map(drop)
}
