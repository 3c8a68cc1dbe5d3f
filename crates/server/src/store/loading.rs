//! Reading what is needed to open a room.

use garnet_room::{ChatBlock, LoggedInput, SeasonSegment, Stored, UNPACKED_CHAT};
use rusqlite::Connection;

use super::Result;
use super::rows::{column, parse, unpack, unpacked_size};

/// A room's charter, and whether it is restless.
pub(super) fn room(db: &Connection, code: &str) -> Result<(String, bool)> {
    let sql = "SELECT charter, restless FROM rooms WHERE code = ? AND code NOT IN hidden_rooms";
    Ok(db.query_row(sql, [code], |row| row.try_into())?)
}

pub(super) fn is_finished(db: &Connection, code: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM archives WHERE room = ? AND room NOT IN hidden_rooms";
    Ok(db.prepare_cached(sql)?.exists([code])?)
}

pub(super) fn volume(db: &Connection, code: &str, id: i64) -> Result<Vec<u8>> {
    Ok(db.query_row("SELECT lines FROM volumes WHERE room = ? AND id = ?", (code, id), |row| row.get(0))?)
}

/// What is known of a room before it is opened.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    /// Of the JSON that it will hold in memory.
    pub(crate) bytes: usize,
    pub(crate) is_restless: bool,
    pub(crate) is_finished: bool,
}

impl Footprint {
    pub(super) fn read(db: &Connection, code: &str) -> Result<Self> {
        /// Only this many volumes are measured. A room with more can fill its place for unpacked chat.
        const VOLUMES: usize = 64;

        let (charter, is_restless) = room(db, code)?;
        let is_finished = is_finished(db, code)?;
        let text = |field: &str, table: &str| -> Result<usize> {
            let sql = format!("SELECT coalesce(sum(octet_length({field})), 0) FROM {table} WHERE room = ?");
            Ok(db.query_row(&sql, [code], |row| row.get(0))?)
        };
        let gzipped = |field: &str, table: &str, most: usize| -> Result<Vec<usize>> {
            let sql = format!("SELECT substr({field}, -4) FROM {table} WHERE room = ? LIMIT {most}");
            Ok(column::<Vec<u8>>(db, &sql, code)?.iter().map(|end| unpacked_size(end)).collect())
        };
        let all_gzipped =
            |field, table| -> Result<usize> { Ok(gzipped(field, table, i32::MAX as usize)?.iter().sum()) };

        let volumes = gzipped("lines", "volumes", VOLUMES)?;
        let bound = if volumes.len() < VOLUMES { volumes.iter().sum() } else { UNPACKED_CHAT };
        let chat = bound.min(UNPACKED_CHAT) + text("contents", "volumes")? + text("line", "chat")?;
        let play = if is_finished {
            all_gzipped("archive", "archives")?
        } else {
            all_gzipped("inputs", "input_blocks")?
                + text("input", "inputs")?
                + all_gzipped("chapter", "chapters")?
        };
        Ok(Self { bytes: charter.len() + chat + play, is_restless, is_finished })
    }
}

/// A room as it stood on disk at one moment.
pub(crate) struct Packed {
    pub(crate) is_restless: bool,
    charter: String,
    input_blocks: Vec<Vec<u8>>,
    inputs: Vec<String>,
    /// The id and the contents of each.
    volumes: Vec<(i64, String)>,
    chat: Vec<String>,
    chapters: Vec<Vec<u8>>,
    archive: Option<Vec<u8>>,
}

impl Packed {
    pub(crate) fn read(db: &Connection, code: &str) -> Result<Self> {
        let (charter, is_restless) = room(db, code)?;
        let mut volumes = db.prepare("SELECT id, contents FROM volumes WHERE room = ? ORDER BY id")?;
        let mut packed = Self {
            is_restless,
            charter,
            input_blocks: vec![],
            inputs: vec![],
            volumes: volumes.query_map([code], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?,
            chat: column(db, "SELECT line FROM chat WHERE room = ? ORDER BY id", code)?,
            chapters: vec![],
            archive: column(db, "SELECT archive FROM archives WHERE room = ?", code)?.pop(),
        };
        if packed.archive.is_none() {
            packed.input_blocks =
                column(db, "SELECT inputs FROM input_blocks WHERE room = ? ORDER BY id", code)?;
            packed.inputs = column(db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", code)?;
            packed.chapters = column(db, "SELECT chapter FROM chapters WHERE room = ? ORDER BY id", code)?;
        }
        Ok(packed)
    }

    /// `fetch` gives the packed lines of the volume with an id, whenever they are wanted.
    pub(crate) fn unpack(
        self,
        fetch: impl Fn(i64) -> Result<Vec<u8>> + Clone + Send + 'static,
    ) -> Result<Stored> {
        let mut volumes = vec![];
        for (id, contents) in self.volumes {
            let fetch = fetch.clone();
            // Play can go on without old chat.
            let open = move || {
                let lines = fetch(id).and_then(|packed| unpack(&packed));
                lines
                    .inspect_err(|error| tracing::error!(%error, "cannot read a volume of chat"))
                    .unwrap_or_default()
            };
            volumes.push(ChatBlock::new(serde_json::from_str(&contents)?, open));
        }
        let mut log = vec![];
        for block in self.input_blocks {
            log.extend(unpack::<Vec<LoggedInput>>(&block)?);
        }
        for input in self.inputs {
            log.push(serde_json::from_str(&input)?);
        }
        let mut chapters: Vec<SeasonSegment> = vec![];
        for chapter in self.chapters {
            if let Some(earlier) = chapters.last_mut() {
                earlier.forget_checkpoint();
            }
            chapters.push(unpack(&chapter)?);
        }
        Ok(Stored {
            charter: serde_json::from_str(&self.charter)?,
            log,
            chapters,
            volumes,
            chat: parse(&self.chat)?,
            archive: self.archive.as_deref().map(unpack).transpose()?,
        })
    }
}
