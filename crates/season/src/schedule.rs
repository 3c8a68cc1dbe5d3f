//! A season's schedule, as its data file holds it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use garnet_core::options::{Control, OptionSpec};
use garnet_core::schema::JsonSchema;
use garnet_core::{Message, Part, Seat, Setup, SetupError, Tempo, VariantListing, stand_in_names};
use garnet_match::{Catalogue, Listing};
use serde::{Deserialize, Serialize};

use crate::host_game::HostGameText;
use crate::ids::PICKER;
use crate::start_error::StartError;

/// How many players a season can have.
pub(crate) const SEATS: RangeInclusive<usize> = 3..=16;

/// How long the briefings, recaps and ceremony of one episode take.
const MINUTES_BETWEEN: u32 = 3;
/// The longest value of an option that a briefing shows, in bytes.
const LONGEST_SHOWN: usize = 60;

// The errors about a season's file name the types below. `expecting` keeps their Rust names out of that wording.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Plan")]
#[schemars(rename = "Plan")]
pub(crate) struct Schedule {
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
    pub(crate) rules: BTreeMap<String, OptionValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picker: Option<PickerPool>,
    pub(crate) episodes: Vec<ScheduledEpisode>,
    #[serde(rename = "final", default, skip_serializing_if = "Option::is_none")]
    pub(crate) finale: Option<ScheduledFinal>,
    /// The host's own games, by id.
    #[serde(default, rename = "own", skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) host_games: BTreeMap<String, HostGameText>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// An option's value.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "An option is a whole number, true, false, or text in quotation marks")]
#[schemars(rename = "Setting")]
pub enum OptionValue {
    Number(i64),
    Switch(bool),
    Text(String),
}

impl OptionValue {
    /// The value as a script's header would have it.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Switch(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
            Self::Text(text) => text.clone(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Episode")]
#[schemars(rename = "PlannedEpisode")]
pub(crate) struct ScheduledEpisode {
    pub(crate) main: ScheduledGame,
    pub(crate) death: ScheduledGame,
    /// What each player gets in a season that starts here. Without it, none can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) garnets: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Final")]
#[schemars(rename = "Final")]
pub(crate) struct ScheduledFinal {
    /// Garnets added to the prize.
    #[serde(default)]
    pub(crate) bonus: u32,
    pub(crate) games: Vec<ScheduledGame>,
}

/// The picker's pool.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Roster")]
#[schemars(rename = "Roster")]
pub(crate) struct PickerPool {
    /// How many of its games can be played twice.
    #[serde(default)]
    pub(crate) replays: u8,
    pub(crate) games: Vec<ScheduledGame>,
}

/// One match of an episode.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "struct Fixture")]
#[schemars(rename = "Fixture")]
pub(crate) struct ScheduledGame {
    pub(crate) game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) options: BTreeMap<String, OptionValue>,
    /// More options, for the tempo `evening`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) evening: BTreeMap<String, OptionValue>,
    /// More options, for the tempo `daily`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) daily: BTreeMap<String, OptionValue>,
    /// How long it takes with these options, in place of the game's own estimate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) minutes: Option<u32>,
}

/// The names that seats have when a game is started only to see whether it can be.
#[derive(Clone, Copy)]
pub(crate) enum TrialNames {
    /// Names that no option would use, for a schedule that must suit any cast.
    Placeholders,
    /// Onyx, Jade and the rest, whom the schedule's options can then name.
    StandIns,
}

impl TrialNames {
    pub(crate) fn take(self, count: usize) -> Vec<String> {
        match self {
            Self::Placeholders => (0..count).map(|at| format!("?{at}")).collect(),
            Self::StandIns => stand_in_names(count, &[]),
        }
    }
}

impl ScheduledGame {
    /// Whether its players are still to choose the game.
    pub(crate) fn is_picked(&self) -> bool {
        self.game == PICKER
    }

    pub(crate) fn is_on_your_honour(&self, games: &Catalogue) -> bool {
        games.find(&self.game).is_ok_and(|game| game.listing().on_your_honour)
    }

    /// The tempos for which it has options of their own.
    pub(crate) fn tempo_options(&self) -> impl Iterator<Item = (Tempo, &BTreeMap<String, OptionValue>)> {
        [(Tempo::Evening, &self.evening), (Tempo::Daily, &self.daily)]
            .into_iter()
            .filter(|(_, options)| !options.is_empty())
    }

    /// The set-up, without its seats.
    pub(crate) fn setup(&self, tempo: Tempo) -> Setup {
        let mut options = self.options.clone();
        for (own_tempo, more) in self.tempo_options() {
            if own_tempo == tempo {
                options.extend(more.clone());
            }
        }
        Setup {
            game: self.game.clone(),
            variant: self.variant.clone(),
            options: options.into_iter().map(|(key, value)| (key, value.text())).collect(),
            ..Setup::default()
        }
    }

    /// The same match, with the options that shorten it for an evening in force at every tempo.
    pub(crate) fn shortened(&self) -> Self {
        let mut shortened = self.clone();
        shortened.options.append(&mut shortened.evening);
        shortened
    }

    /// The options that it sets and that fix a secret. A game that is still to be picked has none.
    pub(crate) fn secrets<'a>(&self, games: &'a Catalogue) -> Vec<&'a OptionSpec> {
        let Ok(variant) = self.variant(games) else { return vec![] };
        let secret_specs = variant.options.iter().filter(|spec| spec.control == Control::Secret);
        secret_specs.filter(|spec| self.sets(spec.key)).collect()
    }

