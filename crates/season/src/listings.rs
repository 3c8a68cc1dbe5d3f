//! What the catalogue says of each kind of season.

use std::sync::LazyLock;

use garnet_core::VariantListing;
use garnet_core::notation::Verb;
use garnet_core::prelude::*;
use garnet_match::{Catalogue, Listing};

use crate::plan::{Plan, Roster};
use crate::pool::{self, Pool};
use crate::{CUSTOM, Options, ceremony, interval, items, picker};

/// The moves that a season adds to those of its games.
static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    [ceremony::Move::VERBS, items::Move::VERBS, interval::Move::VERBS, picker::Move::VERBS].concat()
});

const RULES: &str = concat!(include_str!("rules.md"), "\n", include_str!("days.md"));
const EPISODE: &str =
    "Win the Main Match to be safe. Come last and you play a death match, against an opponent that you pick.";

/// A season that starts late has guests in place of the players who would have gone by then.
pub(crate) fn fixed(plan: &Plan, games: &Catalogue) -> Listing {
    let variant = |start: usize| {
        let late = plan.starting_at(start);
        let roles = [
            Role::competitors(late.seats, late.seats..=late.seats),
            Role::new(Part::Guest, start, start..=start.max(plan.most_guests(games))),
        ];
        let mut options = Options::only(|key| match key {
            "real-token" | "hiding-place" => late.has_token_in(0),
            "honour-games" => plan.picker.is_some(),
            "draw" => plan.has_items(),
            "plan" => plan.id == CUSTOM,
            key => key == "destroy-garnets",
        });
        for spec in &mut options {
            plan.rules.get(spec.key).into_iter().for_each(|value| spec.default = value.text());
        }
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
                options,
            )
        }
    };
    let ending = match plan.finale.as_ref().map(|finale| finale.bonus) {
        Some(0) => "The last two play a final for every garnet in the game.".to_owned(),
        Some(bonus) => format!("The last two play a final for every garnet in the game, and {bonus} more."),
        None => "The richest of those who are left is the champion.".to_owned(),
    };
    let picked = plan.episodes.iter().filter(|episode| episode.death.is_picked()).count();
    let twists = [
        (plan.has_token_in(0), " An immunity token is hidden on the set."),
        (picked == plan.episodes.len(), " The two in each death match choose their own game."),
        (
            (1..plan.episodes.len()).contains(&picked),
            " In some death matches, the two choose their own game.",
        ),
    ];
    let twists: String = twists.into_iter().filter_map(|(applies, twist)| applies.then_some(twist)).collect();
    let episodes = count(plan.episodes.len(), "episode");
    let when = if plan.episodes.len() == 1 { "" } else { " in each" };
    let opening = format!("{} players face {episodes}, and one leaves{when}.{twists}", plan.seats);
    let mut listing = listing([&plan.id, &plan.name], [&opening, EPISODE, &ending], RULES);
    (listing.minutes, listing.variants) = (plan.minutes(games), plan.starts().map(variant).collect());
    if plan.has_token_in(0) {
        listing.page +=
            &format!("\n{}", include_str!("token.md").replace("{until}", &plan.token_until.to_string()));
        listing.facts = interval::Fact::VERBS;
    }
    if let Some(roster) = &plan.picker {
        listing.page += &format!("\n{}", picker_page(roster, games));
    }
    listing
}

pub(crate) fn drawn(pool: &Pool) -> Listing {
    let summary = [
        "A season for one evening, with games drawn to fit the players and the time that you have.",
        EPISODE,
        "With time to get down to two, they play a final. Otherwise the richest who is left is the champion.",
    ];
    let options = Options::only(|key| ["destroy-garnets", "minutes", "draw", "honour-games"].contains(&key));
    let variant =
        VariantListing::plain(vec![Role::competitors(pool::USUAL_SEATS, pool::SEATS)], pool.garnets, options);
    Listing { variants: vec![variant], ..listing([&pool.id, &pool.name], summary, RULES) }
}

pub(crate) fn series(all: &Roster, fan: &Roster, games: &Catalogue) -> Listing {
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
        ..listing(["best-of", "Grudge Match"], summary, &rules)
    }
}

fn picker_page(roster: &Roster, games: &Catalogue) -> String {
    let titles =
        (1..).zip(&roster.games).map(|(number, fixture)| format!("{number}. {}", fixture.name(games)));
    let rules = include_str!("picker.md").replace("{replays}", &count(roster.replays, "replay slot"));
    format!("{rules}\n### The pool\n\n{}\n", lines(titles))
}

fn listing([id, name]: [&str; 2], summary: [&str; 3], rules: &str) -> Listing {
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
