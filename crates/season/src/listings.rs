//! What the catalogue says of each kind of season.

use std::sync::LazyLock;

use garnet_core::VariantListing;
use garnet_core::notation::Verb;
use garnet_core::prelude::*;
use garnet_match::{Catalogue, Listing};

use crate::draw_pool::{DrawPool, USUAL_SEATS};
use crate::ids::CUSTOM;
use crate::options::Options;
use crate::schedule::{PickerPool, SEATS, Schedule};
use crate::{ceremony, interval, items, picker};

/// The moves that a season adds to those of its games.
static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    [ceremony::Move::VERBS, items::Move::VERBS, interval::Move::VERBS, picker::Move::VERBS].concat()
});

const RULES: &str = concat!(include_str!("rules.md"), "\n", include_str!("days.md"));
const EPISODE: &str =
    "Win the Main Match to be safe. Come last and you play a death match, against an opponent that you pick.";

pub(crate) fn fixed(schedule: &Schedule, games: &Catalogue) -> Listing {
    let ending = match schedule.finale.as_ref().map(|finale| finale.bonus) {
        Some(0) => "The last two play a final for every garnet in the game.".to_owned(),
        Some(bonus) => format!("The last two play a final for every garnet in the game, and {bonus} more."),
        None => "The richest of those who are left is the champion.".to_owned(),
    };
    let mut listing = listing(&schedule.id, &schedule.name, [&opening(schedule), EPISODE, &ending], RULES);
    listing.minutes = schedule.minutes(games);
    listing.variants = schedule.starts().map(|start| variant_from(start, schedule, games)).collect();
    if schedule.has_token_in(0) {
        listing.page +=
            &format!("\n{}", include_str!("token.md").replace("{until}", &schedule.token_until.to_string()));
        listing.facts = interval::Fact::VERBS;
    }
    if let Some(pool) = &schedule.picker {
        listing.page += &format!("\n{}", picker_page(pool, games));
    }
    listing
}

/// The first line of a fixed season's summary.
fn opening(schedule: &Schedule) -> String {
    let episodes = schedule.episodes.len();
    let when = if episodes == 1 { "" } else { " in each" };
    let mut opening =
        format!("{} players face {}, and one leaves{when}.", schedule.seats, count(episodes, "episode"));
    if schedule.has_token_in(0) {
        opening += " An immunity token is hidden on the set.";
    }
    let picked = schedule.episodes.iter().filter(|episode| episode.death.is_picked()).count();
    if picked == episodes {
        opening += " The two in each death match choose their own game.";
    } else if picked > 0 {
        opening += " In some death matches, the two choose their own game.";
    }
    opening
}

/// The variant that starts at an episode, from 0. It has guests in place of the players who would have gone by then.
fn variant_from(start: usize, schedule: &Schedule, games: &Catalogue) -> VariantListing {
    let late = schedule.starting_at(start);
    let mut roles = vec![
        Role::competitors(late.seats, late.seats..=late.seats),
        Role::new(Part::Guest, start, start..=start.max(schedule.most_guests(games))),
    ];
    roles.retain(|role| role.most > 0);
    let mut options = Options::only(|key| match key {
        "real-token" | "hiding-place" => late.has_token_in(0),
        "honour-games" => schedule.picker.is_some(),
        "draw" => schedule.has_items(),
        "plan" => schedule.id == CUSTOM,
        "destroy-garnets" => true,
        _ => false,
    });
    for spec in &mut options {
        if let Some(value) = schedule.rules.get(spec.key) {
            spec.default = value.text();
        }
    }
    let name = if start == 0 {
        "From the start".to_owned()
    } else {
        format!("From episode {}, for {}", start + 1, late.seats)
    };
    VariantListing {
        id: format!("e{}", start + 1),
        name,
        ..VariantListing::plain(roles, late.garnets, options)
    }
}

pub(crate) fn drawn(pool: &DrawPool) -> Listing {
    let summary = [
        "A season for one evening, with games drawn to fit the players and the time that you have.",
        EPISODE,
        "With time to get down to two, they play a final. Otherwise the richest who is left is the champion.",
    ];
    let options = Options::only(|key| ["destroy-garnets", "minutes", "draw", "honour-games"].contains(&key));
    let variant = VariantListing::plain(vec![Role::competitors(USUAL_SEATS, SEATS)], pool.garnets, options);
    Listing { variants: vec![variant], ..listing(&pool.id, &pool.name, summary, RULES) }
}

pub(crate) fn series(all: &PickerPool, fan: &PickerPool, games: &Catalogue) -> Listing {
    let summary = [
        "Two players settle it over several death matches: the best of three, or as many as you like.",
        "Before each game, agree on what to play. If you cannot, ban some games each, and one of the rest is drawn.",
        "The first to the agreed number of wins takes the series.",
    ];
    let options = Options::only(|key| ["wins", "honour-games"].contains(&key));
    let plain = VariantListing::plain(vec![Role::DUELLISTS], 0, options);
    let fans = VariantListing {
        id: Variant::FAN.id.to_owned(),
        name: "The fan edition's duels".to_owned(),
        ..plain.clone()
    };
    let rules =
        format!("{}\nThe variant `fan` has only the first {}.\n", picker_page(all, games), fan.games.len());
    Listing {
        variants: vec![VariantListing { name: "Every duel".to_owned(), ..plain }, fans],
        moves: picker::Move::VERBS,
        ..listing("best-of", "Grudge Match", summary, &rules)
    }
}

fn picker_page(pool: &PickerPool, games: &Catalogue) -> String {
    let titles =
        (1..).zip(&pool.games).map(|(number, scheduled)| format!("{number}. {}", scheduled.name(games)));
    let rules = include_str!("picker.md").replace("{replays}", &count(pool.replays, "replay slot"));
    format!("{rules}\n### The pool\n\n{}\n", lines(titles))
}

fn listing(id: &str, name: &str, summary: [&str; 3], rules: &str) -> Listing {
    Listing {
        id: id.to_owned(),
        name: name.to_owned(),
        summary: summary.map(str::to_owned).to_vec(),
        revision: 1,
        stakes: Stakes::Season,
        minutes: 30,
        on_your_honour: false,
        edge: 50,
        by_day: None,
        variants: vec![],
        moves: &VERBS,
        facts: &[],
        page: format!("# {name}\n\n- {}\n\n{rules}", summary.join("\n- ")),
    }
}