    /// Whether it sets an option, at any tempo.
    fn sets(&self, key: &str) -> bool {
        self.options.contains_key(key) || self.tempo_options().any(|(_, options)| options.contains_key(key))
    }

    /// The options that a briefing shows.
    pub(crate) fn public_options(&self, tempo: Tempo, games: &Catalogue) -> BTreeMap<String, String> {
        let secrets = self.secrets(games);
        let mut options = self.setup(tempo).options;
        options
            .retain(|key, value| value.len() <= LONGEST_SHOWN && secrets.iter().all(|spec| spec.key != key));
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

    pub(crate) fn name(&self, games: &Catalogue) -> Message {
        games.find(&self.game).map_or_else(|_| Message::from(&self.game), |game| game.listing().name.clone())
    }

    /// How many seats the match has with this many competitors, if `others` more people can be its helpers.
    pub(crate) fn seats(
        &self,
        competitors: usize,
        others: usize,
        games: &Catalogue,
    ) -> Result<usize, SetupError> {
        let variant = self.variant(games)?;
        let role = variant.roles[0];
        let helpers = variant.fewest_seats() - role.fewest;
        role.admit(competitors).map_err(|cause| SetupError::new("seats", cause))?;
        if others < helpers {
            return Err(StartError::TooFewHelpers { needed: helpers, available: others }.into());
        }
        Ok(competitors + others.min(variant.usual_seats() - role.usual))
    }

    /// Checks that the match starts, with the options of each tempo.
    pub(crate) fn check_start(
        &self,
        competitors: usize,
        others: usize,
        games: &Catalogue,
        names: TrialNames,
    ) -> Result<(), SetupError> {
        let seats = names.take(self.seats(competitors, others, games)?);
        games.start(&Setup { seats: seats.clone(), ..self.setup(Tempo::Show) })?;
        for (tempo, _) in self.tempo_options() {
            games.start(&Setup { seats: seats.clone(), ..self.setup(tempo) })?;
        }
        Ok(())
    }
}

impl Schedule {
    /// A final for two, and nothing else.
    pub(crate) fn series(listing: &Listing, pool: &PickerPool, wins: u8) -> Self {
        let games = vec![
            ScheduledGame { game: PICKER.to_owned(), ..ScheduledGame::default() };
            2 * usize::from(wins) - 1
        ];
        Self {
            id: listing.id.clone(),
            name: listing.name.to_string(),
            seats: 2,
            garnets: 0,
            tempo: None,
            rules: BTreeMap::new(),
            host_games: BTreeMap::new(),
            skipped: 0,
            token_until: 0,
            picker: Some(pool.clone()),
            episodes: vec![],
            finale: Some(ScheduledFinal { bonus: 0, games }),
        }
    }

