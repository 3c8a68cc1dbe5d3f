//! Writing a room's rows. They are packed away from the writer's thread, which every room shares.
//!
//! In the database, a room's config is its `charter`, a block of chat is in `volumes`, and a season's segment is in
//! `chapters`.

use garnet_core::Millis;
use garnet_room::{Change, Key, MatchResults};
use rusqlite::{Connection, params};

use super::erasing::hide;
use super::json::{pack, to_text};
use super::{Result, players};

/// What a room has to store.
pub(crate) struct UnsavedChanges {
    pub(crate) changes: Vec<Change>,
    pub(crate) is_restless: bool,
}

/// A room's changes as rows that are ready to be written.
#[derive(Clone)]
pub(crate) struct PackedChanges {
    rows: Vec<RowChange>,
    is_restless: bool,
}

/// One change to a room's rows. Each string is JSON unless it says otherwise, and each list of bytes is gzipped JSON.
#[derive(Clone)]
pub(super) enum RowChange {
    Config(String),
    /// The keys that are still in the room, with spaces between them. Any other is no longer a player's place.
    Keys(String),
    Input(String),
    InputBlock(Vec<u8>),
    Chat(String),
    ChatReworded {
        line: String,
        /// How many of the room's rows in `chat` come after the one that it replaces.
        later_lines: usize,
    },
    ChatBlock {
        contents: String,
        lines: Vec<u8>,
        /// How many of the room's oldest rows in `chat` it takes the place of.
        replaced_lines: usize,
    },
    Segment {
        segment: Vec<u8>,
        frames: Vec<u8>,
    },
    Archive {
        archive: Vec<u8>,
        replay: Vec<u8>,
    },
    Results(Box<MatchResults>),
    Deleted,
}

impl UnsavedChanges {
    /// Whether packing them takes long enough to hold up other rooms.
    pub(super) fn is_large(&self) -> bool {
        const MOST_CHANGES: usize = 1000;
        const MOST_FRAMES: usize = 40;

        // Each change's cost is counted in frames of a replay.
        let cost = |change: &Change| match change {
            Change::Segment(_, frames) => frames.len(),
            Change::Finished(_, replay) => replay.frames.len(),
            Change::ChatBlock(..) => 10,
            _ => 0,
        };
        self.changes.len() > MOST_CHANGES || self.changes.iter().map(cost).sum::<usize>() > MOST_FRAMES
    }

    pub(crate) fn pack(self) -> Result<PackedChanges> {
        let mut rows = vec![];
        for change in &self.changes {
            rows.push(RowChange::of(change)?);
            if let Change::Config(config) = change {
                rows.push(RowChange::Keys(Vec::from_iter(config.keys().map(Key::as_str)).join(" ")));
            }
        }
        Ok(PackedChanges { rows, is_restless: self.is_restless })
    }
}

impl PackedChanges {
    pub(super) fn deletes_room(&self) -> bool {
        self.rows.iter().any(|row| matches!(row, RowChange::Deleted))
    }

    /// Writes them as a new room if its code is free, and says whether it was.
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
            if let RowChange::Deleted = row {
                return Ok(());
            }
        }
        let sql = "UPDATE rooms SET restless = ?1, changed = ?2 WHERE code = ?3 AND (restless, changed) != (?1, ?2)";
        db.prepare_cached(sql)?.execute(params![self.is_restless, day(now), code])?;
        Ok(())
    }
}

impl RowChange {
    fn of(change: &Change) -> Result<Self> {
        Ok(match change {
            Change::Config(config) => Self::Config(to_text(config)?),
            Change::Input(input) => Self::Input(to_text(input)?),
            Change::Chat(line) => Self::Chat(to_text(line)?),
            Change::ChatReworded { line, later_lines } => {
                Self::ChatReworded { line: to_text(line)?, later_lines: *later_lines }
            }
            Change::ChatBlock(contents, lines) => Self::ChatBlock {
                contents: to_text(contents)?,
                lines: pack(lines)?,
                replaced_lines: lines.len(),
            },
            Change::Segment(segment, frames) => {
                Self::Segment { segment: pack(segment)?, frames: pack(frames)? }
            }
            Change::Finished(archive, replay) => {
                Self::Archive { archive: pack(archive)?, replay: pack(replay)? }
            }
            Change::Results(results) => Self::Results(results.clone()),
            Change::Deleted => Self::Deleted,
        })
    }

    pub(super) fn write(&self, db: &Connection, code: &str) -> Result<()> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| {
            db.prepare_cached(sql)?.execute(values)?;
            Ok(())
        };
        match self {
            Self::Deleted => hide(db, code),
            Self::Config(config) => run("UPDATE rooms SET charter = ? WHERE code = ?", params![config, code]),
            Self::Keys(keys) => players::places::release_all_but(db, code, keys),
            Self::Results(results) => players::results::record(db, code, results),
            Self::Input(input) => run("INSERT INTO inputs (room, input) VALUES (?, ?)", params![code, input]),
            Self::InputBlock(inputs) => {
                run("INSERT INTO input_blocks (room, inputs) VALUES (?, ?)", params![code, inputs])
            }
            Self::Chat(line) => run("INSERT INTO chat (room, line) VALUES (?, ?)", params![code, line]),
            Self::ChatReworded { line, later_lines } => run(
                "UPDATE chat SET line = ? WHERE id = (SELECT id FROM chat WHERE room = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
                params![line, code, later_lines],
            ),
            Self::ChatBlock { contents, lines, replaced_lines } => {
                let delete_oldest =
                    "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE room = ? ORDER BY id LIMIT ?)";
                run(delete_oldest, params![code, replaced_lines])?;
                run(
                    "INSERT INTO volumes (room, contents, lines) VALUES (?, ?, ?)",
                    params![code, contents, lines],
                )
            }
            Self::Segment { segment, frames } => run(
                "INSERT INTO chapters (room, chapter, frames) VALUES (?, ?, ?)",
                params![code, segment, frames],
            ),
            Self::Archive { archive, replay } => {
                run("INSERT INTO archives VALUES (?, ?, ?)", params![code, archive, replay])
            }
        }
    }
}

/// Adds a room with nothing in it, and says whether its code was free.
pub(super) fn take_code(db: &Connection, code: &str) -> Result<bool> {
    Ok(db.prepare_cached("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')")?.execute([code])? == 1)
}

/// The whole days on the server's clock.
pub(super) fn day(now: Millis) -> u64 {
    now.0 / Millis::minutes(24 * 60).0
}
