//! A host's own season. Its set-up holds its whole file, so a room or a script needs nothing else.

use garnet_contest::Contest;
use garnet_core::{Message, Reason, Setup, SetupError, message};
use garnet_match::{Catalogue, CatalogueEntry, CheckedEntry, Listing};
use serde_json::Value;

use crate::faults::ScheduleError;
use crate::ids::CUSTOM;
use crate::schedule::{Schedule, ScheduledGame, TrialNames};
use crate::season::Season;
use crate::{file, listings};

/// The file that is played when a set-up gives none.
pub(crate) const STARTER: &str = include_str!("../seasons/custom.toml");

/// The option that holds the season's file.
pub(crate) const FILE_KEY: &str = "plan";

pub(crate) struct CustomSeason {
    listing: Listing,
    games: Catalogue,
}

impl CustomSeason {
    pub(crate) fn new(games: Catalogue) -> Result<Self, ScheduleError> {
        let listing = listings::builder(&toml::from_str(STARTER)?, &games);
        Ok(Self { listing, games })
    }

    fn text(setup: &Setup) -> &str {
        setup.options.get(FILE_KEY).map_or(STARTER, String::as_str)
    }

    fn schedule(&self, setup: &Setup) -> Result<Schedule, SetupError> {
        let schedule = file::read_playable(Self::text(setup), &self.games, TrialNames::Placeholders)
            .map_err(file_error)?;
        Ok(Schedule { id: CUSTOM.to_owned(), ..schedule })
    }
}

impl CatalogueEntry for CustomSeason {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        let schedule = self.schedule(setup)?;
        let line = serde_json::to_string(&schedule).expect("a schedule can be written as JSON");
        setup.options.insert(FILE_KEY.to_owned(), line);
        let season = Season::with_schedule(schedule.clone(), &self.games);
        let has_real_token = season.prepare(setup)?.needs_host;
        let Season { listing, games, .. } = season;

        let mut checked =
            CheckedEntry { listings: vec![listing], secrets: vec![], needs_host: has_real_token };
        for id in schedule.host_games.keys() {
            checked.listings.push(games.find(id)?.listing().clone());
        }
        for scheduled in schedule.scheduled_games().chain(schedule.pool()) {
            checked.secrets.extend(secrets(scheduled, &games));
            checked.needs_host |= schedule.host_games.contains_key(&scheduled.game);
        }
        Ok(checked)
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError> {
        Season::with_schedule(self.schedule(setup)?, &self.games).start(setup)
    }

    fn resume(&self, setup: &Setup, checkpoint: &Value) -> Result<Box<dyn Contest>, SetupError> {
        // The file was checked at the start. A later release's stricter checks must not stop a season in play.
        let schedule = file::parse(Self::text(setup), &self.games).map_err(file_error)?;
        Season::with_schedule(Schedule { id: CUSTOM.to_owned(), ..schedule }, &self.games)
            .resume(setup, checkpoint)
    }

    fn event_types(&self) -> Vec<&'static str> {
        vec![]
    }
}

fn file_error(error: ScheduleError) -> SetupError {
    SetupError::new(FILE_KEY, error.message())
}

/// Names each secret that a match's options fix, such as "Deck in Indian Poker".
fn secrets(scheduled: &ScheduledGame, games: &Catalogue) -> Vec<Message> {
    scheduled
        .secrets(games)
        .into_iter()
        .map(|spec| message!("secret-in-game", option = spec.title.clone(), game = scheduled.name(games)))
        .collect()
}