    pub(crate) fn is_series(&self) -> bool {
        self.episodes.is_empty()
    }

    /// The catalogue with the host's own games. They come first, so that no game of a later release can take their ids.
    pub(crate) fn with_host_games(&self, games: &Catalogue) -> Catalogue {
        let mut games = games.clone();
        for (id, text) in &self.host_games {
            games = games.with_first(text.catalogue_entry(id));
        }
        games
    }

    /// The garnets that the final adds to the prize.
    pub(crate) fn bonus(&self) -> u32 {
        self.finale.as_ref().map_or(0, |finale| finale.bonus)
    }

    /// Whether the eliminated give items before the final. They cannot if its games are still to be picked.
    pub(crate) fn has_items(&self) -> bool {
        self.final_games().first().is_some_and(|game| !game.is_picked())
    }

    /// The picker's games.
    pub(crate) fn pool(&self) -> &[ScheduledGame] {
        self.picker.as_ref().map_or(&[], |pool| &pool.games)
    }

    /// The games that a duel could turn out to be.
    fn candidates<'a>(&'a self, duel: &'a ScheduledGame) -> &'a [ScheduledGame] {
        if duel.is_picked() { self.pool() } else { std::slice::from_ref(duel) }
    }

    /// The episodes, from 0, at which a season can start.
    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.episodes.len()).filter(|&at| at == 0 || self.episodes[at].garnets.is_some())
    }

    /// The same schedule without its first episodes.
    pub(crate) fn starting_at(&self, start: usize) -> Self {
        let episodes = self.episodes[start..].to_vec();
        let garnets = self.episodes[start].garnets.unwrap_or(self.garnets);
        Self { seats: self.seats - start, episodes, garnets, skipped: self.skipped + start, ..self.clone() }
    }

    /// Whether the hidden token is in play in an episode, which counts from 0 at this schedule's first.
    pub(crate) fn has_token_in(&self, episode: usize) -> bool {
        self.skipped + episode < self.token_until && episode < self.episodes.len()
    }

    pub(crate) fn final_games(&self) -> &[ScheduledGame] {
        self.finale.as_ref().map_or(&[], |finale| &finale.games)
    }

    pub(crate) fn scheduled_games(&self) -> impl Iterator<Item = &ScheduledGame> {
        self.episodes.iter().flat_map(|episode| [&episode.main, &episode.death]).chain(self.final_games())
    }

    /// The most guests that any match has a place for.
    pub(crate) fn most_guests(&self, games: &Catalogue) -> usize {
        let roles = self
            .scheduled_games()
            .chain(self.pool())
            .filter_map(|scheduled| scheduled.variant(games).ok())
            .flat_map(|variant| &variant.roles);
        let most = roles.filter(|role| role.part == Part::Guest).map(|role| role.usual).max();
        most.unwrap_or(0).min(Seat::LIMIT - self.seats)
    }

    /// How long it takes people at the brisk tempo, by each game's own estimate.
    pub(crate) fn minutes(&self, games: &Catalogue) -> u32 {
        let mean = |candidates: &[ScheduledGame]| {
            candidates.iter().map(|scheduled| scheduled.minutes(games)).sum::<u32>()
                / candidates.len().max(1) as u32
        };
        self.scheduled_games().map(|scheduled| mean(self.candidates(scheduled))).sum::<u32>()
            + MINUTES_BETWEEN * self.episodes.len() as u32
    }
}
