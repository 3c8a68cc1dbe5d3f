//! Writing a room's rows. They are packed away from the writer's thread, which every room shares.

use garnet_core::Millis;
use garnet_room::Change;
use rusqlite::{Connection, params};

use super::Result;
use super::erasing::hide;
use super::rows::{json, pack};

/// What a room has to store.
pub(crate) struct Save {
    pub(crate) changes: Vec<Change>,
    pub(crate) is_restless: bool,
}

/// The same, ready to be written.
#[derive(Clone)]
pub(crate) struct Rows {
    rows: Vec<Row>,
    is_restless: bool,
}

#[derive(Clone)]
pub(super) enum Row {
    Charter(String),
    Input(String),
    InputBlock(Vec<u8>),
    Chat(String),
    /// With the number of loose lines whose place it takes.
    Volume(String, Vec<u8>, usize),
    Chapter(Vec<u8>, Vec<u8>),
    Archive(Vec<u8>, Vec<u8>),
    Deleted,
}

impl Save {
    /// Whether packing it takes long enough to hold up other rooms.
    pub(super) fn is_large(&self) -> bool {
        let weight = |change: &Change| match change {
            Change::Chapter(_, frames) => frames.len(),
            Change::Finished(_, replay) => replay.frames.len(),
            Change::Volume(..) => 10,
            _ => 0,
        };
        self.changes.len() > 1000 || self.changes.iter().map(weight).sum::<usize>() > 40
    }

    pub(crate) fn pack(self) -> Result<Rows> {
        let row = |change: &Change| {
            Ok(match change {
                Change::Charter(charter) => Row::Charter(json(charter)?),
                Change::Input(input) => Row::Input(json(input)?),
                Change::Chat(line) => Row::Chat(json(line)?),
                Change::Volume(contents, lines) => Row::Volume(json(contents)?, pack(lines)?, lines.len()),
                Change::Chapter(chapter, frames) => Row::Chapter(pack(chapter)?, pack(frames)?),
                Change::Finished(archive, replay) => Row::Archive(pack(archive)?, pack(replay)?),
                Change::Deleted => Row::Deleted,
            })
        };
        Ok(Rows { rows: self.changes.iter().map(row).collect::<Result<_>>()?, is_restless: self.is_restless })
    }
}

impl Rows {
    /// Writes them as a new room, unless its code is taken.
    pub(crate) fn create(&self, db: &Connection, code: &str, now: Millis) -> Result<bool> {
        let is_free = take_code(db, code)?;
        if is_free {
            self.write(db, code, now)?;
        }
        Ok(is_free)
    }

    pub(crate) fn write(&self, db: &Connection, code: &str, now: Millis) -> Result<()> {
        for row in &self.rows {
            row.write(db, code)?;
            if let Row::Deleted = row {
                return Ok(());
            }
        }
        let sql = "UPDATE rooms SET restless = ?1, changed = ?2 WHERE code = ?3 AND (restless, changed) != (?1, ?2)";
        db.prepare_cached(sql)?.execute(params![self.is_restless, day(now), code])?;
        Ok(())
    }
}

impl Row {
    pub(super) fn write(&self, db: &Connection, code: &str) -> Result<()> {
        let run =
            |sql, values: &[&dyn rusqlite::ToSql]| Ok(db.prepare_cached(sql)?.execute(values).map(drop)?);
        match self {
            Self::Deleted => hide(db, code),
            Self::Charter(charter) => {
                run("UPDATE rooms SET charter = ? WHERE code = ?", params![charter, code])
            }
            Self::Input(input) => run("INSERT INTO inputs (room, input) VALUES (?, ?)", params![code, input]),
            Self::InputBlock(inputs) => {
                run("INSERT INTO input_blocks (room, inputs) VALUES (?, ?)", params![code, inputs])
            }
            Self::Chat(line) => run("INSERT INTO chat (room, line) VALUES (?, ?)", params![code, line]),
            Self::Volume(contents, lines, count) => {
                let loose =
                    "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE room = ? ORDER BY id LIMIT ?)";
                run(loose, params![code, count])?;
                run(
                    "INSERT INTO volumes (room, contents, lines) VALUES (?, ?, ?)",
                    params![code, contents, lines],
                )
            }
            Self::Chapter(chapter, frames) => run(
                "INSERT INTO chapters (room, chapter, frames) VALUES (?, ?, ?)",
                params![code, chapter, frames],
            ),
            Self::Archive(archive, replay) => {
                run("INSERT INTO archives VALUES (?, ?, ?)", params![code, archive, replay])
            }
        }
    }
}

/// Adds a room with nothing in it, and says whether its code was free.
pub(super) fn take_code(db: &Connection, code: &str) -> Result<bool> {
    Ok(db.prepare_cached("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')")?.execute([code])? == 1)
}

pub(super) fn day(now: Millis) -> u64 {
    now.0 / Millis::minutes(24 * 60).0
}
