//! A season as an entry in the catalogue: where its schedule comes from, and how it starts and resumes.

use garnet_contest::Contest;
use garnet_core::prelude::*;
use garnet_core::{Balances, GameEvent, Setup};
use garnet_match::{Catalogue, CatalogueEntry, CheckedEntry, Listing};
use serde_json::Value;

use crate::checkpoint::SeasonCheckpoint;
use crate::contest::SeasonContest;
use crate::draw_pool::{DrawPool, DrawnLength};
use crate::faults::ScheduleError;
use crate::options::Options;
use crate::picker::PlayCounts;
use crate::progress::SeasonProgress;
use crate::schedule::{PickerPool, Schedule, ScheduledGame, TrialNames};
use crate::start_error::StartError;
use crate::state::SeasonState;
use crate::token::ImmunityToken;
use crate::{ceremony, file, host_game, interval, items, listings, picker};

pub(crate) enum ScheduleSource {
    Fixed(Box<Schedule>),
    /// A schedule is drawn from these games for each cast.
    Drawn(DrawPool),
    /// Two players, and nothing but a final of picked games. The variant says which pool they pick from.
    Series {
        all: PickerPool,
        fan: PickerPool,
    },
}

/// A season that can be listed in a catalogue beside the games.
pub struct Season {
    pub(crate) listing: Listing,
    source: ScheduleSource,
    pub(crate) games: Catalogue,
}

impl Season {
    /// Reads a season's TOML file, and checks that `games` can play each episode with its cast.
    pub fn read(toml: &str, games: &Catalogue) -> Result<Self, ScheduleError> {
        let schedule = file::read_playable(toml, games, TrialNames::StandIns)?;
        Ok(Self::with_schedule(schedule, games))
    }

    /// Reads a TOML file of games from which a schedule is drawn for any cast and any length.
    pub fn read_pool(toml: &str, games: &Catalogue) -> Result<Self, ScheduleError> {
        let pool: DrawPool = toml::from_str(toml)?;
        pool.check(games)?;
        Ok(Self::new(ScheduleSource::Drawn(pool), games))
    }

    pub(crate) fn with_schedule(schedule: Schedule, games: &Catalogue) -> Self {
        let games = schedule.with_host_games(games);
        Self::new(ScheduleSource::Fixed(Box::new(schedule)), &games)
    }

    pub(crate) fn new(source: ScheduleSource, games: &Catalogue) -> Self {
        let mut listing = match &source {
            ScheduleSource::Fixed(schedule) => listings::fixed(schedule, games),
            ScheduleSource::Drawn(pool) => listings::drawn(pool),
            ScheduleSource::Series { all, fan } => listings::series(all, fan, games),
        };
        listing.revision = listing.revision.max(games.revision());
        Self { listing, source, games: games.clone() }
    }

    /// The set-up's options, with the schedule's house rules as their defaults.
    fn options(&self, setup: &Setup, cast: &Cast) -> Result<Options, SetupError> {
        let mut setup = setup.clone();
        if let ScheduleSource::Fixed(schedule) = &self.source {
            for (key, value) in &schedule.rules {
                setup.options.entry(key.clone()).or_insert_with(|| value.text());
            }
        }
        setup.read(cast)
    }

    /// Whether the options let a game be drawn or picked.
    fn allows(&self, scheduled: &ScheduledGame, options: &Options) -> bool {
        options.honour_games || !scheduled.is_on_your_honour(&self.games)
    }

    fn schedule_for(&self, setup: &Setup, cast: &Cast, options: &Options) -> Result<Schedule, SetupError> {
        match &self.source {
            ScheduleSource::Fixed(schedule) => {
                let skipped = schedule.seats - cast.competitors().len();
                Ok(schedule.starting_at(skipped))
            }
            ScheduleSource::Drawn(pool) => {
                let pool = pool.keeping(|scheduled| self.allows(scheduled, options));
                let mut chance = Chance::new(setup.seed.derive("schedule"));
                let drawn = match DrawnLength::of_variant(&self.listing.variant(setup)?.id) {
                    DrawnLength::Asked => pool.draw(cast.size(), options.minutes, &self.games, &mut chance),
                    DrawnLength::Whole => pool.draw(cast.size(), u32::MAX, &self.games, &mut chance),
                    DrawnLength::Short => pool.draw_short(&self.games, &mut chance),
                };
                Ok(drawn.ok_or(StartError::NoGamesFit)?)
            }
            ScheduleSource::Series { all, fan } => {
                let is_fan = self.listing.variant(setup)?.id == Variant::FAN.id;
                let pool = if is_fan { fan } else { all };
                Ok(Schedule::series(&self.listing, pool, options.wins))
            }
        }
    }
}

fn hide_token(setup: &Setup, cast: &Cast, options: &Options) -> ImmunityToken {
    let mut chance = Chance::new(setup.seed.derive("token"));
    // The place is drawn even when it is not used, because stored seasons' clues follow from the draws after it.
    let drawn = chance.among(Set::all());
    let place = if options.real_token { None } else { options.hiding_place.or(drawn) };
    ImmunityToken::hide(place, cast.size(), &mut chance)
}

impl CatalogueEntry for Season {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        // Nobody is seated yet, so options that cannot be read are left for `start` to refuse.
        let needs_host = self.options(setup, &Cast::default()).is_ok_and(|options| options.real_token);
        Ok(CheckedEntry { needs_host, ..CheckedEntry::default() })
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError> {
        let cast = setup.cast(self.listing.variant(setup)?)?;
        let options = self.options(setup, &cast)?;
        let schedule = self.schedule_for(setup, &cast, &options)?;

        let is_allowed = |scheduled: &ScheduledGame| self.allows(scheduled, &options);
        if schedule.picker.is_some() && !schedule.pool().iter().any(is_allowed) {
            return Err(StartError::OnlyHonourGames.into());
        }
        let play_counts = PlayCounts::unplayed(schedule.pool().iter().map(is_allowed));
        let token = schedule.has_token_in(0).then(|| hide_token(setup, &cast, &options));
        let progress =
            SeasonProgress::new(schedule, cast.size(), options.destroy_garnets, token, play_counts);
        let garnets = Balances::new(&cast.members().map(|_, member| member.garnets));
        let state = SeasonState::new(&self.games, setup, cast, progress, garnets);
        Ok(Box::new(SeasonContest::new(state)?))
    }

    fn resume(&self, setup: &Setup, stored: &Value) -> Result<Box<dyn Contest>, SetupError> {
        let cast = setup.cast(self.listing.variant(setup)?)?;
        let checkpoint = SeasonCheckpoint::read(stored)?;
        let garnets = checkpoint.garnets();
        let SeasonCheckpoint { progress, step, offset, recap, .. } = checkpoint;
        let state = SeasonState::new(&self.games, setup, cast, progress, garnets);
        Ok(Box::new(SeasonContest::at(state, step, offset, recap)?))
    }

    fn event_types(&self) -> Vec<&'static str> {
        [
            interval::Event::types(),
            ceremony::Event::types(),
            picker::Event::types(),
            items::Event::types(),
            host_game::Event::types(),
        ]
        .concat()
    }

    fn verbs(&self) -> Vec<&'static Verb> {
        let own = self.listing.moves.iter().chain(interval::Fact::VERBS).chain(host_game::Move::VERBS);
        own.chain(self.games.entries().flat_map(CatalogueEntry::verbs)).collect()
    }
}
