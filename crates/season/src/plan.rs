//! A season's schedule, as its data file holds it.

use std::collections::BTreeMap;

use garnet_core::notation::Atom;
use garnet_core::{Catalogue, Listing, Part, Seat, Setup, SetupError, Tempo, VariantListing, stand_in_names};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::casting::PICKER;
use crate::picker::Number;

/// The briefings, recaps and ceremony of one episode.
const MINUTES_BETWEEN: u32 = 3;

/// Why a season's file cannot be played.
#[derive(Debug, Error)]
pub enum PlanError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("A season of {episodes} episodes needs at least {} seats, and at least one episode.", episodes + 2)]
    Length { episodes: usize },
    #[error("A final has one game or three, and needs episodes that leave two players.")]
    Final,
    #[error(
        "A game called \"picker\" needs a [picker] of 1 to {} games. In a final, all are picked or none is.",
        Number::HIGH
    )]
    Picker,
    #[error("Episode {episode}: {source}")]
    Episode { episode: usize, source: SetupError },
    #[error(transparent)]
    Game(#[from] SetupError),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) seats: usize,
    /// What each player starts with.
    pub(crate) garnets: u32,
    /// How many episodes came before the first of these, in a season that starts late.
    #[serde(default)]
    pub(crate) skipped: usize,
    /// The last episode in which a hidden token can be played. Without it, there is none.
    #[serde(default, rename = "token-until")]
    pub(crate) token_until: usize,
    #[serde(default)]
    pub(crate) picker: Option<Roster>,
    pub(crate) episodes: Vec<Episode>,
    #[serde(rename = "final")]
    pub(crate) finale: Option<Final>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Episode {
    pub(crate) main: Fixture,
    pub(crate) death: Fixture,
    /// What each player gets in a season that starts here. Without it, none can.
    #[serde(default)]
    pub(crate) garnets: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Final {
    /// Garnets added to the prize.
    #[serde(default)]
    pub(crate) bonus: u32,
    pub(crate) games: Vec<Fixture>,
}

/// The picker's pool.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roster {
    /// How many of its games can be played twice.
    #[serde(default)]
    pub(crate) replays: u8,
    pub(crate) games: Vec<Fixture>,
}

/// One match of an episode.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fixture {
    pub(crate) game: String,
    variant: Option<String>,
    #[serde(default)]
    options: BTreeMap<String, toml::Value>,
    /// More options, for the tempo `evening`.
    #[serde(default)]
    evening: BTreeMap<String, toml::Value>,
    /// How long it takes with these options, in place of the game's own estimate.
    #[serde(default)]
    minutes: Option<u32>,
}

impl Fixture {
    /// Whether its players are still to choose the game.
    pub(crate) fn is_picked(&self) -> bool {
        self.game == PICKER
    }

    pub(crate) fn is_on_your_honour(&self, games: &Catalogue) -> bool {
        games.find(&self.game).is_ok_and(|game| game.listing().on_your_honour)
    }

    /// The set-up, without its seats.
    pub(crate) fn setup(&self, tempo: Tempo) -> Setup {
        let evening = self.evening.iter().filter(|_| tempo == Tempo::Evening);
        let text = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Setup {
            game: self.game.clone(),
            variant: self.variant.clone(),
            options: self
                .options
                .iter()
                .chain(evening)
                .map(|(key, value)| (key.clone(), text(value)))
                .collect(),
            ..Setup::default()
        }
    }

    pub(crate) fn variant<'a>(&self, games: &'a Catalogue) -> Result<&'a VariantListing, SetupError> {
        games
            .find(&self.game)?
            .listing()
            .variant(&Setup { variant: self.variant.clone(), ..Setup::default() })
    }

    pub(crate) fn minutes(&self, games: &Catalogue) -> u32 {
        self.minutes.unwrap_or_else(|| games.find(&self.game).map_or(0, |game| game.listing().minutes))
    }

    pub(crate) fn name(&self, games: &Catalogue) -> String {
        games.find(&self.game).map_or(&self.game, |game| &game.listing().name).clone()
    }

    /// Its seats with this many competitors, if it can find enough helpers among `others`.
    pub(crate) fn seats(
        &self,
        competitors: usize,
        others: usize,
        games: &Catalogue,
    ) -> Result<usize, SetupError> {
        let variant = self.variant(games)?;
        let (role, helpers) = (variant.roles[0], variant.fewest_seats() - variant.roles[0].fewest);
        role.admit(competitors).map_err(|cause| SetupError::new("seats", cause))?;
        if others < helpers {
            return Err(SetupError::new(
                "seats",
                format!("This game needs {helpers} helpers, and there are {others}."),
            ));
        }
        Ok(competitors + others.min(variant.usual_seats() - role.usual))
    }

    /// Checks that it starts, options and all.
    pub(crate) fn try_out(
        &self,
        competitors: usize,
        others: usize,
        games: &Catalogue,
    ) -> Result<(), SetupError> {
        let seats = stand_in_names(self.seats(competitors, others, games)?, &[]);
        games.start(&Setup { seats, ..self.setup(Tempo::Evening) }).map(drop)
    }
}

