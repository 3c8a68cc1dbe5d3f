//! Bytes that can be too many for memory. Up to a megabyte stays there, and more go to a nameless file in the data
//! folder.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::SpooledTempFile;

const MOST_IN_MEMORY: usize = 1 << 20;

/// A spool is written once, and can then be read by many at their own pace.
pub(crate) struct Spool {
    content: Mutex<SpooledTempFile>,
    size: u64,
}

impl Spool {
    pub(crate) fn new(folder: &Path) -> Self {
        Self { content: Mutex::new(SpooledTempFile::new_in(MOST_IN_MEMORY, folder)), size: 0 }
    }

    pub(crate) fn size(&self) -> u64 {
        self.size
    }

    pub(crate) fn reader(self: &Arc<Self>) -> SpoolReader {
        self.range_reader(0..self.size)
    }

    pub(crate) fn range_reader(self: &Arc<Self>, range: Range<u64>) -> SpoolReader {
        SpoolReader { spool: self.clone(), unread: range }
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.content.get_mut().unwrap_or_else(PoisonError::into_inner).write(bytes)?;
        self.size += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) struct SpoolReader {
    spool: Arc<Spool>,
    /// The part of the spool that is still to be read.
    unread: Range<u64>,
}

impl Read for SpoolReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut content = self.spool.content.lock().unwrap_or_else(PoisonError::into_inner);
        content.seek(SeekFrom::Start(self.unread.start))?;
        let read = Read::take(&mut *content, self.unread.end - self.unread.start).read(buffer)?;
        self.unread.start += read as u64;
        Ok(read)
    }
}
