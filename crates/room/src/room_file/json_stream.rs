//! Stepping through a large JSON file whose layout is known, with only one value of it parsed at a time.

use std::io::Read;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::ImportError;
use crate::limits::{LARGEST_FILE, LARGEST_VALUE, MOST_NESTED_VALUES};

/// How much is read at once, beyond the room for the largest value.
const READ_AHEAD: usize = 4 << 20;

pub(super) struct JsonStream<R> {
    file: R,
    /// A part of the file. From `at` on, it has more than the largest value, or else all the rest of the file.
    window: Vec<u8>,
    at: usize,
    is_all_read: bool,
    /// How many bytes came before the window.
    bytes_before_window: usize,
    /// The hash of the bytes that came before the window.
    digest: Sha256,
    /// Whether the object or list that is open has had no member yet.
    is_first: bool,
}

impl<R: Read> JsonStream<R> {
    pub(super) fn new(file: R) -> Self {
        Self {
            file,
            window: vec![],
            at: 0,
            is_all_read: false,
            bytes_before_window: 0,
            digest: Sha256::new(),
            is_first: true,
        }
    }

    /// The SHA-256 of all that has been stepped over.
    pub(super) fn digest(&self) -> String {
        hex::encode(self.digest.clone().chain_update(&self.window[..self.at]).finalize())
    }

    /// Steps over `{` or `[`.
    pub(super) fn open(&mut self, bracket: u8) -> Result<(), ImportError> {
        self.is_first = true;
        self.expect(bracket)
    }

    /// Steps over `}` or `]`.
    pub(super) fn close(&mut self, bracket: u8) -> Result<(), ImportError> {
        self.is_first = false;
        self.expect(bracket)
    }

    /// Steps to the next member, which must be there.
    pub(super) fn member(&mut self) -> Result<&mut Self, ImportError> {
        if !self.is_first {
            self.expect(b',')?;
        }
        self.is_first = false;
        Ok(self)
    }

    /// Steps to the value of the next field, which must have this name.
    pub(super) fn field(&mut self, name: &str) -> Result<&mut Self, ImportError> {
        if self.member()?.value::<String>()? != name {
            return Err(ImportError::Unreadable);
        }
        self.expect(b':')?;
        Ok(self)
    }

    /// Steps to a list's next item and says so, or else steps out of the list.
    pub(super) fn next_item(&mut self) -> Result<bool, ImportError> {
        if self.peek()? == Some(b']') {
            self.close(b']')?;
            return Ok(false);
        }
        self.member()?;
        Ok(true)
    }

    /// The first byte of what comes next.
    pub(super) fn peek(&mut self) -> Result<Option<u8>, ImportError> {
        loop {
            self.fill()?;
            let spaces = self.window[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            if spaces == 0 {
                return Ok(self.window.get(self.at).copied());
            }
            self.at += spaces;
        }
    }

    pub(super) fn value<T: DeserializeOwned>(&mut self) -> Result<T, ImportError> {
        self.sized_value().map(|(value, _)| value)
    }

    /// The next value, with its length in bytes.
    pub(super) fn sized_value<T: DeserializeOwned>(&mut self) -> Result<(T, usize), ImportError> {
        self.peek()?;
        let rest = &self.window[self.at..];
        let text = match serde_json::Deserializer::from_slice(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => value.get(),
            Some(Err(error)) if error.is_eof() && !self.is_all_read => {
                return Err(ImportError::ValueTooLarge);
            }
            Some(Err(_)) | None => return Err(ImportError::Unreadable),
        };
        if text.len() > LARGEST_VALUE || has_too_many_values(text) {
            return Err(ImportError::ValueTooLarge);
        }
        let value = serde_json::from_str(text).map_err(|_| ImportError::Unreadable)?;
        self.at += text.len();
        Ok((value, text.len()))
    }

    /// Checks that nothing follows. Reading to the end also makes a gzip reader check its checksum.
    pub(super) fn finish(mut self) -> Result<(), ImportError> {
        if self.peek()?.is_some() { Err(ImportError::Unreadable) } else { Ok(()) }
    }

    fn expect(&mut self, mark: u8) -> Result<(), ImportError> {
        if self.peek()? != Some(mark) {
            return Err(ImportError::Unreadable);
        }
        self.at += 1;
        Ok(())
    }

    /// Moves the window on, if it may not hold the whole of the next value.
    fn fill(&mut self) -> Result<(), ImportError> {
        if self.is_all_read || self.window.len() - self.at > LARGEST_VALUE {
            return Ok(());
        }
        self.digest.update(&self.window[..self.at]);
        self.window.drain(..self.at);
        self.bytes_before_window += self.at;
        self.at = 0;
        let wanted = LARGEST_VALUE + READ_AHEAD - self.window.len();
        let read = (&mut self.file)
            .take(wanted as u64)
            .read_to_end(&mut self.window)
            .map_err(|_| ImportError::Unreadable)?;
        self.is_all_read = read < wanted;
        if self.bytes_before_window + self.window.len() > LARGEST_FILE {
            return Err(ImportError::FileTooLarge);
        }
        Ok(())
    }
}

/// Each value in a list or an object comes after `[`, `{` or a comma, so those are counted, even inside strings.
fn has_too_many_values(json: &str) -> bool {
    let marks = json.bytes().filter(|byte| b"[{,".contains(byte));
    json.len() > MOST_NESTED_VALUES && !json.starts_with('"') && marks.count() > MOST_NESTED_VALUES
}
