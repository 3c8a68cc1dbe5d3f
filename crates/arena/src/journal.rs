//! What a tournament has done so far, as a file of JSON lines that is only added to.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use garnet_env::text::Conduct;
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::agent::Tokens;

/// A finished match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) deal: u32,
    /// The entrants' seats, and not the field's.
    pub(crate) seats: Vec<Finish>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub(crate) entrant: String,
    /// The name that it played under.
    pub(crate) seat: String,
    /// From 1, among all the competitors. Those who tied share a place.
    pub(crate) place: usize,
    pub(crate) won: bool,
    pub(crate) garnets: u32,
    pub(crate) conduct: Conduct,
    pub(crate) word: Word,
}

/// What came of a seat's promises, and of the facts that it told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub kept: u32,
    pub broken: u32,
    pub truths: u32,
    pub lies: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Entry {
    Result(Played),
    /// Written after each request, so that a match which is cut short still counts against a budget.
    Tokens {
        entrant: String,
        #[serde(flatten)]
        tokens: Tokens,
    },
}

pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    pub(crate) results: HashMap<String, Played>,
    pub(crate) tokens: BTreeMap<String, Tokens>,
}

impl Journal {
    /// Locks the folder's journal, and reads it. A last line that a crash cut short is dropped.
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let path = folder.join("journal.jsonl");
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        let mut file =
            File::options().create(true).read(true).append(true).open(&path).map_err(Error::at(&path))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(Error::Other(format!("Another tournament is running in {}.", folder.display())));
            }
            Err(TryLockError::Error(cause)) => return Err(Error::at(&path)(cause)),
        }
        let mut bytes = vec![];
        file.read_to_end(&mut bytes).map_err(Error::at(&path))?;
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1));
        let mut journal = Self { path, file, results: HashMap::new(), tokens: BTreeMap::new() };
        for (number, line) in
            (1..).zip(String::from_utf8_lossy(&bytes).lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            let unreadable =
                |error| Error::Other(format!("{}, line {number}: {error}", journal.path.display()));
            let entry = serde_json::from_str(line).map_err(unreadable)?;
            journal.take(entry);
        }
        journal.file.set_len(bytes.len() as u64).map_err(Error::at(&journal.path))?;
        Ok(journal)
    }

    /// A match in which an agent never replied is worth another try, since the agent may have been mended.
    pub(crate) fn is_settled(&self, id: &str) -> bool {
        self.results.get(id).is_some_and(|played| played.seats.iter().all(|seat| !seat.conduct.is_mute()))
    }

    pub(crate) fn spent(&self, entrant: &str) -> Tokens {
        self.tokens.get(entrant).copied().unwrap_or_default()
    }

    pub(crate) fn spend(&mut self, entrant: &str, tokens: Tokens) -> Result<(), Error> {
        self.write(Entry::Tokens { entrant: entrant.to_owned(), tokens })
    }

    pub(crate) fn finish(&mut self, played: Played) -> Result<(), Error> {
        self.write(Entry::Result(played))
    }

    fn write(&mut self, entry: Entry) -> Result<(), Error> {
        let line = serde_json::to_string(&entry).expect("an entry is plain data") + "\n";
        let end = self.file.metadata().map_err(Error::at(&self.path))?.len();
        if let Err(cause) = self.file.write_all(line.as_bytes()) {
            // Half a line must not end up in the middle of the file.
            let _ = self.file.set_len(end);
            return Err(Error::at(&self.path)(cause));
        }
        self.take(entry);
        Ok(())
    }

    fn take(&mut self, entry: Entry) {
        match entry {
            Entry::Result(played) => drop(self.results.insert(played.id.clone(), played)),
            Entry::Tokens { entrant, tokens } => *self.tokens.entry(entrant).or_default() += tokens,
        }
    }
}
