//! Stepping through a large JSON file whose layout is known, with only one piece of it parsed at a time.

use std::io::Read;

use garnet_core::Refusal;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

const LARGEST_FILE: usize = 1 << 30;
const LARGEST_PIECE: usize = 8 << 20;
/// A value can be two bytes in the file and hundreds in memory, so a piece's size alone does not bound its cost.
const MOST_VALUES: usize = 250_000;
/// How much is read at once, beyond the room for a piece.
const READ_AHEAD: usize = 4 << 20;

const FOREIGN: &str = "This is not a file that Garnet exported, or it has been damaged.";

pub(super) struct Cursor<R> {
    file: R,
    /// From `at` on, it has more than the largest piece, or else all the rest of the file.
    window: Vec<u8>,
    at: usize,
    is_all_read: bool,
    /// How many bytes came before the window.
    passed: usize,
    /// Of those bytes.
    digest: Sha256,
    /// Whether the object or list that is open has had no member yet.
    is_first: bool,
}

impl<R: Read> Cursor<R> {
    pub(super) fn new(file: R) -> Self {
        Self {
            file,
            window: vec![],
            at: 0,
            is_all_read: false,
            passed: 0,
            digest: Sha256::new(),
            is_first: true,
        }
    }

    /// The SHA-256 of all that it has stepped over.
    pub(super) fn digest(&self) -> String {
        hex::encode(self.digest.clone().chain_update(&self.window[..self.at]).finalize())
    }

    /// Steps over `{` or `[`.
    pub(super) fn open(&mut self, bracket: u8) -> Result<(), Refusal> {
        self.is_first = true;
        self.expect(bracket)
    }

    /// Steps over `}` or `]`.
    pub(super) fn close(&mut self, bracket: u8) -> Result<(), Refusal> {
        self.is_first = false;
        self.expect(bracket)
    }

    /// Steps to the next member, which must be there.
    pub(super) fn member(&mut self) -> Result<&mut Self, Refusal> {
        if !std::mem::take(&mut self.is_first) {
            self.expect(b',')?;
        }
        Ok(self)
    }

    /// Steps to the value of the next field, which must have this name.
    pub(super) fn field(&mut self, name: &str) -> Result<&mut Self, Refusal> {
        if self.member()?.value::<String>()? != name {
            return Err(FOREIGN.into());
        }
        self.expect(b':')?;
        Ok(self)
    }

    /// Steps to a list's next item and says so, or else steps out of the list.
    pub(super) fn has_item(&mut self) -> Result<bool, Refusal> {
        if self.peek()? == Some(b']') {
            self.close(b']')?;
            return Ok(false);
        }
        self.member()?;
        Ok(true)
    }

    /// The first byte of what comes next.
    pub(super) fn peek(&mut self) -> Result<Option<u8>, Refusal> {
        loop {
            self.fill()?;
            let spaces = self.window[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            if spaces == 0 {
                return Ok(self.window.get(self.at).copied());
            }
            self.at += spaces;
        }
    }

    pub(super) fn value<T: DeserializeOwned>(&mut self) -> Result<T, Refusal> {
        self.sized_value().map(|(value, _)| value)
    }

    /// The next value, with its length in bytes.
    pub(super) fn sized_value<T: DeserializeOwned>(&mut self) -> Result<(T, usize), Refusal> {
        let too_large = || {
            let mib = LARGEST_PIECE >> 20;
            format!(
                "A scene, checkpoint or script in an exported room has at most {mib} MiB and {MOST_VALUES} values."
            )
        };
        self.peek()?;
        let rest = &self.window[self.at..];
        let text = match serde_json::Deserializer::from_slice(rest).into_iter::<&RawValue>().next() {
            Some(Ok(piece)) => piece.get(),
            Some(Err(error)) if error.is_eof() && !self.is_all_read => return Err(too_large().into()),
            Some(Err(_)) | None => return Err(FOREIGN.into()),
        };
        if text.len() > LARGEST_PIECE || has_too_many_values(text) {
            return Err(too_large().into());
        }
        let value = serde_json::from_str(text).map_err(|_| FOREIGN)?;
        self.at += text.len();
        Ok((value, text.len()))
    }

    /// Checks that nothing follows. By then a reader that unpacks has checked its own checksum.
    pub(super) fn finish(mut self) -> Result<(), Refusal> {
        if self.peek()?.is_some() { Err(FOREIGN.into()) } else { Ok(()) }
    }

    fn expect(&mut self, mark: u8) -> Result<(), Refusal> {
        if self.peek()? != Some(mark) {
            return Err(FOREIGN.into());
        }
        self.at += 1;
        Ok(())
    }

    fn fill(&mut self) -> Result<(), Refusal> {
        if self.is_all_read || self.window.len() - self.at > LARGEST_PIECE {
            return Ok(());
        }
        self.digest.update(&self.window[..self.at]);
        self.window.drain(..self.at);
        self.passed += std::mem::take(&mut self.at);
        let wanted = LARGEST_PIECE + READ_AHEAD - self.window.len();
        let read = (&mut self.file).take(wanted as u64).read_to_end(&mut self.window).map_err(|_| FOREIGN)?;
        self.is_all_read = read < wanted;
        if self.passed + self.window.len() > LARGEST_FILE {
            return Err(format!("An exported room is at most {} GiB unpacked.", LARGEST_FILE >> 30).into());
        }
        Ok(())
    }
}

/// Each value in a list or an object comes after one of these marks. Any inside its strings are counted too.
fn has_too_many_values(json: &str) -> bool {
    let marks = json.bytes().filter(|byte| b"[{,".contains(byte));
    json.len() > MOST_VALUES && !json.starts_with('"') && marks.count() > MOST_VALUES
}
