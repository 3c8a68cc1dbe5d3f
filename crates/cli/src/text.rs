//! Text files, as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use garnet_core::script::LARGEST;

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// Reads UTF-8, or UTF-16 as Windows editors save it. Any other encoding is a guess, so it is refused.
pub(crate) fn read(path: &Path) -> Result<String> {
    let bytes = bytes(path).with_context(|| name(path))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER) {
        let line = text[..at].matches('\n').count() + 1;
        bail!("{}, line {line}: This is not UTF-8 text. Save the file as UTF-8.", name(path));
    }
    Ok(text.into_owned())
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    if source.take(LARGEST as u64 + 1).read_to_end(&mut bytes)? > LARGEST {
        bail!("A file is at most {} MB.", LARGEST >> 20);
    }
    Ok(bytes)
}
