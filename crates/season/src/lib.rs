//! A season is a game made of games: a [`Match`] that runs one match after another.
//!
//! Each episode is a Main Match, a ceremony that picks two players, and their death match. The last two players
//! meet in a final.

mod casting;
mod ceremony;
mod checkpoint;
mod flow;
mod handed;
mod interval;
mod items;
mod plan;
mod pool;
mod run;
mod show;
mod stage;
mod token;

use std::sync::LazyLock;

use garnet_core::notation::Verb;
use garnet_core::options::{OptionSet, OptionSpec};
use garnet_core::prelude::*;
use garnet_core::{Catalogue, Entry, GameEntry, Ledger, Listing, Match, Setup, VariantListing};
use schemars::Schema;
use serde_json::Value;

use self::checkpoint::Checkpoint;
use self::plan::Plan;
pub use self::plan::PlanError;
use self::pool::Pool;
use self::run::Run;
use self::show::{Progress, Show};
use self::token::{Place, Token};

const AIRED: [&str; 2] = [include_str!("../seasons/season-1.toml"), include_str!("../seasons/season-2.toml")];
const PARTY: &str = include_str!("../seasons/party.toml");

/// The games, followed by the seasons that come with them. The tests check those, so that no command has to.
pub fn with_seasons(games: Catalogue) -> Result<Catalogue, PlanError> {
    let mut catalogue = games.clone();
    for plan in AIRED {
        catalogue = catalogue.with(Season::fixed(toml::from_str(plan)?, &games));
    }
    Ok(catalogue.with(Season::drawn(toml::from_str(PARTY)?, &games)))
}

/// The moves that a season adds to those of its games.
static VERBS: LazyLock<Vec<Verb>> =
    LazyLock::new(|| [ceremony::Move::VERBS, items::Move::VERBS, interval::Move::VERBS].concat());

#[options]
struct Options {
    /// A death match's loser's garnets leave the game, and do not go to the winner.
    #[read(switch(false))]
    destroy_garnets: bool,
    /// How many minutes you have. The schedule is drawn to fit them, at the brisk tempo.
    #[read(number(180, 20..=600))]
    minutes: u32,
    /// The items that the eliminated draw, latest out first. They are numbered void, copy, order, and then game by game.
    #[read(fixed(|numbers| different(numbers.len())(numbers)))]
    draw: Vec<items::Number>,
    /// The host hides a real token, gives the clues, and records the find.
    #[read(switch(false))]
    real_token: bool,
    /// Where the token is, such as "safe in library".
    #[read(secret(Place::read))]
    hiding_place: Option<Place>,
}

impl Options {
    /// Those that a fixed schedule takes, or else a pool.
    fn taken_by(plan: Option<&Plan>) -> Vec<OptionSpec> {
        let applies = |spec: &OptionSpec| match spec.key {
            "minutes" => plan.is_none(),
            "real-token" | "hiding-place" => plan.is_some_and(|plan| plan.has_token_in(0)),
            _ => true,
        };
        Self::specs().into_iter().filter(applies).collect()
    }
}

enum Source {
    Fixed(Plan),
    /// A schedule is drawn from it for each cast.
    Drawn(Pool),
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
        let plan: Plan = toml::from_str(toml)?;
        plan.check(games)?;
        Ok(Self::fixed(plan, games))
    }

    /// A season that starts late has guests in place of the players who would have gone by then.
    fn fixed(plan: Plan, games: &Catalogue) -> Self {
        let variant = |start: usize| {
            let late = plan.starting_at(start);
            let roles = [
                Role::competitors(late.seats, late.seats..=late.seats),
                Role::new(Part::Guest, start, start..=start.max(plan.most_guests(games))),
            ];
            VariantListing {
                id: format!("e{}", start + 1),
                name: if start == 0 {
                    "From the start".to_owned()
                } else {
                    format!("From episode {}, for {}", start + 1, late.seats)
                },
                ..VariantListing::plain(
                    roles.into_iter().filter(|role| role.most > 0).collect(),
                    late.garnets,
                    Options::taken_by(Some(&late)),
                )
            }
        };
        let ending = match plan.finale.as_ref().map(|finale| finale.bonus) {
            Some(0) => "The last two play a final for every garnet in the game.".to_owned(),
            Some(bonus) => {
                format!("The last two play a final for every garnet in the game, and {bonus} more.")
            }
            None => "The richest of those who are left is the champion.".to_owned(),
        };
        let twist = if plan.has_token_in(0) { " An immunity token is hidden on the set." } else { "" };
        let opening = format!(
            "{} players face {}, and one leaves in each.{twist}",
            plan.seats,
            count(plan.episodes.len(), "episode")
        );
        let mut listing = listing(
            &plan.id,
            &plan.name,
            [&opening, &ending],
            plan.minutes(games),
            plan.starts().map(variant).collect(),
        );
        if plan.has_token_in(0) {
            listing.page +=
                &format!("\n{}", include_str!("token.md").replace("{until}", &plan.token_until.to_string()));
            listing.facts = interval::Fact::VERBS;
        }
        Self { listing, source: Source::Fixed(plan), games: games.clone() }
    }

    /// Reads a TOML file of games from which a schedule is drawn for any cast and any length.
    pub fn read_pool(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        let pool: Pool = toml::from_str(toml)?;
        pool.check(games)?;
        Ok(Self::drawn(pool, games))
    }

    fn drawn(pool: Pool, games: &Catalogue) -> Self {
        let variant = VariantListing::plain(
            vec![Role::competitors(pool::USUAL_SEATS, pool::SEATS)],
            pool.garnets,
            Options::taken_by(None),
        );
        let summary = [
            "Say how many you are and how long you have, and get a season of games that fit.",
            "With time to get down to two, they play a final. Otherwise the richest who is left is the champion.",
        ];
        let listing = listing(&pool.id, &pool.name, summary, 30, vec![variant]);
        Self { listing, source: Source::Drawn(pool), games: games.clone() }
    }

    fn show(&self, setup: &Setup, cast: Cast, progress: Progress, ledger: Ledger) -> Show {
        Show { games: self.games.clone(), setup: setup.clone(), cast, progress, ledger, reports: vec![] }
    }
}

