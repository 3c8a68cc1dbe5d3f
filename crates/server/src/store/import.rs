//! An imported room's rows. They are packed into a spool while its file is checked, and then stored in small steps.

use std::io::{self, BufWriter, Read, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::GzEncoder;
use garnet_room::{Part, RoomConfig, SeasonSegment};
use rusqlite::params;
use serde::Serialize;

use super::rooms::{self, Row};
use super::rows::{json, pack};
use super::{Result, Store, erasing};
use crate::spool::Spool;

/// A step ends once it has this many bytes.
const BYTES_A_STEP: u64 = 256 << 10;

/// Where some gzipped JSON is in the spool.
type Blob = Range<u64>;

enum SpooledRow {
    Inputs(Blob),
    Volume { contents: String, lines: Blob },
    Chapter { chapter: Blob, frames: Blob },
    Archive { archive: Blob, replay: Blob },
}

impl SpooledRow {
    fn size(&self) -> u64 {
        let size = |blob: &Blob| blob.end - blob.start;
        match self {
            Self::Inputs(inputs) => size(inputs),
            Self::Volume { contents, lines } => contents.len() as u64 + size(lines),
            Self::Chapter { chapter, frames } => size(chapter) + size(frames),
            Self::Archive { archive, replay } => size(archive) + size(replay),
        }
    }

    fn read(self, spool: &Arc<Spool>) -> io::Result<Row> {
        let read = |blob| {
            let mut bytes = vec![];
            spool.part(blob).read_to_end(&mut bytes).map(|_| bytes)
        };
        Ok(match self {
            Self::Inputs(inputs) => Row::InputBlock(read(inputs)?),
            Self::Volume { contents, lines } => Row::Volume(contents, read(lines)?, 0),
            Self::Chapter { chapter, frames } => Row::Chapter(read(chapter)?, read(frames)?),
            Self::Archive { archive, replay } => Row::Archive(read(archive)?, read(replay)?),
        })
    }
}

/// A chapter or an ending whose frames are still coming.
struct OpenRow {
    /// The chapter or the archive.
    head: Blob,
    is_ending: bool,
    frames: BufWriter<GzEncoder<Vec<u8>>>,
    has_frames: bool,
}

pub(crate) struct Packer {
    spool: Spool,
    rows: Vec<SpooledRow>,
    open: Option<OpenRow>,
    size: u64,
    largest_row: u64,
}

impl Packer {
    pub(crate) fn new(folder: &Path) -> Self {
        Self { spool: Spool::new(folder), rows: vec![], open: None, size: 0, largest_row: 0 }
    }

    /// The bytes of the rows that are complete.
    pub(crate) fn size(&self) -> u64 {
        self.size
    }

    /// In bytes, counting the frames that are still coming.
    pub(crate) fn largest_row(&self) -> u64 {
        let open = self.open.as_ref().map_or(0, |open| open.frames.get_ref().get_ref().len());
        self.largest_row.max(open as u64)
    }

    pub(crate) fn add(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Inputs(inputs) => {
                let inputs = self.spool(&inputs)?;
                self.push(SpooledRow::Inputs(inputs));
            }
            Part::Volume(contents, lines) => {
                let lines = self.spool(&lines)?;
                self.push(SpooledRow::Volume { contents: json(contents)?, lines });
            }
            Part::Chapter(chapter) => self.begin_frames(chapter, None)?,
            Part::Ending(archive, script) => self.begin_frames(archive, Some(script))?,
            Part::Frame(frame) => {
                let open = self.open.as_mut().expect("frames follow a chapter or an ending");
                if open.has_frames {
                    open.frames.write_all(b",")?;
                }
                open.has_frames = true;
                serde_json::to_writer(&mut open.frames, frame).map_err(io::Error::from)?;
            }
        }
        Ok(())
    }

    /// Completes the chapter or the ending that came last. A `replacement` takes the place of that chapter.
    pub(crate) fn close(&mut self, replacement: Option<&SeasonSegment>) -> Result<()> {
        let Some(OpenRow { mut head, is_ending, mut frames, .. }) = self.open.take() else { return Ok(()) };
        if let Some(chapter) = replacement {
            head = self.spool(chapter)?;
        }
        frames.write_all(if is_ending { b"]}" } else { b"]" })?;
        let frames = frames.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?;
        let frames = self.append(&frames)?;
        self.push(if is_ending {
            SpooledRow::Archive { archive: head, replay: frames }
        } else {
            SpooledRow::Chapter { chapter: head, frames }
        });
        Ok(())
    }

    pub(crate) fn into_rows(self, charter: &RoomConfig) -> Result<ImportedRows> {
        assert!(self.open.is_none(), "the last row has been closed");
        Ok(ImportedRows { charter: json(charter)?, spool: Arc::new(self.spool), rows: self.rows })
    }

    /// An ending has a script, and a chapter has none.
    fn begin_frames(&mut self, head: &impl Serialize, script: Option<&str>) -> Result<()> {
        self.close(None)?;
        let mut frames = BufWriter::new(GzEncoder::new(vec![], Compression::fast()));
        if let Some(script) = script {
            write!(frames, r#"{{"script":{},"frames":"#, json(&script)?)?;
        }
        frames.write_all(b"[")?;
        self.open =
            Some(OpenRow { head: self.spool(head)?, is_ending: script.is_some(), frames, has_frames: false });
        Ok(())
    }

    fn spool(&mut self, value: &impl Serialize) -> Result<Blob> {
        self.append(&pack(value)?)
    }

    fn append(&mut self, bytes: &[u8]) -> Result<Blob> {
        let start = self.spool.size();
        self.spool.write_all(bytes)?;
        Ok(start..self.spool.size())
    }

    fn push(&mut self, row: SpooledRow) {
        self.size += row.size();
        self.largest_row = self.largest_row.max(row.size());
        self.rows.push(row);
    }
}

pub(crate) struct ImportedRows {
    charter: String,
    spool: Arc<Spool>,
    rows: Vec<SpooledRow>,
}

impl Store {
    /// Takes a code for a room that stays hidden until it is whole, unless the code is taken.
    pub(crate) async fn reserve(&self, code: String) -> Result<bool> {
        self.run(move |db| {
            let is_free = rooms::take_code(db, &code)?;
            if is_free {
                erasing::hide(db, &code)?;
            }
            Ok(is_free)
        })
        .await
    }

    /// Stores a room under a code that was reserved. Each step is committed before the next is sent, so other rooms'
    /// moves are stored in between.
    pub(crate) async fn fill(&self, code: &str, imported: ImportedRows) -> Result<()> {
        let mut rows = imported.rows.into_iter().peekable();
        while rows.peek().is_some() {
            let mut step = vec![];
            let mut bytes = 0;
            while let Some(row) = rows.next_if(|_| bytes < BYTES_A_STEP) {
                bytes += row.size();
                step.push(row.read(&imported.spool)?);
            }
            let code = code.to_owned();
            self.run(move |db| step.iter().try_for_each(|row| row.write(db, &code))).await?;
        }
        let code = code.to_owned();
        let today = rooms::day(self.now());
        self.run(move |db| {
            let values = params![imported.charter, today, code];
            db.execute("UPDATE rooms SET charter = ?, changed = ? WHERE code = ?", values)?;
            db.execute("DELETE FROM hidden_rooms WHERE room = ?", [code])?;
            Ok(())
        })
        .await
    }
}