impl Plan {
    /// A final for two, and nothing else.
    pub(crate) fn series(listing: &Listing, roster: &Roster, wins: u8) -> Self {
        let games =
            vec![Fixture { game: PICKER.to_owned(), ..Fixture::default() }; 2 * usize::from(wins) - 1];
        Self {
            id: listing.id.clone(),
            name: listing.name.clone(),
            seats: 2,
            garnets: 0,
            skipped: 0,
            token_until: 0,
            picker: Some(roster.clone()),
            episodes: vec![],
            finale: Some(Final { bonus: 0, games }),
        }
    }

    pub(crate) fn is_series(&self) -> bool {
        self.episodes.is_empty()
    }

    pub(crate) fn has_items(&self) -> bool {
        self.final_games().first().is_some_and(|game| !game.is_picked())
    }

    pub(crate) fn pool(&self) -> &[Fixture] {
        self.picker.as_ref().map_or(&[], |roster| &roster.games)
    }

    /// The games that a duel could turn out to be.
    fn candidates<'a>(&'a self, duel: &'a Fixture) -> &'a [Fixture] {
        if duel.is_picked() { self.pool() } else { std::slice::from_ref(duel) }
    }

    pub(crate) fn check(&self, games: &Catalogue) -> Result<(), PlanError> {
        let episodes = self.episodes.len();
        if episodes == 0 || self.seats < episodes + 2 {
            return Err(PlanError::Length { episodes });
        }
        if self
            .finale
            .as_ref()
            .is_some_and(|finale| self.seats != episodes + 2 || ![1, 3].contains(&finale.games.len()))
        {
            return Err(PlanError::Final);
        }
        let lacks_pool = self.fixtures().any(Fixture::is_picked)
            && !(1..=Number::HIGH as usize).contains(&self.pool().len());
        if lacks_pool || self.final_games().iter().any(|game| game.is_picked() == self.has_items()) {
            return Err(PlanError::Picker);
        }
        let blame = |at: usize| move |source| PlanError::Episode { episode: at + 1, source };
        let try_duel =
            |duel| self.candidates(duel).iter().try_for_each(|game| game.try_out(2, self.seats - 2, games));
        for (at, Episode { main, death, .. }) in self.episodes.iter().enumerate() {
            main.try_out(self.seats - at, at, games).and_then(|()| try_duel(death)).map_err(blame(at))?;
        }
        self.final_games().iter().try_for_each(try_duel).map_err(blame(episodes))
    }

    /// The episodes, from 0, at which a season can start.
    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.episodes.len()).filter(|&at| at == 0 || self.episodes[at].garnets.is_some())
    }

    /// The same schedule without its first episodes.
    pub(crate) fn starting_at(&self, start: usize) -> Self {
        let (episodes, garnets) =
            (self.episodes[start..].to_vec(), self.episodes[start].garnets.unwrap_or(self.garnets));
        Self { seats: self.seats - start, episodes, garnets, skipped: self.skipped + start, ..self.clone() }
    }

    /// `episode` counts from this schedule's first, at 0.
    pub(crate) fn has_token_in(&self, episode: usize) -> bool {
        self.skipped + episode < self.token_until && episode < self.episodes.len()
    }

    pub(crate) fn final_games(&self) -> &[Fixture] {
        self.finale.as_ref().map_or(&[], |finale| &finale.games)
    }

    fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.episodes.iter().flat_map(|episode| [&episode.main, &episode.death]).chain(self.final_games())
    }

    /// The most guests that any match has a place for.
    pub(crate) fn most_guests(&self, games: &Catalogue) -> usize {
        let roles = self
            .fixtures()
            .chain(self.pool())
            .filter_map(|fixture| fixture.variant(games).ok())
            .flat_map(|variant| &variant.roles);
        let most = roles.filter(|role| role.part == Part::Guest).map(|role| role.usual).max();
        most.unwrap_or(0).min(Seat::LIMIT - self.seats)
    }

    /// How long it takes people at the brisk tempo, by each game's own estimate.
    pub(crate) fn minutes(&self, games: &Catalogue) -> u32 {
        let mean = |candidates: &[Fixture]| {
            candidates.iter().map(|fixture| fixture.minutes(games)).sum::<u32>()
                / candidates.len().max(1) as u32
        };
        self.fixtures().map(|fixture| mean(self.candidates(fixture))).sum::<u32>()
            + MINUTES_BETWEEN * self.episodes.len() as u32
    }
}