fn listing(
    id: &str,
    name: &str,
    [opening, ending]: [&str; 2],
    minutes: u32,
    variants: Vec<VariantListing>,
) -> Listing {
    let summary = [
        opening,
        "Win the Main Match to be safe. Come last and you play a death match, against an opponent that you pick.",
        ending,
    ];
    Listing {
        id: id.to_owned(),
        name: name.to_owned(),
        summary: summary.map(str::to_owned).to_vec(),
        revision: 1,
        stakes: Stakes::Season,
        minutes,
        on_your_honour: false,
        variants,
        moves: &VERBS,
        facts: &[],
        page: format!("# {name}\n\n- {}\n\n{}", summary.join("\n- "), include_str!("rules.md")),
    }
}

impl Entry for Season {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Match>, SetupError> {
        let cast = setup.cast(self.listing.variant(setup)?)?;
        let Options { destroy_garnets, minutes, real_token, hiding_place, .. } = setup.read(&cast)?;
        let plan = match &self.source {
            Source::Fixed(plan) => plan.starting_at(plan.seats - cast.competitors().len()),
            Source::Drawn(pool) => {
                let mut chance = Chance::new(setup.seed.derive("schedule"));
                pool.draw(cast.size(), minutes, &self.games, &mut chance).ok_or_else(|| {
                    SetupError::new("seats", "No games in this season fit that many players.")
                })?
            }
        };
        let mut chance = Chance::new(setup.seed.derive("token"));
        let place = hiding_place.or(chance.among(Set::all())).filter(|_| !real_token);
        let token = plan.has_token_in(0).then(|| Token::hide(place, cast.size(), &mut chance));
        let (progress, ledger) = (
            Progress::new(plan, cast.size(), destroy_garnets, token),
            Ledger::new(cast.members().map(|_, member| member.garnets)),
        );
        Ok(Box::new(Run::new(self.show(setup, cast, progress, ledger))?))
    }

    fn resume(&self, setup: &Setup, stored: &Value) -> Result<Box<dyn Match>, SetupError> {
        let (cast, checkpoint) = (setup.cast(self.listing.variant(setup)?)?, Checkpoint::read(stored)?);
        let ledger = checkpoint.ledger();
        let Checkpoint { progress, step, start, recap, .. } = checkpoint;
        Ok(Box::new(Run::at(self.show(setup, cast, progress, ledger), step, start, recap)?))
    }

    fn schemas(&self) -> Vec<(String, Schema)> {
        [
            GameEntry::<interval::Interval>::new(casting::BRIEFING, "").schemas(),
            GameEntry::<ceremony::Ceremony>::new(casting::CEREMONY, "").schemas(),
            GameEntry::<items::Items>::new(casting::ITEMS, "").schemas(),
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_files_pass_the_checks_that_any_other_gets() {
        let games = garnet_games::catalogue();
        for plan in AIRED {
            Season::read(plan, &games).unwrap();
        }
        Season::read_pool(PARTY, &games).unwrap();
    }

    /// A promise is kept as text, and must not be taken for another game's move.
    #[test]
    fn no_game_has_a_move_that_is_spelled_like_the_ceremonys() {
        let games = garnet_games::catalogue();
        let mut moves = games.entries().flat_map(|game| game.listing().moves);
        assert_eq!(
            moves.find(|verb| ceremony::Move::VERBS.iter().any(|own| own.name() == verb.name())),
            None
        );
    }
}
