//! A room's rows. They are packed and unpacked away from the writer's thread, which every room shares.

use garnet_core::Millis;
use garnet_room::protocol::{Frame, Replay};
use garnet_room::{Change, ChatLine, Dossier, Stored, Volume};
use rusqlite::{Connection, OptionalExtension, params};

use super::Result;
use super::erasing::hide;
use super::rows::{column, json, pack, parse, unpack};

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
enum Row {
    Charter(String),
    Input(String),
    Chat(String),
    /// With the number of its lines.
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
        let is_free = db
            .prepare_cached("INSERT OR IGNORE INTO rooms (code, charter) VALUES (?, '')")?
            .execute([code])?
            == 1;
        if is_free {
            self.write(db, code, now)?;
        }
        Ok(is_free)
    }

    pub(crate) fn write(&self, db: &Connection, code: &str, now: Millis) -> Result<()> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(values);
        for row in &self.rows {
            match row {
                Row::Deleted => return hide(db, code),
                Row::Charter(charter) => {
                    run("UPDATE rooms SET charter = ? WHERE code = ?", params![charter, code])
                }
                Row::Input(input) => {
                    run("INSERT INTO inputs (room, input) VALUES (?, ?)", params![code, input])
                }
                Row::Chat(line) => run("INSERT INTO chat (room, line) VALUES (?, ?)", params![code, line]),
                Row::Volume(contents, lines, count) => {
                    let loose = "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE room = ? ORDER BY id LIMIT ?)";
                    run(loose, params![code, count])?;
                    run(
                        "INSERT INTO volumes (room, contents, lines) VALUES (?, ?, ?)",
                        params![code, contents, lines],
                    )
                }
                Row::Chapter(chapter, frames) => run(
                    "INSERT INTO chapters (room, chapter, frames) VALUES (?, ?, ?)",
                    params![code, chapter, frames],
                ),
                Row::Archive(archive, replay) => {
                    run("INSERT INTO archives VALUES (?, ?, ?)", params![code, archive, replay])
                }
            }?;
        }
        let sql = "UPDATE rooms SET restless = ?1, changed = ?2 WHERE code = ?3 AND (restless, changed) != (?1, ?2)";
        Ok(run(sql, params![self.is_restless, day(now), code]).map(drop)?)
    }
}

pub(super) fn day(now: Millis) -> u64 {
    now.0 / Millis::minutes(24 * 60).0
}

/// What is read of a room.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Play,
    Export,
}

/// A room as it stood on disk at one moment.
pub(crate) struct Packed {
    pub(crate) is_restless: bool,
    charter: String,
    log: Vec<String>,
    volumes: Vec<(String, Vec<u8>)>,
    chat: Vec<String>,
    chapters: Vec<Vec<u8>>,
    archive: Option<Vec<u8>>,
    film: Film,
}

/// The parts of a replay: each chapter's frames, and then the rest.
#[derive(Default)]
pub(crate) struct Film {
    chapters: Vec<Vec<u8>>,
    last: Option<Vec<u8>>,
}

impl Packed {
    pub(crate) fn read(db: &Connection, code: &str, purpose: Purpose) -> Result<Option<Self>> {
        let mut room = db.prepare_cached(
            "SELECT charter, restless FROM rooms WHERE code = ? AND code NOT IN hidden_rooms",
        )?;
        let Some((charter, is_restless)) = room.query_row([code], |row| row.try_into()).optional()? else {
            return Ok(None);
        };
        let archive = column(db, "SELECT archive FROM archives WHERE room = ?", code)?.pop();
        let (log, chapters) = match (&archive, purpose) {
            (Some(_), Purpose::Play) => Default::default(),
            _ => (
                column(db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", code)?,
                column(db, "SELECT chapter FROM chapters WHERE room = ? ORDER BY id", code)?,
            ),
        };
        let mut volumes =
            db.prepare_cached("SELECT contents, lines FROM volumes WHERE room = ? ORDER BY id")?;
        let volumes = volumes.query_map([code], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let chat = column(db, "SELECT line FROM chat WHERE room = ? ORDER BY id", code)?;
        let film = if purpose == Purpose::Export { Film::read(db, code)? } else { Film::default() };
        Ok(Some(Self { is_restless, charter, log, volumes, chat, chapters, archive, film }))
    }

    pub(crate) fn unpack(&self) -> Result<Stored> {
        let volume = |(contents, lines): &(String, Vec<u8>)| {
            let lines = lines.clone();
            // Play can go on without old chat.
            let open = move || {
                unpack(&lines)
                    .inspect_err(|_| tracing::error!("a volume of chat is damaged"))
                    .unwrap_or_default()
            };
            Ok(Volume::new(serde_json::from_str(contents)?, open))
        };
        Ok(Stored {
            charter: serde_json::from_str(&self.charter)?,
            log: parse(&self.log)?,
            chapters: self.chapters.iter().map(|chapter| unpack(chapter)).collect::<Result<_>>()?,
            volumes: self.volumes.iter().map(volume).collect::<Result<_>>()?,
            chat: parse(&self.chat)?,
            archive: self.archive.as_deref().map(unpack).transpose()?,
        })
    }

    /// For one that was read to be exported.
    pub(crate) fn dossier(&self) -> Result<Dossier> {
        let Stored { charter, log, chapters, chat, archive, .. } = self.unpack()?;
        let bound: Vec<Vec<ChatLine>> =
            self.volumes.iter().map(|(_, lines)| unpack(lines)).collect::<Result<_>>()?;
        let chat = bound.into_iter().flatten().chain(chat).collect();
        let (frames, replay) = self.film.unpack()?;
        let (chapters, ending) = (chapters.into_iter().zip(frames).collect(), archive.zip(replay));
        Ok(Dossier { version: Dossier::VERSION, charter, log, chapters, chat, ending })
    }
}

impl Film {
    fn read(db: &Connection, code: &str) -> Result<Self> {
        Ok(Self {
            chapters: column(db, "SELECT frames FROM chapters WHERE room = ? ORDER BY id", code)?,
            last: column(db, "SELECT replay FROM archives WHERE room = ?", code)?.pop(),
        })
    }

    /// It is empty unless the match is finished.
    pub(crate) fn read_finished(db: &Connection, code: &str) -> Result<Self> {
        let is_finished = db
            .prepare_cached("SELECT 1 FROM archives WHERE room = ? AND room NOT IN hidden_rooms")?
            .exists([code])?;
        if is_finished { Self::read(db, code) } else { Ok(Self::default()) }
    }

    fn unpack(&self) -> Result<(Vec<Vec<Frame>>, Option<Replay>)> {
        let chapters = self.chapters.iter().map(|frames| unpack(frames)).collect::<Result<_>>()?;
        Ok((chapters, self.last.as_deref().map(unpack).transpose()?))
    }

    pub(crate) fn replay(&self) -> Result<Option<Replay>> {
        let (earlier, mut replay) = self.unpack()?;
        replay
            .iter_mut()
            .zip([earlier])
            .for_each(|(replay, earlier)| drop(replay.frames.splice(..0, earlier.into_iter().flatten())));
        Ok(replay)
    }
}
