//! Text files, as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use garnet_core::words;
use garnet_match::script::LARGEST;

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub(crate) fn read(path: &Path) -> Result<String> {
    read_up_to(path, LARGEST)
}

pub(crate) fn read_up_to(path: &Path, largest: usize) -> Result<String> {
    let unreadable =
        |line| anyhow!("{}, line {line}: This is not UTF-8 text. Save the file as UTF-8.", name(path));
    words::decode(&bytes(path, largest).with_context(|| name(path))?).map_err(unreadable)
}

fn bytes(path: &Path, largest: usize) -> Result<Vec<u8>> {
    let too_large = || anyhow!("A file is at most {} MB.", largest >> 20);
    let source: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > largest as u64 {
            return Err(too_large());
        }
        Box::new(file)
    };
    // A pipe has no size, so one byte more than the limit is read to find out.
    let mut bytes = Vec::new();
    source.take(largest as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > largest {
        return Err(too_large());
    }
    Ok(bytes)
}
