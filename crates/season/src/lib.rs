//! A season is a game made of games: a [`Contest`] that runs one match after another.
//!
//! Each episode is a Main Match, a ceremony that picks two players, and their death match. The last two players
//! meet in a final.

mod casting;
mod ceremony;
mod checkpoint;
mod custom;
mod days;
mod faults;
mod file;
mod flow;
mod handed;
mod interval;
mod items;
mod listings;
mod own;
mod picker;
mod plan;
mod pool;
mod review;
mod revise;
mod run;
mod show;
mod stage;
mod token;
pub mod typed_toml;

use garnet_contest::Contest;
use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::prelude::*;
use garnet_core::{Balances, Game, GameEvent, Setup};
use garnet_match::{Catalogue, CatalogueEntry, CheckedEntry, Listing};
use serde_json::Value;

use self::checkpoint::Checkpoint;
pub use self::custom::CUSTOM;
use self::custom::Custom;
pub use self::faults::Fault;
pub use self::file::PlanError;
use self::picker::Plays;
pub use self::plan::Setting;
use self::plan::{Casting, Fixture, Plan, Roster};
use self::pool::Pool;
pub use self::review::Review;
use self::run::Run;
use self::show::{Progress, Show};
use self::token::{Place, Token};

const AIRED: [&str; 2] = [include_str!("../seasons/season-1.toml"), include_str!("../seasons/season-2.toml")];
const FAN: &str = include_str!("../seasons/fan-season.toml");
/// It is not listed: the builder starts from it.
const SIX_WEEKS: &str = include_str!("../seasons/six-weeks.toml");
const SERIES: &str = include_str!("../seasons/best-of.toml");
const PARTY: &str = include_str!("../seasons/party.toml");

/// The games, followed by the seasons that come with them. The tests check those, so that no command has to.
pub fn with_seasons(games: Catalogue) -> Result<Catalogue, PlanError> {
    let mut catalogue = games.clone();
    for plan in AIRED {
        catalogue = catalogue.with(Season::new(Source::Fixed(toml::from_str(plan)?), &games));
    }
    let fan: Plan = toml::from_str(FAN)?;
    let shows = toml::from_str::<Roster>(SERIES)?.games;
    let series = fan
        .picker
        .clone()
        .map(|fan| Source::Series { all: Roster { games: [fan.games.clone(), shows].concat(), ..fan }, fan });
    for source in
        [Source::Fixed(Box::new(fan)), Source::Drawn(toml::from_str(PARTY)?)].into_iter().chain(series)
    {
        catalogue = catalogue.with(Season::new(source, &games));
    }
    Ok(catalogue.with(Custom::new(games)?))
}

/// A set-up with no seats, for a game's id or for the name of a season's `.toml` file, whose text `read` gives.
pub fn setup_for<E>(id: &str, read: impl FnOnce() -> Result<String, E>) -> Result<Setup, E> {
    let setup = |id: &str| Setup { game: id.to_owned(), ..Setup::default() };
    Ok(if id.to_lowercase().ends_with(".toml") { setup(CUSTOM).with("plan", read()?) } else { setup(id) })
}

/// The file of a season that comes with Garnet, if it has a fixed schedule.
pub fn shipped(id: &str) -> Option<&'static str> {
    let has_id = |file: &&str| toml::from_str::<Plan>(file).is_ok_and(|plan| plan.id == id);
    AIRED.into_iter().chain([FAN, SIX_WEEKS, custom::STARTER]).find(has_id)
}

#[options]
struct Options {
    /// How many minutes you have. The schedule is drawn to fit them, at the brisk tempo.
    #[read(number(180, 20..=600))]
    minutes: u32,
    /// A death match's loser's garnets leave the game, and do not go to the winner.
    #[read(switch(false))]
    destroy_garnets: bool,
    /// How many games you must win. Two is the best of three.
    #[read(number(2, 1..=6))]
    wins: u8,
    /// Include the games that notes or a solver would spoil.
    #[read(switch(true))]
    honour_games: bool,
    /// Which of the final's items the eliminated draw, latest out first. 1 is void, 2 copy and 3 order, and each game's own follow.
    #[read(fixed(|numbers| different(numbers.len())(numbers)))]
    draw: Vec<items::Number>,
    /// The host hides a real token, gives the clues, and records the find.
    #[read(switch(false))]
    real_token: bool,
    /// Where the token is, such as "safe in library".
    #[read(secret(Place::read))]
    hiding_place: Option<Place>,
    /// The season's file. A script has it on one line, as JSON.
    #[read(text(Control::Plan))]
    plan: Option<String>,
}

impl Options {
    fn only(applies: impl Fn(&str) -> bool) -> Vec<OptionSpec> {
        Self::specs().into_iter().filter(|spec| applies(spec.key)).collect()
    }
}

enum Source {
    Fixed(Box<Plan>),
    /// A schedule is drawn from it for each cast.
    Drawn(Pool),
    /// Two players, and nothing but a final of picked games.
    Series {
        all: Roster,
        fan: Roster,
    },
}

/// A season that can be listed in a catalogue beside the games.
pub struct Season {
    listing: Listing,
    source: Source,
    games: Catalogue,
}

impl Season {
    /// Reads a season's TOML file, and checks that `games` can play each episode with its cast.
    pub fn read(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        file::read_sound(toml, games, Casting::StandIns).map(|plan| Self::planned(plan, games))
    }

    fn planned(plan: Plan, games: &Catalogue) -> Self {
        let games = plan.with_own(games);
        Self::new(Source::Fixed(Box::new(plan)), &games)
    }

    /// Reads a TOML file of games from which a schedule is drawn for any cast and any length.
    pub fn read_pool(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        let pool: Pool = toml::from_str(toml)?;
        pool.check(games)?;
        Ok(Self::new(Source::Drawn(pool), games))
    }

