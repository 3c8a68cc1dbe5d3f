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
    pub(crate) seat: Option<String>,
    pub(crate) is_host: bool,
    pub(crate) game: String,
    pub(crate) is_season: bool,
    pub(crate) is_from_start: bool,
}

/// Says whether the place is now the player's. One that is another's stays theirs, since a seat must change hands in
/// its room, where everyone is told.
pub(crate) fn adopt(db: &Connection, player: PlayerId, place: &NewPlace) -> Result<bool> {
    let sql = "INSERT INTO places (player, room, key, seat, is_host, game, is_season, since, is_from_start)
        SELECT ?, code, ?, ?, ?, ?, ?, ?, ? FROM rooms WHERE code = ? AND code NOT IN hidden_rooms
        ON CONFLICT (key, room) DO UPDATE SET seat = excluded.seat, is_held = 1 WHERE player = excluded.player";
    let NewPlace { code, key, seat, is_host, game, is_season, is_from_start } = place;
    Ok(execute(
        db,
        sql,
        params![player, key.as_str(), seat, is_host, game, is_season, now(), is_from_start, code],
    )? > 0)
}

/// Gives the players of one room the same places in its rematch, which has the same keys.
pub(crate) fn copy_to_rematch(
    db: &Connection,
    code: &str,
    rematch: &str,
    game: &str,
    is_season: bool,
) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO places (player, room, key, seat, is_host, game, is_season, since, is_from_start)
        SELECT player, ?, key, seat, is_host, ?, ?, ?, 1 FROM places WHERE room = ? AND is_held";
    execute(db, sql, params![rematch, game, is_season, now(), code]).map(drop)
}

/// Takes from their players the places whose keys are not among `keys`, which has spaces between them.
pub(crate) fn release_all_but(db: &Connection, code: &str, keys: &str) -> Result<()> {
    let release = "UPDATE places SET is_held = 0 WHERE room = ? AND is_held AND instr(?, key) = 0";
    if execute(db, release, params![code, keys])? > 0 {
        let forget_if_in_lobby = "DELETE FROM places WHERE room = ?1 AND NOT is_held
            AND NOT EXISTS (SELECT 1 FROM inputs WHERE room = ?1)
            AND NOT EXISTS (SELECT 1 FROM input_blocks WHERE room = ?1)";
        execute(db, forget_if_in_lobby, params![code])?;
    }
    Ok(())
}

/// Whether the key is the player's in any room.
pub(crate) fn has_key(db: &Connection, player: PlayerId, key: &Key) -> Result<bool> {
    exists(
        db,
        "SELECT 1 FROM places WHERE key = ? AND +player = ? AND is_held",
        params![key.as_str(), player],
    )
}

pub(crate) fn holder(db: &Connection, code: &str, key: &Key) -> Result<Option<PlayerId>> {
    let sql = "SELECT player FROM places WHERE key = ? AND room = ? AND player IS NOT NULL";
    first_row(db, sql, params![key.as_str(), code], |row| row.get(0))
}

/// The first, if the player has several places there.
pub(crate) fn key_in_room(db: &Connection, player: PlayerId, code: &str) -> Result<Option<Key>> {
    let sql = "SELECT key FROM places WHERE room = ? AND +player = ? AND is_held";
    first_row(db, sql, params![code, player], |row| row.get(0).map(Key::from_hash))
}

/// The code of each unfinished room that the player hosts, with their key there.
pub(crate) fn hosted_by(db: &Connection, player: PlayerId) -> Result<Vec<(String, Key)>> {
    let sql =
        "SELECT room, key FROM places WHERE player = ? AND (result IS NULL) = 1 AND is_held AND is_host";
    all_rows(db, sql, params![player], |row| Ok((row.get(0)?, Key::from_hash(row.get(1)?))))
}

pub(crate) fn has_season_under_way(db: &Connection, player: PlayerId) -> Result<bool> {
    let sql = "SELECT 1 FROM places WHERE player = ? AND (result IS NULL) = 1 AND is_held AND is_season";
    exists(db, sql, params![player])
}

/// Seasons come first, so that abandoned duels cannot push one off the list.
pub(crate) fn unfinished(db: &Connection, player: PlayerId) -> Result<Vec<PlayerPlace>> {
    let filter = "player = ? AND (result IS NULL) = 1 AND is_held ORDER BY is_season DESC, id DESC LIMIT ?";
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
        let token = Option::map(key, |key| players_token(&Key::from_hash(key)));
        Ok((PlayerPlace { number, code, token, game, since, result: None }, result))
    }

    let sql =
        format!("SELECT id, room, iif(is_held, key, NULL), game, since, result FROM places WHERE {filter}");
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

/// The key that a link's token stands for, and the id of the device that made it.
pub(crate) fn find_link(db: &Connection, link: &Key) -> Result<Option<(Key, i64)>> {
    let sql = "SELECT key, device FROM seat_links JOIN places ON places.id = place WHERE token = ?";
    first_row(db, sql, params![link.as_str()], |row| Ok((Key::from_hash(row.get(0)?), row.get(1)?)))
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
