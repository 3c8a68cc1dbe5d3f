//! Which player has each seat and each host's place.
//!
//! `+player` in a query keeps SQLite from going through all of that player's places, where a key or a room is quicker.

use garnet_protocol::PlayerPlace;
use garnet_room::Key;
use rusqlite::{Connection, Row, params};

use super::devices::SignedInDevice;
use super::{PlayerId, Result, Values, all_rows, execute, exists, first_row, now};
use crate::secrets::players_token;
use crate::store::json::parse;

const MOST_UNFINISHED_LISTED: usize = 100;
const FINISHED_A_PAGE: usize = 20;

pub(crate) struct NewPlace {
    pub(crate) code: String,
    pub(crate) key: Key,
    pub(crate) game: String,
    pub(crate) is_from_start: bool,
}

/// Gives a place to a player. If it was another's it is taken from them, and counts as theirs from the start only if
/// play has still not begun.
pub(crate) fn adopt(db: &Connection, player: PlayerId, place: &NewPlace) -> Result<()> {
    let sql = "INSERT INTO places (player, room, key, game, since, is_from_start)
        SELECT ?, code, ?, ?, ?, ? FROM rooms WHERE code = ? AND code NOT IN hidden_rooms
        ON CONFLICT (key, room) DO UPDATE SET player = excluded.player, is_from_start = excluded.is_from_start
        WHERE player IS NOT excluded.player";
    let NewPlace { code, key, game, is_from_start } = place;
    execute(db, sql, params![player, key.as_str(), game, now(), is_from_start, code]).map(drop)
}

/// Whether the key is the player's in any room. A rematch has the keys of the room before it.
pub(crate) fn has_key(db: &Connection, player: PlayerId, key: &Key) -> Result<bool> {
    exists(db, "SELECT 1 FROM places WHERE key = ? AND +player = ?", params![key.as_str(), player])
}

pub(crate) fn holder(db: &Connection, code: &str, key: &Key) -> Result<Option<PlayerId>> {
    let sql = "SELECT player FROM places WHERE key = ? AND room = ? AND player IS NOT NULL";
    first_row(db, sql, params![key.as_str(), code], |row| row.get(0))
}

/// The first, if the player has several places there.
pub(crate) fn key_in_room(db: &Connection, player: PlayerId, code: &str) -> Result<Option<Key>> {
    let sql = "SELECT key FROM places WHERE room = ? AND +player = ?";
    first_row(db, sql, params![code, player], |row| row.get(0).map(Key::from_hash))
}

pub(crate) fn unfinished(db: &Connection, player: PlayerId) -> Result<Vec<PlayerPlace>> {
    let filter = "player = ? AND (result IS NULL) = 1 ORDER BY id DESC LIMIT ?";
    select(db, filter, params![player, MOST_UNFINISHED_LISTED])
}

/// A page of them, the latest first.
pub(crate) fn finished(db: &Connection, player: PlayerId, before: Option<i64>) -> Result<Vec<PlayerPlace>> {
    let filter = "player = ? AND (result IS NULL) = 0 AND id < ? ORDER BY id DESC LIMIT ?";
    select(db, filter, params![player, before.unwrap_or(i64::MAX), FINISHED_A_PAGE])
}

pub(crate) fn in_room(db: &Connection, player: PlayerId, code: &str) -> Result<Vec<PlayerPlace>> {
    select(db, "room = ? AND +player = ?", params![code, player])
}

pub(crate) fn all(db: &Connection, player: PlayerId) -> Result<Vec<PlayerPlace>> {
    select(db, "player = ? ORDER BY id", params![player])
}

fn select(db: &Connection, filter: &str, values: Values) -> Result<Vec<PlayerPlace>> {
    fn read(row: &Row) -> rusqlite::Result<(PlayerPlace, Option<String>)> {
        let (number, code, key, game, since, result) = row.try_into()?;
        let token = players_token(&Key::from_hash(key));
        Ok((PlayerPlace { number, code, token, game, since, result: None }, result))
    }

    let sql = format!("SELECT id, room, key, game, since, result FROM places WHERE {filter}");
    let mut places = vec![];
    for (place, result) in all_rows(db, &sql, values, read)? {
        places.push(PlayerPlace { result: result.map(parse).transpose()?, ..place });
    }
    Ok(places)
}

/// Lets `link` stand for one of the device's player's places, and says whether they have that place.
pub(crate) fn add_link(
    db: &Connection,
    device: SignedInDevice,
    code: &str,
    key: &Key,
    link: &Key,
) -> Result<bool> {
    let sql = "INSERT OR REPLACE INTO seat_links SELECT ?, ?, id FROM places WHERE key = ? AND room = ? AND +player = ?";
    Ok(execute(db, sql, params![link.as_str(), device.id, key.as_str(), code, device.player])? > 0)
}

pub(crate) fn key_of_link(db: &Connection, link: &Key) -> Result<Option<Key>> {
    let sql = "SELECT key FROM seat_links JOIN places ON places.id = place WHERE token = ?";
    first_row(db, sql, params![link.as_str()], |row| row.get(0).map(Key::from_hash))
}

/// A place whose player has been deleted.
pub(crate) struct LeftPlace {
    pub(crate) id: i64,
    pub(crate) code: String,
    pub(crate) key: Key,
}

pub(crate) fn next_left(db: &Connection) -> Result<Option<LeftPlace>> {
    first_row(db, "SELECT id, room, key FROM places WHERE player IS NULL LIMIT 1", &[], |row| {
        Ok(LeftPlace { id: row.get(0)?, code: row.get(1)?, key: Key::from_hash(row.get(2)?) })
    })
}

pub(crate) fn delete(db: &Connection, id: i64) -> Result<()> {
    execute(db, "DELETE FROM places WHERE id = ?", params![id]).map(drop)
}
