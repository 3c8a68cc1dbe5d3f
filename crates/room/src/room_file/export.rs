//! Writing a room's file from its stored JSON, most of which is passed through as it is.

use std::io::{self, Read, Write};

use sha2::{Digest, Sha256};

use super::{RoomExport, stored_json};
use crate::{ChatLine, Key, RoomConfig};

/// The file's sections after the config, in their order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum ExportSection {
    Log,
    Segments,
    Chat,
    Ending,
}

/// Takes a room's inputs, segments, chat and ending, in that order. It leaves out every way into the room or to its
/// people, and the chat that no host may read.
pub struct ExportWriter<W> {
    out: HashingWriter<W>,
    section: ExportSection,
    is_section_empty: bool,
}

impl<W: Write> ExportWriter<W> {
    /// The host with `key` comes first in the file.
    pub fn new(out: W, mut config: RoomConfig, key: &Key) -> io::Result<Self> {
        config.prepare_export(key);
        let mut out = HashingWriter { out, digest: Sha256::new() };
        write!(out, r#"{{"version":{},"charter":"#, RoomExport::VERSION)?;
        out.write_all(&stored_json(&config)?)?;
        out.write_all(br#","log":["#)?;
        Ok(Self { out, section: ExportSection::Log, is_section_empty: true })
    }

    /// Adds the JSON of one input, or of several with commas between them.
    pub fn inputs(&mut self, mut json: impl Read) -> io::Result<()> {
        self.begin_item(ExportSection::Log)?;
        io::copy(&mut json, &mut self.out).map(drop)
    }

    /// Adds a segment's JSON, and that of its frames.
    pub fn chapter(&mut self, segment: impl Read, frames: impl Read) -> io::Result<()> {
        self.begin_item(ExportSection::Segments)?;
        self.write_pair(segment, frames)
    }

    pub fn line(&mut self, line: &ChatLine) -> io::Result<()> {
        if !line.is_exported() {
            return Ok(());
        }
        self.begin_item(ExportSection::Chat)?;
        self.out.write_all(&stored_json(line)?)
    }

    pub fn ending(&mut self, archive: impl Read, replay: impl Read) -> io::Result<()> {
        self.begin_item(ExportSection::Ending)?;
        self.write_pair(archive, replay)
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.move_to(ExportSection::Ending)?;
        if self.is_section_empty {
            self.out.write_all(b"null")?;
        }
        let HashingWriter { mut out, digest } = self.out;
        write!(out, r#","digest":"{}"}}"#, hex::encode(digest.finalize()))?;
        Ok(out)
    }

    /// Closes the current section and any empty ones after it, and opens this one.
    fn move_to(&mut self, section: ExportSection) -> io::Result<()> {
        assert!(self.section <= section, "{section:?} comes before {:?}", self.section);
        for (next, opening) in [
            (ExportSection::Segments, r#"],"chapters":["#),
            (ExportSection::Chat, r#"],"chat":["#),
            (ExportSection::Ending, r#"],"ending":"#),
        ] {
            if self.section < next && next <= section {
                self.out.write_all(opening.as_bytes())?;
                self.section = next;
                self.is_section_empty = true;
            }
        }
        Ok(())
    }

    fn begin_item(&mut self, section: ExportSection) -> io::Result<()> {
        self.move_to(section)?;
        if !self.is_section_empty {
            self.out.write_all(b",")?;
        }
        self.is_section_empty = false;
        Ok(())
    }

    fn write_pair(&mut self, first: impl Read, second: impl Read) -> io::Result<()> {
        let mut pair = b"[".chain(first).chain(&b","[..]).chain(second).chain(&b"]"[..]);
        io::copy(&mut pair, &mut self.out).map(drop)
    }
}

/// Hashes all that is written through it.
struct HashingWriter<W> {
    out: W,
    digest: Sha256,
}

impl<W: Write> Write for HashingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.digest.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
