//! A host's own season. Its set-up holds its whole file, so a room or a script needs nothing else.

use garnet_contest::Contest;
use garnet_core::{Setup, SetupError};
use garnet_match::{Catalogue, CatalogueEntry, CheckedEntry, Listing};
use serde_json::Value;

use crate::plan::{Casting, Fixture, Plan};
use crate::{PlanError, Season, file};

/// The id of every such season.
pub const CUSTOM: &str = "custom";
/// What it plays when it is given no file.
pub(crate) const STARTER: &str = include_str!("../seasons/custom.toml");

const NAME: &str = "Build a Season";
const KEY: &str = "plan";

pub(crate) struct Custom {
    listing: Listing,
    games: Catalogue,
}

impl Custom {
    pub(crate) fn new(games: Catalogue) -> Result<Self, PlanError> {
        let mut listing = Season::planned(toml::from_str(STARTER)?, &games).listing;
        listing.page = listing.page.replacen(&listing.name, NAME, 1);
        listing.name = NAME.to_owned();
        listing.summary[0] =
            "Choose the games and their order, set the house rules, and add games of your own.".to_owned();
        Ok(Self { listing, games })
    }

    fn text(setup: &Setup) -> &str {
        setup.options.get(KEY).map_or(STARTER, String::as_str)
    }

    fn plan(&self, setup: &Setup) -> Result<Plan, SetupError> {
        let plan = file::read_sound(Self::text(setup), &self.games, Casting::Anyone)
            .map_err(|faults| SetupError::new(KEY, faults.to_string()))?;
        Ok(Plan { id: CUSTOM.to_owned(), ..plan })
    }
}

impl CatalogueEntry for Custom {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        let plan = self.plan(setup)?;
        let line = serde_json::to_string(&plan).map_err(|error| SetupError::new(KEY, error.to_string()))?;
        setup.options.insert(KEY.to_owned(), line);
        let season = Season::planned(plan.clone(), &self.games);
        let (has_real_token, Season { listing, games, .. }) = (season.prepare(setup)?.needs_host, season);
        let fixtures = || plan.fixtures().chain(plan.pool());
        let own = plan.own.keys().filter_map(|id| Some(games.find(id).ok()?.listing().clone()));
        Ok(CheckedEntry {
            listings: [listing].into_iter().chain(own).collect(),
            secrets: fixtures().flat_map(|fixture| secrets(fixture, &games)).collect(),
            needs_host: has_real_token || fixtures().any(|fixture| plan.own.contains_key(&fixture.game)),
        })
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError> {
        Season::planned(self.plan(setup)?, &self.games).start(setup)
    }

    fn resume(&self, setup: &Setup, checkpoint: &Value) -> Result<Box<dyn Contest>, SetupError> {
        // The file was checked at the start. A later release's stricter checks must not stop a season in play.
        let (plan, _) = file::parse(Self::text(setup), &self.games)
            .map_err(|why| SetupError::new(KEY, why.to_string()))?;
        Season::planned(Plan { id: CUSTOM.to_owned(), ..plan }, &self.games).resume(setup, checkpoint)
    }

    fn event_types(&self) -> Vec<&'static str> {
        vec![]
    }
}

fn secrets(fixture: &Fixture, games: &Catalogue) -> Vec<String> {
    fixture.secrets(games).into_iter().map(|key| format!("{key} in {}", fixture.name(games))).collect()
}
