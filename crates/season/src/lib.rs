//! A season is a game made of games: a [`Match`] that runs one match after another.
//!
//! Each episode is a Main Match, a ceremony that picks two players, and their death match. The last two players
//! meet in a final.

mod casting;
mod ceremony;
mod flow;
mod handed;
mod items;
mod pause;
mod plan;
mod pool;
mod run;
mod show;
mod stage;

use std::sync::LazyLock;

use garnet_core::notation::{Notation, Verb};
use garnet_core::options::OptionSet;
use garnet_core::prelude::*;
use garnet_core::{Catalogue, Entry, GameEntry, Listing, Match, Setup, VariantListing};
use schemars::Schema;

use self::plan::Plan;
pub use self::plan::PlanError;
use self::pool::Pool;

/// The games, followed by the seasons that come with them.
pub fn with_seasons(games: Catalogue) -> Result<Catalogue, PlanError> {
    let aired = Season::read(include_str!("../seasons/season-1.toml"), &games)?;
    let party = Season::read_pool(include_str!("../seasons/party.toml"), &games)?;
    Ok(games.with(aired).with(party))
}

/// The moves that a season adds to those of its games.
static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| [ceremony::Move::VERBS, items::Move::VERBS].concat());

#[options]
struct Options {
    /// A death match's loser's garnets leave the game, and do not go to the winner.
    #[read(switch(false))]
    destroy_garnets: bool,
    /// How many minutes you have. The schedule is drawn to fit them, at the brisk tempo.
    #[read(number(180, 20..=600))]
    minutes: u32,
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
        let roles = vec![
            Role::competitors(plan.seats, plan.seats..=plan.seats),
            Role::new(Part::Guest, 0, 0..=plan.most_guests(games)),
        ];
        let options = Options::specs().into_iter().filter(|spec| spec.key != "minutes").collect();
        let variant = VariantListing::plain(
            roles.into_iter().filter(|role| role.most > 0).collect(),
            plan.garnets,
            options,
        );
        let ending = if plan.finale.is_some() {
            "The last two play a final for every garnet in the game."
        } else {
            "The richest of those who are left is the champion."
        };
        let opening = format!(
            "{} players face {}, and one leaves in each.",
            plan.seats,
            count(plan.episodes.len(), "episode")
        );
        let listing = listing(&plan.id, &plan.name, [&opening, ending], plan.minutes(games), variant);
        Ok(Self { listing, source: Source::Fixed(plan), games: games.clone() })
    }

    /// Reads a TOML file of games from which a schedule is drawn for any cast and any length.
    pub fn read_pool(toml: &str, games: &Catalogue) -> Result<Self, PlanError> {
        let pool: Pool = toml::from_str(toml)?;
        pool.check(games)?;
        let variant = VariantListing::plain(
            vec![Role::competitors(pool::USUAL_SEATS, pool::SEATS)],
            pool.garnets,
            Options::specs(),
        );
        let summary = [
            "Say how many you are and how long you have, and get a season of games that fit.",
            "With time to get down to two, they play a final. Otherwise the richest who is left is the champion.",
        ];
        let listing = listing(&pool.id, &pool.name, summary, 30, variant);
        Ok(Self { listing, source: Source::Drawn(pool), games: games.clone() })
    }
}

fn listing(
    id: &str,
    name: &str,
    [opening, ending]: [&str; 2],
    minutes: u32,
    variant: VariantListing,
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
        variants: vec![variant],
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
        let Options { destroy_garnets, minutes } = setup.read(&cast)?;
        let plan = match &self.source {
            Source::Fixed(plan) => plan.clone(),
            Source::Drawn(pool) => {
                let mut chance = Chance::new(setup.seed.derive("schedule"));
                pool.draw(cast.size(), minutes, &self.games, &mut chance).ok_or_else(|| {
                    SetupError::new("seats", "No games in this season fit that many players.")
                })?
            }
        };
        Ok(Box::new(run::Run::new(show::Show::new(
            plan,
            self.games.clone(),
            setup.clone(),
            cast,
            destroy_garnets,
        ))?))
    }

    fn schemas(&self) -> Vec<(String, Schema)> {
        [
            GameEntry::<ceremony::Ceremony>::new(flow::CEREMONY, "").schemas(),
            GameEntry::<items::Items>::new(flow::ITEMS, "").schemas(),
        ]
        .concat()
    }
}
