//! The list of a data folder's rooms.

use std::io;
use std::path::Path;

use garnet_room::RoomConfig;
use serde::Serialize;

use super::database::MIGRATIONS;
use super::folder::{FILE, open_to_read};
use super::json::parse;
use super::space::room_bytes;
use super::{Result, StoreError};

#[derive(Serialize)]
pub struct ListedRoom {
    pub code: String,
    /// `lobby`, `playing` or `finished`.
    pub status: String,
    /// In UTC, such as `2027-01-31 18:00:00`.
    pub created: String,
    pub bytes: u64,
    /// It is empty, and so are the people, if the room's set-up cannot be read.
    pub game: String,
    pub people: Vec<String>,
}

/// Visits each room, oldest first, whether or not a server is using the data.
pub fn list_rooms(data: &Path, visit: &mut dyn FnMut(ListedRoom) -> io::Result<()>) -> Result<()> {
    if !data.join(FILE).exists() {
        return Err(StoreError::Missing(data.join(FILE)));
    }
    let db = open_to_read(&data.join(FILE))?;
    match db.pragma_query_value(None, "user_version", |row| row.get(0))? {
        version if version > MIGRATIONS.len() => return Err(StoreError::Newer(version)),
        version if version < MIGRATIONS.len() => return Err(StoreError::Older),
        _ => {}
    }
    let mut rooms = db.prepare(
        "SELECT code, created, charter, CASE
             WHEN EXISTS (SELECT 1 FROM archives WHERE room = code) THEN 'finished'
             WHEN EXISTS (SELECT 1 FROM inputs WHERE room = code) THEN 'playing'
             WHEN EXISTS (SELECT 1 FROM input_blocks WHERE room = code) THEN 'playing'
             ELSE 'lobby' END
         FROM rooms WHERE code NOT IN hidden_rooms ORDER BY rowid",
    )?;
    let mut rows = rooms.query([])?;
    while let Some(row) = rows.next()? {
        let (code, created, config, status): (String, String, String, String) = row.try_into()?;
        let bytes = room_bytes(&db, &code)? + config.len() as u64;
        let config: Option<RoomConfig> = parse(config).ok();
        let game = config.as_ref().map_or("", RoomConfig::game_id).to_owned();
        let people = config.as_ref().map(RoomConfig::names_of_people).unwrap_or_default();
        visit(ListedRoom { code, status, created, bytes, game, people })?;
    }
    Ok(())
}
