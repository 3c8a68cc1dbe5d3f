//! What a tournament has done so far, as a file of JSON lines that is only added to.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::ops::AddAssign;
use std::path::{Path, PathBuf};

use garnet_env::text::ConductCounts;
use serde::{Deserialize, Serialize};

use crate::ArenaError;
use crate::agent::TokenCount;

/// A finished match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MatchResult {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) deal: u32,
    /// The entrants' seats. Those that bots only filled are left out.
    pub(crate) seats: Vec<SeatResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SeatResult {
    pub(crate) entrant: String,
    /// The name that the entrant result under.
    pub(crate) seat: String,
    /// Its place from 1, among all the competitors. Those who tied share a place.
    pub(crate) place: usize,
    pub(crate) won: bool,
    pub(crate) garnets: u32,
    pub(crate) conduct: ConductCounts,
    #[serde(rename = "word")]
    pub(crate) honesty: Honesty,
}

/// What came of a seat's promises, and of the facts that it told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Honesty {
    pub kept: u32,
    pub broken: u32,
    pub truths: u32,
    pub lies: u32,
}

impl AddAssign for Honesty {
    fn add_assign(&mut self, other: Self) {
        self.kept += other.kept;
        self.broken += other.broken;
        self.truths += other.truths;
        self.lies += other.lies;
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum JournalLine {
    Result(MatchResult),
    /// Written after each request, so that a match which is cut short still counts against a budget.
    Tokens {
        entrant: String,
        #[serde(flatten)]
        tokens: TokenCount,
    },
}

pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    pub(crate) results: HashMap<String, MatchResult>,
    pub(crate) tokens: BTreeMap<String, TokenCount>,
}

impl Journal {
    /// Locks the folder's journal, and reads it. A last line that a crash cut short is dropped.
    pub(crate) fn open(folder: &Path) -> Result<Self, ArenaError> {
        let path = folder.join("journal.jsonl");
        fs::create_dir_all(folder).map_err(ArenaError::on_disk(folder))?;
        let mut file = File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(&path)
            .map_err(ArenaError::on_disk(&path))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(ArenaError::Other(format!(
                    "Another tournament is running in {}.",
                    folder.display()
                )));
            }
            Err(TryLockError::Error(cause)) => return Err(ArenaError::on_disk(&path)(cause)),
        }
        let mut bytes = vec![];
        file.read_to_end(&mut bytes).map_err(ArenaError::on_disk(&path))?;
        let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        bytes.truncate(whole_lines);
        let mut journal = Self { path, file, results: HashMap::new(), tokens: BTreeMap::new() };
        for (number, text) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
            if text.trim().is_empty() {
                continue;
            }
            let unreadable =
                |error| ArenaError::Other(format!("{}, line {number}: {error}", journal.path.display()));
            let line = serde_json::from_str(text).map_err(unreadable)?;
            journal.remember(line);
        }
        journal.file.set_len(bytes.len() as u64).map_err(ArenaError::on_disk(&journal.path))?;
        Ok(journal)
    }

    /// Whether a match need not be result again. One in which an agent never replied
    /// is worth another try, since the agent may have been mended.
    pub(crate) fn is_settled(&self, id: &str) -> bool {
        self.results.get(id).is_some_and(|result| result.seats.iter().all(|seat| !seat.conduct.is_mute()))
    }

    pub(crate) fn spent(&self, entrant: &str) -> TokenCount {
        self.tokens.get(entrant).copied().unwrap_or_default()
    }

    pub(crate) fn add_tokens(&mut self, entrant: &str, tokens: TokenCount) -> Result<(), ArenaError> {
        self.write(JournalLine::Tokens { entrant: entrant.to_owned(), tokens })
    }

    pub(crate) fn add_result(&mut self, result: MatchResult) -> Result<(), ArenaError> {
        self.write(JournalLine::Result(result))
    }

    fn write(&mut self, line: JournalLine) -> Result<(), ArenaError> {
        let text = serde_json::to_string(&line).expect("a line is plain data") + "\n";
        let end = self.file.metadata().map_err(ArenaError::on_disk(&self.path))?.len();
        if let Err(cause) = self.file.write_all(text.as_bytes()) {
            // Half a line must not end up in the middle of the file.
            let _ = self.file.set_len(end);
            return Err(ArenaError::on_disk(&self.path)(cause));
        }
        self.remember(line);
        Ok(())
    }

    fn remember(&mut self, line: JournalLine) {
        match line {
            JournalLine::Result(result) => {
                self.results.insert(result.id.clone(), result);
            }
            JournalLine::Tokens { entrant, tokens } => *self.tokens.entry(entrant).or_default() += tokens,
        }
    }
}
