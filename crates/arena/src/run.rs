//! Plays the matches that a folder does not have yet, several at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use crate::agent::{Account, Failure, Tokens};
use crate::journal::Journal;
use crate::play::Stop;
use crate::schedule::Fixture;
use crate::{Error, Standings, Tournament, report};

/// What a run has to tell whoever is watching it.
pub enum Progress<'a> {
    /// Of the tournament's matches, this many were finished in earlier runs.
    Begun {
        earlier: usize,
        matches: usize,
    },
    Finished,
    /// The tokens that all models have used so far.
    Spent(u64),
    Warning(&'a str),
}

pub(crate) struct Run<'a> {
    pub(crate) tournament: &'a Tournament,
    pub(crate) folder: &'a Path,
    /// For each entrant.
    pub(crate) accounts: Vec<Account>,
    watch: &'a (dyn Fn(Progress) + Sync),
    shared: Mutex<Shared<'a>>,
}

struct Shared<'a> {
    journal: Journal,
    /// The last is next.
    unplayed: Vec<&'a Fixture>,
    /// The entrants that cannot play, and why.
    retired: BTreeMap<usize, String>,
    /// The entrants whose set-up has stopped a match.
    set_up_faults: BTreeMap<usize, SetUpFaults>,
    /// Those whose first lost turn has been reported.
    silent: BTreeSet<usize>,
    failure: Option<Error>,
}

#[derive(Default)]
struct SetUpFaults {
    last_cause: String,
    /// The matches that were stopped since the entrant last finished one.
    in_a_row: u32,
}

impl Tournament {
    /// Plays, and writes the transcripts, `standings.json` and `report.html` into `folder`.
    pub fn run(&self, folder: &Path, watch: &(dyn Fn(Progress) + Sync)) -> Result<Standings, Error> {
        let fixtures = self.schedule()?;
        let (journal, matches) = (Journal::open(folder)?, folder.join("matches"));
        fs::create_dir_all(&matches).map_err(Error::at(&matches))?;
        let unplayed: Vec<_> = fixtures.iter().rev().filter(|each| !journal.is_settled(&each.id)).collect();
        watch(Progress::Begun { earlier: fixtures.len() - unplayed.len(), matches: fixtures.len() });
        let accounts =
            self.entrants.iter().map(|entrant| Account::with(journal.spent(&entrant.name).total())).collect();
        let shared = Shared {
            journal,
            unplayed,
            retired: BTreeMap::new(),
            set_up_faults: BTreeMap::new(),
            silent: BTreeSet::new(),
            failure: None,
        };
        let run = Run { tournament: self, folder, accounts, watch, shared: Mutex::new(shared) };
        thread::scope(|scope| (0..self.parallel).for_each(|_| drop(scope.spawn(|| run.work()))));

        let Shared { journal, mut retired, set_up_faults, failure, .. } =
            run.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        failure.map_or(Ok(()), Err)?;
        for (entrant, faults) in set_up_faults {
            retired.entry(entrant).or_insert(faults.last_cause);
        }
        let standings = Standings::new(self, &fixtures, &journal, &retired);
        let json = serde_json::to_string_pretty(&standings).expect("standings are plain data");
        for (name, text) in [("standings.json", json), ("report.html", report::page(&standings))] {
            fs::write(folder.join(name), text).map_err(Error::at(&folder.join(name)))?;
        }
        Ok(standings)
    }
}

impl<'a> Run<'a> {
    fn shared(&self) -> MutexGuard<'_, Shared<'a>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<&'a Fixture> {
        let Shared { unplayed, retired, failure: None, .. } = &mut *self.shared() else { return None };
        std::iter::from_fn(|| unplayed.pop())
            .find(|each| each.table.iter().all(|seat| !retired.contains_key(&seat.0)))
    }

    fn work(&self) {
        while let Some(fixture) = self.next() {
            let Ok(played) = catch_unwind(AssertUnwindSafe(|| self.play(fixture))) else {
                (self.watch)(Progress::Warning(&format!(
                    "A fault in Garnet stopped the match {}.",
                    fixture.id
                )));
                continue;
            };
            let mut shared = self.shared();
            match played.and_then(|played| Ok(shared.journal.finish(played)?)) {
                Ok(()) => {
                    for &(entrant, _) in &fixture.table {
                        shared.set_up_faults.entry(entrant).and_modify(|faults| faults.in_a_row = 0);
                    }
                    (self.watch)(Progress::Finished);
                }
                Err(Stop::SetUp(entrant, cause)) => self.note_set_up_fault(&mut shared, entrant, cause),
                Err(Stop::Retired(entrant, cause)) => self.retire(&mut shared, entrant, cause),
                Err(Stop::Failed(error)) => drop(shared.failure.get_or_insert(error)),
            }
        }
    }

    fn retire(&self, shared: &mut Shared, entrant: usize, cause: String) {
        let warning = format!("{} stops playing. {cause}", self.tournament.entrants[entrant].name);
        if shared.retired.insert(entrant, cause).is_none() {
            (self.watch)(Progress::Warning(&warning));
        }
    }

    fn note_set_up_fault(&self, shared: &mut Shared, entrant: usize, cause: String) {
        let faults = shared.set_up_faults.entry(entrant).or_default();
        if faults.last_cause.is_empty() {
            let name = &self.tournament.entrants[entrant].name;
            (self.watch)(Progress::Warning(&format!(
                "{name} leaves a match unfinished and unrated. {cause}"
            )));
        }
        faults.last_cause.clone_from(&cause);
        faults.in_a_row += 1;
        if faults.in_a_row >= Failure::MOST_OF_SET_UP {
            self.retire(shared, entrant, cause);
        }
    }

    pub(crate) fn spend(&self, entrant: usize, tokens: Tokens) -> Result<(), Error> {
        let journal = &mut self.shared().journal;
        journal.spend(&self.tournament.entrants[entrant].name, tokens)?;
        (self.watch)(Progress::Spent(journal.tokens.values().map(|tokens| tokens.total()).sum()));
        Ok(())
    }

    pub(crate) fn note_silence(&self, entrant: usize, cause: &str) {
        if self.shared().silent.insert(entrant) {
            let name = &self.tournament.entrants[entrant].name;
            (self.watch)(Progress::Warning(&format!(
                "{name} loses a turn. {cause} Only its first is reported here."
            )));
        }
    }
}
