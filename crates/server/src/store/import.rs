//! An imported room's rows. They are packed into a spool while its file is checked, and then stored in small steps.

use std::io::{self, BufWriter, Read, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::GzEncoder;
use garnet_room::{ImportedPart, RoomConfig, SeasonSegment};
use rusqlite::params;
use serde::Serialize;

use super::json::{self, pack, to_text};
use super::saving::{self, RowChange};
use super::{Result, Store, erasing};
use crate::spool::Spool;

/// A step ends once it has this many bytes.
const BYTES_A_STEP: u64 = 256 << 10;

/// Where some gzipped JSON is in the spool.
type SpoolRange = Range<u64>;

enum SpooledRow {
    Inputs(SpoolRange),
    ChatBlock { contents: String, lines: SpoolRange },
    Segment { segment: SpoolRange, frames: SpoolRange },
    Archive { archive: SpoolRange, replay: SpoolRange },
}

impl SpooledRow {
    fn size(&self) -> u64 {
        let size = |range: &SpoolRange| range.end - range.start;
        match self {
            Self::Inputs(inputs) => size(inputs),
            Self::ChatBlock { contents, lines } => contents.len() as u64 + size(lines),
            Self::Segment { segment, frames } => size(segment) + size(frames),
            Self::Archive { archive, replay } => size(archive) + size(replay),
        }
    }

    fn read(self, spool: &Arc<Spool>) -> io::Result<RowChange> {
        let read = |range| -> io::Result<Vec<u8>> {
            let mut bytes = vec![];
            spool.range_reader(range).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        Ok(match self {
            Self::Inputs(inputs) => RowChange::InputBlock(read(inputs)?),
            Self::ChatBlock { contents, lines } => {
                RowChange::ChatBlock { contents, lines: read(lines)?, replaced_lines: 0 }
            }
            Self::Segment { segment, frames } => {
                RowChange::Segment { segment: read(segment)?, frames: read(frames)? }
            }
            Self::Archive { archive, replay } => {
                RowChange::Archive { archive: read(archive)?, replay: read(replay)? }
            }
        })
    }
}

/// A segment or an ending whose frames are still coming.
struct OpenRow {
    /// The segment or the archive.
    head: SpoolRange,
    is_ending: bool,
    frames: BufWriter<GzEncoder<Vec<u8>>>,
    has_frames: bool,
}

pub(crate) struct ImportPacker {
    spool: Spool,
    rows: Vec<SpooledRow>,
    open: Option<OpenRow>,
    size: u64,
    largest_row: u64,
}

impl ImportPacker {
    pub(crate) fn new(folder: &Path) -> Self {
        Self { spool: Spool::new(folder), rows: vec![], open: None, size: 0, largest_row: 0 }
    }

    /// The bytes of the rows that are complete.
    pub(crate) fn size(&self) -> u64 {
        self.size
    }

    /// The bytes of the largest row, counting the frames that are still coming.
    pub(crate) fn largest_row(&self) -> u64 {
        let open = self.open.as_ref().map_or(0, |open| open.frames.get_ref().get_ref().len());
        self.largest_row.max(open as u64)
    }

    pub(crate) fn add(&mut self, part: ImportedPart) -> Result<()> {
        match part {
            ImportedPart::Inputs(inputs) => {
                let inputs = self.pack_to_spool(&inputs)?;
                self.push(SpooledRow::Inputs(inputs));
            }
            ImportedPart::ChatBlock(contents, lines) => {
                let lines = self.pack_to_spool(&lines)?;
                self.push(SpooledRow::ChatBlock { contents: to_text(contents)?, lines });
            }
            ImportedPart::Segment(segment) => self.begin_frames(segment, None)?,
            ImportedPart::Ending(archive, script) => self.begin_frames(archive, Some(script))?,
            ImportedPart::Frame(frame) => {
                let open = self.open.as_mut().expect("frames follow a segment or an ending");
                if open.has_frames {
                    open.frames.write_all(b",")?;
                }
                open.has_frames = true;
                json::write(frame, &mut open.frames)?;
            }
        }
        Ok(())
    }

    /// Completes the segment or the ending that came last. A `replacement` takes the place of that segment.
    pub(crate) fn finish_row(&mut self, replacement: Option<&SeasonSegment>) -> Result<()> {
        let Some(OpenRow { mut head, is_ending, mut frames, .. }) = self.open.take() else { return Ok(()) };
        if let Some(segment) = replacement {
            head = self.pack_to_spool(segment)?;
        }
        frames.write_all(if is_ending { b"]}" } else { b"]" })?;
        let frames = frames.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?;
        let frames = self.append(&frames)?;
        self.push(if is_ending {
            SpooledRow::Archive { archive: head, replay: frames }
        } else {
            SpooledRow::Segment { segment: head, frames }
        });
        Ok(())
    }

    pub(crate) fn into_rows(self, config: &RoomConfig) -> Result<ImportedRows> {
        assert!(self.open.is_none(), "the last row has been finished");
        Ok(ImportedRows { config: to_text(config)?, spool: Arc::new(self.spool), rows: self.rows })
    }

    /// An ending has a script, and a segment has none.
    fn begin_frames(&mut self, head: &impl Serialize, script: Option<&str>) -> Result<()> {
        self.finish_row(None)?;
        let mut frames = BufWriter::new(GzEncoder::new(vec![], Compression::fast()));
        if let Some(script) = script {
            write!(frames, r#"{{"script":{},"frames":"#, to_text(&script)?)?;
        }
        frames.write_all(b"[")?;
        self.open = Some(OpenRow {
            head: self.pack_to_spool(head)?,
            is_ending: script.is_some(),
            frames,
            has_frames: false,
        });
        Ok(())
    }

    fn pack_to_spool(&mut self, value: &impl Serialize) -> Result<SpoolRange> {
        self.append(&pack(value)?)
    }

    fn append(&mut self, bytes: &[u8]) -> Result<SpoolRange> {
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
    config: String,
    spool: Arc<Spool>,
    rows: Vec<SpooledRow>,
}

impl ImportedRows {
    pub(crate) fn size(&self) -> u64 {
        self.spool.size()
    }
}

impl Store {
    /// Takes a code for a room that stays hidden until it is whole. Says whether the code was free.
    pub(crate) async fn reserve(&self, code: String) -> Result<bool> {
        self.run(move |db| {
            let is_free = saving::take_code(db, &code)?;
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
            while bytes < BYTES_A_STEP
                && let Some(row) = rows.next()
            {
                bytes += row.size();
                step.push(row.read(&imported.spool)?);
            }
            let code = code.to_owned();
            self.run(move |db| step.iter().try_for_each(|row| row.write(db, &code))).await?;
        }
        let code = code.to_owned();
        let today = saving::day(self.now());
        self.run(move |db| {
            let values = params![imported.config, today, code];
            db.execute("UPDATE rooms SET charter = ?, changed = ? WHERE code = ?", values)?;
            db.execute("DELETE FROM hidden_rooms WHERE room = ?", [code])?;
            Ok(())
        })
        .await
    }
}
