//! Large reads. Each has a connection of its own and sees one moment, so the writer never waits for it.

use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::read::GzDecoder;
use garnet_room::{ChatLine, ExportWriter, Key, Stored};
use rusqlite::{Connection, Row};
use serde::Deserialize;

use super::folder::open_to_read;
use super::loading::{self, Footprint, Packed};
use super::rows::{items, unpack};
use super::{Result, StoreError};

/// Its methods block.
#[derive(Clone)]
pub(crate) struct Reader {
    pub(super) file: PathBuf,
    /// A read that went on would keep the last changes out of the main file.
    pub(super) is_closing: Arc<AtomicBool>,
}

impl Reader {
    fn snapshot(&self) -> Result<Connection> {
        let db = open_to_read(&self.file)?;
        db.execute_batch("BEGIN")?;
        Ok(db)
    }

    pub(crate) fn footprint(&self, code: &str) -> Result<Footprint> {
        Footprint::read(&self.snapshot()?, code)
    }

    /// A room, with whether it is restless. Its volumes of chat are read when they are wanted.
    pub(crate) fn load(&self, code: &str) -> Result<(Stored, bool)> {
        let packed = Packed::read(&self.snapshot()?, code)?;
        let is_restless = packed.is_restless;
        let reader = self.clone();
        let code = code.to_owned();
        let stored = packed.unpack(move |id| loading::volume(&reader.snapshot()?, &code, id))?;
        Ok((stored, is_restless))
    }

    pub(crate) fn script(&self, code: &str) -> Result<String> {
        script(&self.snapshot()?, code)
    }

    /// Writes a finished match's `Replay`: the chapters' frames and then the last ones, none of them parsed.
    pub(crate) fn write_replay(&self, code: &str, out: &mut dyn Write) -> Result<()> {
        let db = self.snapshot()?;
        let ending = ending(&db, code)?;
        let (script, mut rest) = split_ending(&ending)?;
        write!(out, r#"{{"script":{},"frames":["#, serde_json::to_string(&script)?)?;
        let mut separator: &[u8] = b"";
        self.each_row(&db, "SELECT frames FROM chapters WHERE room = ? ORDER BY id", code, |row| {
            if let Some(frames) = items(blob(row, 0)?)? {
                io::copy(&mut separator.chain(frames), out)?;
                separator = b",";
            }
            Ok(())
        })?;
        let mut first = [0];
        rest.read_exact(&mut first)?;
        if first != *b"]" {
            out.write_all(separator)?;
        }
        io::copy(&mut first.chain(rest), out)?;
        Ok(())
    }

    /// Writes the JSON of the file that the host with `key` gets.
    pub(crate) fn write_export(&self, code: &str, key: &Key, out: &mut dyn Write) -> Result<()> {
        let db = self.snapshot()?;
        let (charter, _) = loading::room(&db, code)?;
        let mut file = ExportWriter::new(out, serde_json::from_str(&charter)?, key)?;
        self.each_row(&db, "SELECT inputs FROM input_blocks WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.inputs(items(blob(row, 0)?)?.ok_or(StoreError::Json)?)?)
        })?;
        self.each_row(&db, "SELECT input FROM inputs WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.inputs(blob(row, 0)?)?)
        })?;
        self.each_row(&db, "SELECT chapter, frames FROM chapters WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.chapter(GzDecoder::new(blob(row, 0)?), GzDecoder::new(blob(row, 1)?))?)
        })?;
        self.each_row(&db, "SELECT lines FROM volumes WHERE room = ? ORDER BY id", code, |row| {
            let lines: Vec<ChatLine> = unpack(blob(row, 0)?)?;
            Ok(lines.iter().try_for_each(|line| file.line(line))?)
        })?;
        self.each_row(&db, "SELECT line FROM chat WHERE room = ? ORDER BY id", code, |row| {
            Ok(file.line(&serde_json::from_slice(blob(row, 0)?)?)?)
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
        mut take: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = db.prepare(sql)?;
        let mut rows = statement.query([code])?;
        while let Some(row) = rows.next()? {
            if self.is_closing.load(Ordering::Relaxed) {
                return Err(StoreError::Lost);
            }
            take(row)?;
        }
        Ok(())
    }
}

fn blob<'a>(row: &'a Row, column: usize) -> Result<&'a [u8]> {
    row.get_ref(column)?.as_bytes().map_err(|_| StoreError::Json)
}

fn ending(db: &Connection, code: &str) -> Result<Vec<u8>> {
    let sql = "SELECT replay FROM archives WHERE room = ? AND room NOT IN hidden_rooms";
    Ok(db.query_row(sql, [code], |row| row.get(0))?)
}

pub(crate) fn script(db: &Connection, code: &str) -> Result<String> {
    Ok(split_ending(&ending(db, code)?)?.0)
}

/// A stored `Replay`'s script, and all of its JSON after the bracket that opens its frames.
fn split_ending(packed: &[u8]) -> Result<(String, impl Read)> {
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
