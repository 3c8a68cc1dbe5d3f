//! A season is a game made of games: a [`Match`] that runs one match after another.
//!
//! Each episode is a Main Match, a ceremony that picks two players, and their death match.

mod ceremony;
mod plan;
mod run;
mod stage;

use std::sync::Arc;

use garnet_core::{Catalogue, Entry, Listing, Match, Setup, SetupError, Stakes, VariantListing};

use self::plan::Plan;
pub use self::plan::PlanError;

/// A season that can be listed in a catalogue beside the games.
pub struct Season {
    listing: Listing,
    plan: Arc<Plan>,
    games: Catalogue,
}

impl Season {
    /// Reads a season's TOML file, and checks that `games` can play each episode with its cast.
    pub fn read(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        let plan = Plan::read(toml, games)?;
        let listing = Listing {
            id: plan.id.clone(),
            name: plan.name.clone(),
            summary: plan.summary(),
            revision: 1,
            stakes: Stakes::Season,
            minutes: plan.minutes(games),
            on_your_honour: false,
            variants: vec![VariantListing::plain(plan.seats, plan.garnets)],
            moves: ceremony::VERBS,
            facts: &[],
            page: format!(
                "# {}\n\n- {}\n\n{}",
                plan.name,
                plan.summary().join("\n- "),
                include_str!("rules.md")
            ),
        };
        Ok(Self { listing, plan: Arc::new(plan), games: games.clone() })
    }
}

impl Entry for Season {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        let cast = setup.cast(self.listing.variant(setup)?)?;
        Ok(Box::new(run::Run::new(self.plan.clone(), self.games.clone(), setup.clone(), cast)?))
    }
}