    fn new(source: Source, games: &Catalogue) -> Self {
        let listing = match &source {
            Source::Fixed(plan) => listings::fixed(plan, games),
            Source::Drawn(pool) => listings::drawn(pool),
            Source::Series { all, fan } => listings::series(all, fan, games),
        };
        let listing = Listing { revision: listing.revision.max(games.revision()), ..listing };
        Self { listing, source, games: games.clone() }
    }

    fn with_house_rules(&self, setup: &Setup) -> Setup {
        let mut setup = setup.clone();
        if let Source::Fixed(plan) = &self.source {
            for (key, value) in &plan.rules {
                setup.options.entry(key.clone()).or_insert_with(|| value.text());
            }
        }
        setup
    }

    fn show(&self, setup: &Setup, cast: Cast, progress: Progress, garnets: Balances) -> Show {
        Show {
            games: self.games.clone(),
            setup: setup.clone(),
            cast,
            progress,
            garnets,
            reports: vec![],
            heading: String::new(),
        }
    }
}

impl CatalogueEntry for Season {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn prepare(&self, setup: &mut Setup) -> Result<CheckedEntry, SetupError> {
        let options = self.with_house_rules(setup).read::<Options>(&Cast::default());
        Ok(CheckedEntry {
            needs_host: options.is_ok_and(|options| options.real_token),
            ..CheckedEntry::default()
        })
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Contest>, SetupError> {
        let variant = self.listing.variant(setup)?;
        let cast = setup.cast(variant)?;
        let Options { destroy_garnets, minutes, wins, honour_games, real_token, hiding_place, .. } =
            self.with_house_rules(setup).read(&cast)?;
        let is_wanted = |fixture: &Fixture| honour_games || !fixture.is_on_your_honour(&self.games);
        let plan = match &self.source {
            Source::Series { fan, .. } if variant.id == Variant::FAN.id => {
                Plan::series(&self.listing, fan, wins)
            }
            Source::Series { all, .. } => Plan::series(&self.listing, all, wins),
            Source::Fixed(plan) => plan.starting_at(plan.seats - cast.competitors().len()),
            Source::Drawn(pool) => {
                let mut chance = Chance::new(setup.seed.derive("schedule"));
                pool.keeping(is_wanted).draw(cast.size(), minutes, &self.games, &mut chance).ok_or_else(
                    || SetupError::new("seats", "No games in this season fit that many players."),
                )?
            }
        };
        let has_games = plan.picker.is_none() || plan.pool().iter().any(is_wanted);
        SetupError::unless(has_games, "honour-games", "The picker has no other games.")?;
        let plays = Plays::none(plan.pool().iter().map(is_wanted));
        let mut chance = Chance::new(setup.seed.derive("token"));
        let place = hiding_place.or(chance.among(Set::all())).filter(|_| !real_token);
        let token = plan.has_token_in(0).then(|| Token::hide(place, cast.size(), &mut chance));
        let (progress, garnets) = (
            Progress::new(plan, cast.size(), destroy_garnets, token, plays),
            Balances::new(&cast.members().map(|_, member| member.garnets)),
        );
        Ok(Box::new(Run::new(self.show(setup, cast, progress, garnets))?))
    }

    fn resume(&self, setup: &Setup, stored: &Value) -> Result<Box<dyn Contest>, SetupError> {
        let (cast, checkpoint) = (setup.cast(self.listing.variant(setup)?)?, Checkpoint::read(stored)?);
        let garnets = checkpoint.garnets();
        let Checkpoint { progress, step, start, recap, .. } = checkpoint;
        Ok(Box::new(Run::at(self.show(setup, cast, progress, garnets), step, start, recap)?))
    }

    fn event_types(&self) -> Vec<&'static str> {
        fn of<G: Game>() -> &'static [&'static str] {
            G::Event::types()
        }
        [
            of::<interval::Interval>(),
            of::<ceremony::Ceremony>(),
            of::<picker::Picker>(),
            of::<items::Items>(),
            of::<own::Own>(),
        ]
        .concat()
    }

    fn verbs(&self) -> Vec<&'static Verb> {
        self.listing.moves.iter().chain(interval::Fact::VERBS).chain(own::Move::VERBS).collect()
    }
}

/// The schemas of the boards that only a season has.
#[cfg(feature = "schemas")]
pub fn board_schemas() -> Vec<garnet_core::schema::BoardSchema> {
    use garnet_core::schema::BoardSchema;

    vec![
        BoardSchema::of::<interval::Interval>(casting::BRIEFING),
        BoardSchema::of::<ceremony::Ceremony>(casting::CEREMONY),
        BoardSchema::of::<picker::Picker>(casting::PICKER),
        BoardSchema::of::<items::Items>(casting::ITEMS),
        BoardSchema::of::<own::Own>(own::BOARD),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_files_pass_the_checks_that_any_other_gets() {
        let games = garnet_match::Catalogue::of(garnet_games::all());
        for plan in AIRED.into_iter().chain([FAN, SIX_WEEKS, custom::STARTER]) {
            Season::read(plan, &games).unwrap();
        }
        Season::read_pool(PARTY, &games).unwrap();
    }

    /// A promise is kept as text, and must not be taken for another game's move.
    #[test]
    fn no_game_has_a_move_that_is_spelled_like_the_ceremonys() {
        let games = garnet_match::Catalogue::of(garnet_games::all());
        let mut moves = games.entries().flat_map(|game| game.listing().moves);
        assert_eq!(
            moves.find(|verb| ceremony::Move::VERBS.iter().any(|own| own.name() == verb.name())),
            None
        );
    }
}
