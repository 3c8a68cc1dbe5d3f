//! The games and seasons that can be played, by id.

use std::sync::Arc;

use garnet_bots::GameDefinition;
use garnet_core::words::{self, Unknown};
use garnet_core::{Role, Setup, SetupError, message, stand_in_names};
use garnet_deals::Deals;
use serde::Deserialize;
use serde_json::Value;

use crate::entry::{CatalogueEntry, GameEntry};
use crate::listing::Listing;
use crate::running::{Match, MatchCheckpoint};

/// Games and seasons in the order in which they are shown.
#[derive(Clone, Default)]
pub struct Catalogue(Vec<Arc<dyn CatalogueEntry>>);

impl Catalogue {
    /// A catalogue of these games.
    pub fn of(games: impl IntoIterator<Item = GameDefinition>) -> Self {
        games.into_iter().fold(Self::default(), |catalogue, game| catalogue.with(GameEntry::from(game)))
    }

    pub fn with(mut self, entry: impl CatalogueEntry + 'static) -> Self {
        self.0.push(Arc::new(entry));
        self
    }

    /// Puts an entry ahead of any other with its id.
    pub fn with_first(mut self, entry: impl CatalogueEntry + 'static) -> Self {
        self.0.insert(0, Arc::new(entry));
        self
    }

    pub fn entries(&self) -> impl Iterator<Item = &dyn CatalogueEntry> {
        self.0.iter().map(Arc::as_ref)
    }

    /// The latest revision of any entry's rules.
    pub fn revision(&self) -> u32 {
        self.entries().map(|entry| entry.listing().revision).max().unwrap_or(1)
    }

    /// The entry with this id or name.
    pub fn find(&self, id: &str) -> Result<&dyn CatalogueEntry, SetupError> {
        if let Some(entry) = self.entries().find(|entry| entry.listing().id == id) {
            return Ok(entry);
        }
        let typed = words::fold(id);
        let is_it = |entry: &&dyn CatalogueEntry| {
            entry.listing().id == typed || entry.listing().names.iter().any(|name| words::fold(name) == typed)
        };
        self.entries().find(is_it).ok_or_else(|| {
            SetupError::new("game", Unknown::new("game", id, self.entries().map(|entry| &entry.listing().id)))
        })
    }

    /// Completes a set-up for a match away from any room. Stand-ins fill it up to `seats` seats, or else to the usual
    /// number. Competitors get their allowance, and the rules' revision is noted.
    ///
    /// It also gives the set-up's listing, followed by those of any games that it brings along.
    pub fn complete(
        &self,
        mut setup: Setup,
        seats: Option<usize>,
    ) -> Result<(Setup, Vec<Listing>), SetupError> {
        let entry = self.entry_for(&setup)?;
        setup.game.clone_from(&entry.listing().id);
        setup.revision.get_or_insert(entry.listing().revision);
        let mut listings = entry.prepare(&mut setup)?.listings;
        if listings.is_empty() {
            listings.push(entry.listing().clone());
        }
        let variant = listings[0].variant(&setup)?;
        let seats = seats.unwrap_or(variant.usual_seats());
        Role::share(&variant.roles, seats).map_err(|cause| SetupError::new("seats", cause))?;
        setup.seats.extend(stand_in_names(seats, &setup.seats));
        setup.seats.truncate(seats);
        Ok((setup.with_allowance(variant), listings))
    }

    /// A set-up's game, unless it began under later rules than these.
    pub fn entry_for(&self, setup: &Setup) -> Result<&dyn CatalogueEntry, SetupError> {
        let entry = self.find(&setup.game)?;
        let Listing { name, revision, .. } = entry.listing();
        if let Some(played) = setup.revision.filter(|played| played > revision) {
            let cause = message!("later-revision", played, game = name.clone(), revision = *revision);
            return Err(SetupError::new("revision", cause));
        }
        Ok(entry)
    }

    /// Starts a match.
    pub fn start(&self, setup: &Setup) -> Result<Match, SetupError> {
        let entry = self.entry_for(setup)?;
        let contest = entry.start(&Setup { game: entry.listing().id.clone(), ..setup.clone() })?;
        let deals = Deals::new(&*contest, setup);
        Ok(Match::new(contest, deals))
    }

    /// Goes on from a checkpoint of the match that [`Self::start`] began with this set-up.
    pub fn resume(&self, setup: &Setup, checkpoint: &Value) -> Result<Match, SetupError> {
        let checkpoint = MatchCheckpoint::deserialize(checkpoint).map_err(SetupError::checkpoint)?;
        let contest = self.entry_for(setup)?.resume(setup, &checkpoint.contest)?;
        let verbs: Vec<_> = self.entries().flat_map(CatalogueEntry::verbs).collect();
        let deals = Deals::resume(&*contest, setup, &checkpoint.deals, &verbs)?;
        Ok(Match::new(contest, deals))
    }
}
