//! The file of JSON lines that records all that happened in one match.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use garnet_core::Audience;
use garnet_env::text::TextEnv;
use serde_json::{Value, json};

use crate::ArenaError;

pub(crate) struct Transcript {
    path: PathBuf,
    file: BufWriter<File>,
    /// How many entries of the match's log have been written.
    entries_written: usize,
}

impl Transcript {
    pub(crate) fn create(path: PathBuf) -> Result<Self, ArenaError> {
        let file = File::create(&path).map_err(ArenaError::on_disk(&path))?;
        Ok(Self { path, file: BufWriter::new(file), entries_written: 0 })
    }

    /// Adds an object as a line, without its null fields.
    pub(crate) fn write(&mut self, mut line: Value) -> Result<(), ArenaError> {
        line.as_object_mut().expect("each line is an object").retain(|_, value| !value.is_null());
        writeln!(self.file, "{line}").map_err(ArenaError::on_disk(&self.path))
    }

    /// Adds what has been said and told since the last call, and lets anyone who is following the file see it.
    pub(crate) fn catch_up(&mut self, env: &TextEnv) -> Result<(), ArenaError> {
        for entry in &env.log()[self.entries_written..] {
            let mut line = json!(entry.line);
            if let Audience::Only(seats) = entry.audience {
                line["heard_by"] = seats.iter().map(|seat| &env.contest().cast()[seat]).collect();
            }
            self.write(line)?;
        }
        self.entries_written = env.log().len();
        self.file.flush().map_err(ArenaError::on_disk(&self.path))
    }
}
