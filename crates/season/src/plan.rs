//! A season's data file.

use std::collections::BTreeMap;

use garnet_core::{Catalogue, Setup, SetupError, stand_in_names};
use serde::Deserialize;
use thiserror::Error;

/// Why a season's file cannot be played.
#[derive(Debug, Error)]
pub enum PlanError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("A season of {episodes} episodes needs at least {} seats, and at least one episode.", episodes + 2)]
    Length { episodes: usize },
    #[error("Episode {episode}: {source}")]
    Episode { episode: usize, source: SetupError },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) seats: usize,
    /// What each player starts with.
    pub(crate) garnets: u32,
    pub(crate) episodes: Vec<Episode>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Episode {
    pub(crate) main: Fixture,
    pub(crate) death: Fixture,
}

/// One match of an episode.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fixture {
    game: String,
    variant: Option<String>,
    #[serde(default)]
    options: BTreeMap<String, toml::Value>,
}

impl Fixture {
    /// The set-up, without its seats.
    pub(crate) fn setup(&self) -> Setup {
        let text = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Setup {
            game: self.game.clone(),
            variant: self.variant.clone(),
            options: self.options.iter().map(|(key, value)| (key.clone(), text(value))).collect(),
            ..Setup::default()
        }
    }

    /// How many seats beside the two competitors the match can give to players who are not in it.
    pub(crate) fn helpers(&self, games: &Catalogue) -> Result<usize, SetupError> {
        let variant = games.find(&self.game)?.listing().variant(&self.setup())?;
        Ok(variant.roles[1..].iter().map(|role| role.most).sum())
    }
}

impl Plan {
    pub(crate) fn read(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        let plan: Self = toml::from_str(toml)?;
        let episodes = plan.episodes.len();
        if episodes == 0 || plan.seats < episodes + 2 {
            return Err(PlanError::Length { episodes });
        }
        for (at, Episode { main, death }) in plan.episodes.iter().enumerate() {
            let cast = (plan.seats - at).min(garnet_core::Seat::LIMIT + 1);
            let try_out = |fixture: &Fixture, seats| {
                games.start(&Setup { seats: stand_in_names(seats, &[]), ..fixture.setup() }).map(drop)
            };
            try_out(main, cast)
                .and_then(|()| try_out(death, cast.min(2 + death.helpers(games)?)))
                .map_err(|source| PlanError::Episode { episode: at + 1, source })?;
        }
        Ok(plan)
    }

    pub(crate) fn summary(&self) -> Vec<String> {
        vec![
            format!(
                "{} players face {}.",
                self.seats,
                garnet_core::words::count(self.episodes.len(), "episode")
            ),
            "Win the Main Match to be safe. Lose it and you play a death match.".to_owned(),
            "One player leaves each episode. Those who are left at the end win.".to_owned(),
        ]
    }

    pub(crate) fn minutes(&self, games: &Catalogue) -> u32 {
        let fixtures = self.episodes.iter().flat_map(|episode| [&episode.main, &episode.death]);
        fixtures.filter_map(|fixture| games.find(&fixture.game).ok()).map(|game| game.listing().minutes).sum()
    }
}
