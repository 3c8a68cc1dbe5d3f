//! TOML as people type and save it.

use serde::de::DeserializeOwned;

/// Without a byte-order mark, and with plain line ends.
pub fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads [`plain`] text. A mistake comes with its line's number, and never that line's text, which could hold a secret.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, (usize, String)> {
    toml::from_str(text).map_err(|error| {
        let line = error.span().map_or(1, |span| line_of(text, span.start));
        let is_typeset =
            text.lines().nth(line - 1).is_some_and(|line| line.contains(['“', '”', '‘', '’', '\u{a0}']));
        let advice = if is_typeset { " Use straight quotation marks and plain spaces." } else { "" };
        (line, format!("{}.{advice}", error.message().trim_end_matches(['.', '\n'])))
    })
}

/// The line, from 1, that a byte lies in.
pub fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
