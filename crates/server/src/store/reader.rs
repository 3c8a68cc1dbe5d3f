//! Large reads. Each has a connection of its own and sees one moment, so the writer never waits for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::read::GzDecoder;
use garnet_core::Reader;
use garnet_room::{ChatLine, ExportWriter, Key};
use rusqlite::{Connection, Row};
use serde::Deserialize;

use super::folder::open_to_read;
use super::json::{list_items, parse, unpack};
use super::loading::{self, LoadedRoom, PackedRoom, RoomFootprint, RoomRow};
use super::replay::FrameWriter;
use super::{Result, StoreError};

/// Every method blocks its thread.
#[derive(Clone)]
pub(crate) struct StoreReader {
    pub(super) file: PathBuf,
    /// Set when the server stops. Reads then give up, since they would keep the last changes out of the main file.
    pub(super) is_closing: Arc<AtomicBool>,
}

impl StoreReader {
    pub(super) fn snapshot(&self) -> Result<Connection> {
        let db = open_to_read(&self.file)?;
        db.execute_batch("BEGIN")?;
        Ok(db)
    }

    pub(crate) fn footprint(&self, code: &str) -> Result<RoomFootprint> {
        RoomFootprint::read(&self.snapshot()?, code)
    }

    /// A room's blocks of chat are left on disk, and read when they are wanted.
    pub(crate) fn load(&self, code: &str) -> Result<LoadedRoom> {
        let packed = PackedRoom::read(&self.snapshot()?, code)?;
        let reader = self.clone();
        let code = code.to_owned();
        packed.unpack(move |id| loading::chat_block(&reader.snapshot()?, &code, id))
    }

    pub(crate) fn script(&self, code: &str) -> Result<String> {
        script(&self.snapshot()?, code)
    }

    /// Writes a finished match's `Replay` in words: the segments' frames and then the last ones.
    pub(crate) fn write_replay(&self, code: &str, reader: Reader, out: &mut dyn Write) -> Result<()> {
        let db = self.snapshot()?;
        let replay = packed_replay(&db, code)?;
        let (script, mut last_frames) = split_replay(&replay)?;
        write!(out, r#"{{"script":{},"frames":["#, serde_json::to_string(&script)?)?;
        let mut frames = FrameWriter::new(reader, out);
        self.each_row(&db, "SELECT frames FROM chapters WHERE room = ? ORDER BY id", code, |row| {
            let Some(items) = list_items(blob(row, 0)?)? else { return Ok(()) };
            frames.write_stored(&mut BufReader::new(items))
        })?;
        frames.write_stored(&mut last_frames)?;
        Ok(out.write_all(b"]}")?)
    }

    /// Writes the JSON of the file that the host with `key` gets.
    pub(crate) fn write_export(&self, code: &str, key: &Key, out: &mut dyn Write) -> Result<()> {
        let db = self.snapshot()?;
        let config = parse(RoomRow::read(&db, code)?.config)?;
        let mut file = ExportWriter::new(out, config, key)?;
        self.each_row(&db, "SELECT inputs FROM input_blocks WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.inputs(list_items(blob(row, 0)?)?.ok_or(StoreError::Json)?)?)
        })?;
        self.each_row(&db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.inputs(blob(row, 0)?)?)
        })?;
        self.each_row(&db, "SELECT chapter, frames FROM chapters WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.chapter(GzDecoder::new(blob(row, 0)?), GzDecoder::new(blob(row, 1)?))?)
        })?;
        self.each_row(&db, "SELECT lines FROM volumes WHERE room = ? ORDER BY id", code, |row| {
            let lines: Vec<ChatLine> = unpack(blob(row, 0)?)?;
            for line in &lines {
                file.line(line)?;
            }
            Ok(())
        })?;
        self.each_row(&db, "SELECT line FROM chat WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.line(&parse(blob(row, 0)?)?)?)
        })?;
        self.each_row(&db, "SELECT archive, replay FROM archives WHERE room = ?", code, |row| {
            Ok(file.ending(GzDecoder::new(blob(row, 0)?), GzDecoder::new(blob(row, 1)?))?)
        })?;
        file.finish()?;
        Ok(())
    }

    fn each_row(
        &self,
        db: &Connection,
        sql: &str,
        code: &str,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = db.prepare(sql)?;
        let mut rows = statement.query([code])?;
        while let Some(row) = rows.next()? {
            if self.is_closing.load(Ordering::Relaxed) {
                return Err(StoreError::Lost);
            }
            visit(row)?;
        }
        Ok(())
    }
}

fn blob<'a>(row: &'a Row, column: usize) -> Result<&'a [u8]> {
    row.get_ref(column)?.as_bytes().map_err(|_| StoreError::Json)
}

/// A finished match's `Replay`, without the frames that are in its segments.
fn packed_replay(db: &Connection, code: &str) -> Result<Vec<u8>> {
    let sql = "SELECT replay FROM archives WHERE room = ? AND room NOT IN hidden_rooms";
    Ok(db.query_row(sql, [code], |row| row.get(0))?)
}

pub(crate) fn script(db: &Connection, code: &str) -> Result<String> {
    let replay = packed_replay(db, code)?;
    let (script, _) = split_replay(&replay)?;
    Ok(script)
}

/// A stored `Replay`'s script, and all of its JSON after the bracket that opens its frames.
fn split_replay(packed: &[u8]) -> Result<(String, impl BufRead)> {
    fn skip(json: &mut impl Read, text: &[u8]) -> Result<()> {
        let mut found = vec![0; text.len()];
        json.read_exact(&mut found)?;
        if found == text { Ok(()) } else { Err(StoreError::Json) }
    }

    let mut json = BufReader::new(GzDecoder::new(packed));
    skip(&mut json, br#"{"script":"#)?;
    let script = String::deserialize(&mut serde_json::Deserializer::from_reader(&mut json))?;
    skip(&mut json, br#","frames":["#)?;
    Ok((script, json))
}
