//! Reading what is needed to open a room.

use garnet_room::{ChatBlock, LoggedInput, SeasonSegment, Stored, UNPACKED_CHAT};
use rusqlite::Connection;
use rusqlite::types::FromSql;

use super::Result;
use super::json::{parse, unpack, unpacked_size};

/// The first column of a query about one room.
fn column<T: FromSql>(db: &Connection, sql: &str, code: &str) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map([code], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// A room's row in the table `rooms`.
pub(super) struct RoomRow {
    /// Its `RoomConfig`, as JSON.
    pub(super) config: String,
    is_restless: bool,
}

impl RoomRow {
    pub(super) fn read(db: &Connection, code: &str) -> Result<Self> {
        let sql = "SELECT charter, restless FROM rooms WHERE code = ? AND code NOT IN hidden_rooms";
        Ok(db.query_row(sql, [code], |row| Ok(Self { config: row.get(0)?, is_restless: row.get(1)? }))?)
    }
}

pub(super) fn is_finished(db: &Connection, code: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM archives WHERE room = ? AND room NOT IN hidden_rooms";
    Ok(db.prepare_cached(sql)?.exists([code])?)
}

/// The packed lines of one block of chat.
pub(super) fn chat_block(db: &Connection, code: &str, id: i64) -> Result<Vec<u8>> {
    Ok(db.query_row("SELECT lines FROM volumes WHERE room = ? AND id = ?", (code, id), |row| row.get(0))?)
}

/// What is known of a room before it is opened.
#[derive(Clone, Copy)]
pub(crate) struct RoomFootprint {
    /// The size of the JSON that it will hold in memory.
    pub(crate) bytes: usize,
    pub(crate) is_restless: bool,
    pub(crate) is_finished: bool,
}

impl RoomFootprint {
    pub(super) fn read(db: &Connection, code: &str) -> Result<Self> {
        let room = RoomRow::read(db, code)?;
        let is_finished = is_finished(db, code)?;
        let play_bytes = if is_finished {
            unpacked_bytes(db, code, "archives", "archive")?
        } else {
            unpacked_bytes(db, code, "input_blocks", "inputs")?
                + text_bytes(db, code, "inputs", "input")?
                + unpacked_bytes(db, code, "chapters", "chapter")?
        };
        let bytes = room.config.len() + chat_bytes(db, code)? + play_bytes;
        Ok(Self { bytes, is_restless: room.is_restless, is_finished })
    }
}

/// The most JSON that a room's chat can take in memory. A room keeps only [`UNPACKED_CHAT`] of its blocks unpacked.
fn chat_bytes(db: &Connection, code: &str) -> Result<usize> {
    /// A room with this many blocks is taken to reach the limit, so that the rest need not be measured.
    const MOST_MEASURED: usize = 64;

    let blocks = unpacked_sizes(db, code, "volumes", "lines", MOST_MEASURED)?;
    let unpacked =
        if blocks.len() < MOST_MEASURED { UNPACKED_CHAT.min(blocks.iter().sum()) } else { UNPACKED_CHAT };
    Ok(unpacked + text_bytes(db, code, "volumes", "contents")? + text_bytes(db, code, "chat", "line")?)
}

/// The total size of a room's text in one column.
fn text_bytes(db: &Connection, code: &str, table: &str, field: &str) -> Result<usize> {
    let sql = format!("SELECT coalesce(sum(octet_length({field})), 0) FROM {table} WHERE room = ?");
    Ok(db.query_row(&sql, [code], |row| row.get(0))?)
}

/// The total size, when unpacked, of a room's gzipped JSON in one column.
fn unpacked_bytes(db: &Connection, code: &str, table: &str, field: &str) -> Result<usize> {
    Ok(unpacked_sizes(db, code, table, field, i32::MAX as usize)?.iter().sum())
}

fn unpacked_sizes(
    db: &Connection,
    code: &str,
    table: &str,
    field: &str,
    most_rows: usize,
) -> Result<Vec<usize>> {
    let sql = format!("SELECT substr({field}, -4) FROM {table} WHERE room = ? LIMIT {most_rows}");
    let trailers: Vec<Vec<u8>> = column(db, &sql, code)?;
    Ok(trailers.iter().map(|trailer| unpacked_size(trailer)).collect())
}

/// A room as it stood on disk at one moment.
pub(crate) struct PackedRoom {
    row: RoomRow,
    input_blocks: Vec<Vec<u8>>,
    inputs: Vec<String>,
    /// The id and the contents of each block of chat. Its lines are read later, if they are wanted.
    chat_blocks: Vec<(i64, String)>,
    chat: Vec<String>,
    segments: Vec<Vec<u8>>,
    archive: Option<Vec<u8>>,
}

/// What a `Room` is restored from.
pub(crate) struct LoadedRoom {
    pub(crate) stored: Stored,
    pub(crate) is_restless: bool,
}

impl PackedRoom {
    pub(crate) fn read(db: &Connection, code: &str) -> Result<Self> {
        let row = RoomRow::read(db, code)?;
        let mut blocks = db.prepare("SELECT id, contents FROM volumes WHERE room = ? ORDER BY id")?;
        let mut packed = Self {
            row,
            input_blocks: vec![],
            inputs: vec![],
            chat_blocks: blocks.query_map([code], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?,
            chat: column(db, "SELECT line FROM chat WHERE room = ? ORDER BY id", code)?,
            segments: vec![],
            archive: column(db, "SELECT archive FROM archives WHERE room = ?", code)?.pop(),
        };
        // A finished match is never run again, so it needs only its archive.
        if packed.archive.is_none() {
            packed.input_blocks =
                column(db, "SELECT inputs FROM input_blocks WHERE room = ? ORDER BY id", code)?;
            packed.inputs = column(db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", code)?;
            packed.segments = column(db, "SELECT chapter FROM chapters WHERE room = ? ORDER BY id", code)?;
        }
        Ok(packed)
    }

    /// `fetch_lines` gives the packed lines of the block of chat with an id, whenever they are wanted.
    pub(crate) fn unpack(
        self,
        fetch_lines: impl Fn(i64) -> Result<Vec<u8>> + Clone + Send + 'static,
    ) -> Result<LoadedRoom> {
        let mut chat_blocks = vec![];
        for (id, contents) in self.chat_blocks {
            let fetch_lines = fetch_lines.clone();
            let read_lines = move || match fetch_lines(id).and_then(|packed| unpack(&packed)) {
                Ok(lines) => lines,
                Err(error) => {
                    // Play can go on without old chat.
                    tracing::error!(%error, "cannot read a block of chat");
                    vec![]
                }
            };
            chat_blocks.push(ChatBlock::new(parse(contents)?, read_lines));
        }
        let mut log = vec![];
        for block in self.input_blocks {
            log.extend(unpack::<Vec<LoggedInput>>(&block)?);
        }
        for input in self.inputs {
            log.push(parse(input)?);
        }
        let mut segments: Vec<SeasonSegment> = vec![];
        for segment in self.segments {
            // Only the last checkpoint is needed, and each is large.
            if let Some(earlier) = segments.last_mut() {
                earlier.forget_checkpoint();
            }
            segments.push(unpack(&segment)?);
        }
        let stored = Stored {
            config: parse(self.row.config)?,
            log,
            segments,
            chat_blocks,
            chat: self.chat.iter().map(parse).collect::<Result<_>>()?,
            archive: self.archive.as_deref().map(unpack).transpose()?,
        };
        Ok(LoadedRoom { stored, is_restless: self.row.is_restless })
    }
}
