//! Tournaments among bots, programs and chat models, and seats for the same agents in live rooms.

mod agent;
mod file;
mod journal;
pub mod live;
mod rating;
mod report;
mod run;
mod schedule;
mod standings;
mod transcript;

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

pub use self::agent::{ArenaEntrant, exit_with_programs};
pub use self::file::Tournament;
pub use self::run::RunProgress;
pub use self::standings::Standings;

/// Why a tournament, or an agent's play in a room, cannot go on.
#[derive(Debug, Error)]
pub enum ArenaError {
    #[error("line {line}: {cause}")]
    File { line: usize, cause: String },
    #[error("{}: {cause}", path.display())]
    Disk { path: PathBuf, cause: io::Error },
    #[error("{0}")]
    Other(String),
}

impl ArenaError {
    /// Makes an error out of a failure to read or write this file.
    fn on_disk(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Disk { path: path.to_owned(), cause }
    }
}
