//! Writing a room's file from its stored JSON, most of which is passed through as it is.

use std::io::{self, Read, Write};

use sha2::{Digest, Sha256};

use super::RoomExport;
use crate::{ChatLine, Key, RoomConfig};

/// The file's fields after the charter, in their order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Field {
    Log,
    Chapters,
    Chat,
    Ending,
}

/// Takes a room's inputs, chapters, chat and ending, in that order. It leaves out every way into the room or to its
/// people, and the talk that no host may read.
pub struct ExportWriter<W> {
    out: Hashed<W>,
    field: Field,
    is_field_empty: bool,
}

impl<W: Write> ExportWriter<W> {
    /// The host with `key` comes first in the file.
    pub fn new(out: W, mut charter: RoomConfig, key: &Key) -> io::Result<Self> {
        charter.prepare_export(key);
        let mut out = Hashed { out, digest: Sha256::new() };
        write!(
            out,
            r#"{{"version":{},"charter":{},"log":["#,
            RoomExport::VERSION,
            serde_json::to_string(&charter)?
        )?;
        Ok(Self { out, field: Field::Log, is_field_empty: true })
    }

    /// One input, or several with commas between them.
    pub fn inputs(&mut self, mut json: impl Read) -> io::Result<()> {
        self.begin_item(Field::Log)?;
        io::copy(&mut json, &mut self.out).map(drop)
    }

    pub fn chapter(&mut self, chapter: impl Read, frames: impl Read) -> io::Result<()> {
        self.begin_item(Field::Chapters)?;
        self.pair(chapter, frames)
    }

    pub fn line(&mut self, line: &ChatLine) -> io::Result<()> {
        if !line.is_exported() {
            return Ok(());
        }
        self.begin_item(Field::Chat)?;
        self.out.write_all(&serde_json::to_vec(line)?)
    }

    pub fn ending(&mut self, archive: impl Read, replay: impl Read) -> io::Result<()> {
        self.begin_item(Field::Ending)?;
        self.pair(archive, replay)
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.move_to(Field::Ending)?;
        if self.is_field_empty {
            self.out.write_all(b"null")?;
        }
        let Hashed { mut out, digest } = self.out;
        write!(out, r#","digest":"{}"}}"#, hex::encode(digest.finalize()))?;
        Ok(out)
    }

    fn move_to(&mut self, field: Field) -> io::Result<()> {
        assert!(self.field <= field, "{field:?} comes before {:?}", self.field);
        for (next, opening) in [
            (Field::Chapters, r#"],"chapters":["#),
            (Field::Chat, r#"],"chat":["#),
            (Field::Ending, r#"],"ending":"#),
        ] {
            if self.field < next && next <= field {
                self.out.write_all(opening.as_bytes())?;
                self.field = next;
                self.is_field_empty = true;
            }
        }
        Ok(())
    }

    fn begin_item(&mut self, field: Field) -> io::Result<()> {
        self.move_to(field)?;
        if !self.is_field_empty {
            self.out.write_all(b",")?;
        }
        self.is_field_empty = false;
        Ok(())
    }

    fn pair(&mut self, first: impl Read, second: impl Read) -> io::Result<()> {
        let mut pair = b"[".chain(first).chain(&b","[..]).chain(second).chain(&b"]"[..]);
        io::copy(&mut pair, &mut self.out).map(drop)
    }
}

struct Hashed<W> {
    out: W,
    digest: Sha256,
}

impl<W: Write> Write for Hashed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.digest.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
