//! TOML as people type and save it.

use garnet_core::{Message, Reason, message, words};
use serde::de::DeserializeOwned;
use thiserror::Error;

/// A mistake in a TOML file. It never holds the text of its line, which could be a secret.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", Reason::message(self))]
pub struct TomlError {
    /// Counted from 1.
    pub line: usize,
    /// What the TOML library says, without its full stop.
    message: String,
    /// Whether the line has curly quotation marks or no-break spaces, as a word processor leaves them.
    is_typeset: bool,
}

impl Reason for TomlError {
    fn message(&self) -> Message {
        message!("bad-toml", cause = words::tidy(&self.message), is_typeset = self.is_typeset)
    }
}

/// The text without a byte-order mark, and with plain line ends.
pub fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads [`plain`] text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, TomlError> {
    toml::from_str(text).map_err(|error| {
        let line = error.span().map_or(1, |span| line_of(text, span.start));
        let is_typeset =
            text.lines().nth(line - 1).is_some_and(|line| line.contains(['“', '”', '‘', '’', '\u{a0}']));
        let message = error.message().trim_end_matches(['.', '\n']).to_owned();
        TomlError { line, message, is_typeset }
    })
}

/// The line, from 1, that a byte lies in.
pub fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
