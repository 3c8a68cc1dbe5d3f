//! A season's schedule, as its data file holds it.

use std::collections::BTreeMap;

use garnet_core::options::Control;
use garnet_core::{Part, Seat, Setup, SetupError, Tempo, VariantListing, stand_in_names};
use garnet_match::{Catalogue, Listing};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::casting::PICKER;
use crate::own::Invention;

/// The briefings, recaps and ceremony of one episode.
const MINUTES_BETWEEN: u32 = 3;
/// Of an option in a briefing, in bytes.
const LONGEST_SHOWN: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) seats: usize,
    /// What each player starts with.
    pub(crate) garnets: u32,
    /// What a room for it starts with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tempo: Option<Tempo>,
    /// How many episodes came before the first of these, in a season that starts late.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) skipped: usize,
    /// The last episode in which a hidden token can be played. Without it, there is none.
    #[serde(default, rename = "token-until", skip_serializing_if = "is_zero")]
    pub(crate) token_until: usize,
    /// Defaults for the season's own switches.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) rules: BTreeMap<String, Setting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picker: Option<Roster>,
    pub(crate) episodes: Vec<Episode>,
    #[serde(rename = "final", default, skip_serializing_if = "Option::is_none")]
    pub(crate) finale: Option<Final>,
    /// The host's own games, by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) own: BTreeMap<String, Invention>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// An option's value.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "An option is a whole number, true, false, or text in quotation marks")]
pub enum Setting {
    Number(i64),
    Switch(bool),
    Text(String),
}

impl Setting {
    /// As a script's header would have it.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Switch(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
            Self::Text(text) => text.clone(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PlannedEpisode")]
pub(crate) struct Episode {
    pub(crate) main: Fixture,
    pub(crate) death: Fixture,
    /// What each player gets in a season that starts here. Without it, none can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) garnets: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Final {
    /// Garnets added to the prize.
    #[serde(default)]
    pub(crate) bonus: u32,
    pub(crate) games: Vec<Fixture>,
}

/// The picker's pool.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roster {
    /// How many of its games can be played twice.
    #[serde(default)]
    pub(crate) replays: u8,
    pub(crate) games: Vec<Fixture>,
}

/// One match of an episode.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fixture {
    pub(crate) game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) options: BTreeMap<String, Setting>,
    /// More options, for the tempo `evening`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) evening: BTreeMap<String, Setting>,
    /// More options, for the tempo `daily`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) daily: BTreeMap<String, Setting>,
    /// How long it takes with these options, in place of the game's own estimate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) minutes: Option<u32>,
}

/// Whom a schedule must suit.
#[derive(Clone, Copy)]
pub(crate) enum Casting {
    Anyone,
    /// Onyx, Jade and the rest, whom its options can then name.
    StandIns,
}

impl Fixture {
    /// Whether its players are still to choose the game.
    pub(crate) fn is_picked(&self) -> bool {
        self.game == PICKER
    }

    pub(crate) fn is_on_your_honour(&self, games: &Catalogue) -> bool {
        games.find(&self.game).is_ok_and(|game| game.listing().on_your_honour)
    }

    /// The tempos for which it has options of their own.
    pub(crate) fn paced(&self) -> impl Iterator<Item = (Tempo, &BTreeMap<String, Setting>)> {
        [(Tempo::Evening, &self.evening), (Tempo::Daily, &self.daily)]
            .into_iter()
            .filter(|(_, options)| !options.is_empty())
    }

    /// The set-up, without its seats.
    pub(crate) fn setup(&self, tempo: Tempo) -> Setup {
        let paced = self.paced().filter(|&(own, _)| own == tempo).flat_map(|(_, options)| options);
        Setup {
            game: self.game.clone(),
            variant: self.variant.clone(),
            options: self
                .options
                .iter()
                .chain(paced)
                .map(|(key, value)| (key.clone(), value.text()))
                .collect(),
            ..Setup::default()
        }
    }

    /// Those of its options that fix a secret.
    pub(crate) fn secrets(&self, games: &Catalogue) -> Vec<&'static str> {
        let specs = self.variant(games).into_iter().flat_map(|variant| &variant.options);
        let keys = specs.filter(|spec| spec.control == Control::Secret).map(|spec| spec.key);
        keys.filter(|&key| {
            self.options.contains_key(key) || self.paced().any(|(_, options)| options.contains_key(key))
        })
        .collect()
    }

    pub(crate) fn public_options(&self, tempo: Tempo, games: &Catalogue) -> BTreeMap<String, String> {
        let (mut options, secrets) = (self.setup(tempo).options, self.secrets(games));
        options.retain(|key, value| value.len() <= LONGEST_SHOWN && !secrets.contains(&key.as_str()));
        options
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
        casting: Casting,
    ) -> Result<(), SetupError> {
        let size = self.seats(competitors, others, games)?;
        let seats = match casting {
            Casting::StandIns => stand_in_names(size, &[]),
            Casting::Anyone => (0..size).map(|at| format!("?{at}")).collect(),
        };
        let tempos = [Tempo::Show].into_iter().chain(self.paced().map(|(tempo, _)| tempo));
        tempos
            .map(|tempo| Setup { seats: seats.clone(), ..self.setup(tempo) })
            .try_for_each(|setup| games.start(&setup).map(drop))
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
            tempo: None,
            rules: BTreeMap::new(),
            own: BTreeMap::new(),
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

    pub(crate) fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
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
