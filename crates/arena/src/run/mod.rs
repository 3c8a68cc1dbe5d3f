//! Plays the matches that a folder does not have yet, several at a time.

mod play;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use self::play::MatchStop;
use crate::agent::{AgentFailure, ModelUsage, TokenCount};
use crate::journal::Journal;
use crate::schedule::ScheduledMatch;
use crate::{ArenaError, Standings, Tournament, report};

/// What a run has to tell whoever is watching it.
pub enum RunProgress<'a> {
    /// The tournament has this many `matches`, of which `earlier` were finished in earlier runs.
    Begun {
        earlier: usize,
        matches: usize,
    },
    /// One more match is finished.
    Finished,
    /// The tokens that all models have used so far.
    Spent(u64),
    Warning(&'a str),
}

pub(crate) struct TournamentRun<'a> {
    pub(crate) tournament: &'a Tournament,
    pub(crate) folder: &'a Path,
    /// What each entrant has used, if it is a model.
    pub(crate) usage: Vec<ModelUsage>,
    on_progress: &'a (dyn Fn(RunProgress) + Sync),
    state: Mutex<RunState<'a>>,
}

/// What the threads of a run share. An entrant is known by its index.
struct RunState<'a> {
    journal: Journal,
    /// The matches still to start. The next is the last in the list.
    unplayed: Vec<&'a ScheduledMatch>,
    /// The entrants that cannot play, and why.
    retired: BTreeMap<usize, String>,
    /// The entrants whose set-up has stopped a match.
    set_up_faults: BTreeMap<usize, SetUpFaults>,
    /// The entrants whose first lost turn has been reported.
    silent: BTreeSet<usize>,
    failure: Option<ArenaError>,
}

#[derive(Default)]
struct SetUpFaults {
    last_cause: String,
    /// The matches that were stopped since the entrant last finished one.
    in_a_row: u32,
}

impl Tournament {
    /// Plays, and writes the transcripts, `standings.json` and `report.html` into `folder`.
    pub fn run(
        &self,
        folder: &Path,
        on_progress: &(dyn Fn(RunProgress) + Sync),
    ) -> Result<Standings, ArenaError> {
        let schedule = self.schedule()?;
        let journal = Journal::open(folder)?;
        let matches = folder.join("matches");
        fs::create_dir_all(&matches).map_err(ArenaError::on_disk(&matches))?;
        let unplayed: Vec<_> = schedule.iter().rev().filter(|each| !journal.is_settled(&each.id)).collect();
        on_progress(RunProgress::Begun { earlier: schedule.len() - unplayed.len(), matches: schedule.len() });
        let usage = self
            .entrants
            .iter()
            .map(|entrant| ModelUsage::with_spent(journal.spent(&entrant.name).total()))
            .collect();
        let state = RunState {
            journal,
            unplayed,
            retired: BTreeMap::new(),
            set_up_faults: BTreeMap::new(),
            silent: BTreeSet::new(),
            failure: None,
        };
        let run = TournamentRun { tournament: self, folder, usage, on_progress, state: Mutex::new(state) };
        thread::scope(|scope| {
            for _ in 0..self.parallel {
                scope.spawn(|| run.play_until_done());
            }
        });

        let RunState { journal, mut retired, set_up_faults, failure, .. } =
            run.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(error) = failure {
            return Err(error);
        }
        for (entrant, faults) in set_up_faults {
            retired.entry(entrant).or_insert(faults.last_cause);
        }
        let standings = Standings::new(self, &schedule, &journal, &retired);
        let json = serde_json::to_string_pretty(&standings).expect("standings are plain data");
        for (name, text) in [("standings.json", json), ("report.html", report::page(&standings))] {
            fs::write(folder.join(name), text).map_err(ArenaError::on_disk(&folder.join(name)))?;
        }
        Ok(standings)
    }
}

impl<'a> TournamentRun<'a> {
    fn state(&self) -> MutexGuard<'_, RunState<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next match in which nobody has retired, unless the run has failed.
    fn next_match(&self) -> Option<&'a ScheduledMatch> {
        let mut state = self.state();
        if state.failure.is_some() {
            return None;
        }
        while let Some(scheduled) = state.unplayed.pop() {
            if scheduled.table.iter().all(|(entrant, _)| !state.retired.contains_key(entrant)) {
                return Some(scheduled);
            }
        }
        None
    }

    fn play_until_done(&self) {
        while let Some(scheduled) = self.next_match() {
            let Ok(result) = catch_unwind(AssertUnwindSafe(|| self.play(scheduled))) else {
                (self.on_progress)(RunProgress::Warning(&format!(
                    "A fault in Garnet stopped the match {}.",
                    scheduled.id
                )));
                continue;
            };
            let mut state = self.state();
            match result.and_then(|result| Ok(state.journal.add_result(result)?)) {
                Ok(()) => {
                    for &(entrant, _) in &scheduled.table {
                        state.set_up_faults.entry(entrant).and_modify(|faults| faults.in_a_row = 0);
                    }
                    (self.on_progress)(RunProgress::Finished);
                }
                Err(MatchStop::SetUp(entrant, cause)) => self.note_set_up_fault(&mut state, entrant, cause),
                Err(MatchStop::Retired(entrant, cause)) => self.retire(&mut state, entrant, cause),
                Err(MatchStop::Failed(error)) => {
                    state.failure.get_or_insert(error);
                }
            }
        }
    }

    fn retire(&self, state: &mut RunState, entrant: usize, cause: String) {
        let warning = format!("{} stops playing. {cause}", self.tournament.entrants[entrant].name);
        if state.retired.insert(entrant, cause).is_none() {
            (self.on_progress)(RunProgress::Warning(&warning));
        }
    }

    fn note_set_up_fault(&self, state: &mut RunState, entrant: usize, cause: String) {
        let faults = state.set_up_faults.entry(entrant).or_default();
        if faults.last_cause.is_empty() {
            let name = &self.tournament.entrants[entrant].name;
            (self.on_progress)(RunProgress::Warning(&format!(
                "{name} leaves a match unfinished and unrated. {cause}"
            )));
        }
        faults.last_cause.clone_from(&cause);
        faults.in_a_row += 1;
        if faults.in_a_row >= AgentFailure::MOST_SET_UP_FAULTS {
            self.retire(state, entrant, cause);
        }
    }

    pub(crate) fn spend(&self, entrant: usize, tokens: TokenCount) -> Result<(), ArenaError> {
        let journal = &mut self.state().journal;
        journal.add_tokens(&self.tournament.entrants[entrant].name, tokens)?;
        (self.on_progress)(RunProgress::Spent(journal.tokens.values().map(|tokens| tokens.total()).sum()));
        Ok(())
    }

    pub(crate) fn note_silence(&self, entrant: usize, cause: &str) {
        if self.state().silent.insert(entrant) {
            let name = &self.tournament.entrants[entrant].name;
            (self.on_progress)(RunProgress::Warning(&format!(
                "{name} loses a turn. {cause} Only its first is reported here."
            )));
        }
    }
}
