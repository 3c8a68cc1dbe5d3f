//! What the catalogue says of each kind of season.

use std::sync::LazyLock;

use garnet_core::VariantListing;
use garnet_core::notation::Verb;
use garnet_core::prelude::*;
use garnet_match::{Catalogue, Listing};

use crate::draw_pool::{DrawPool, DrawnLength};
use crate::ids::CUSTOM;
use crate::options::Options;
use crate::schedule::{PickerPool, Schedule};
use crate::{ceremony, interval, items, picker};

/// The moves that a season adds to those of its games.
static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| {
    [ceremony::Move::VERBS, items::Move::VERBS, interval::Move::VERBS, picker::Move::VERBS].concat()
});

pub(crate) fn fixed(schedule: &Schedule, games: &Catalogue) -> Listing {
    fixed_with(name_of(&schedule.id, &schedule.name), opening(schedule), schedule, games)
}

/// The entry that stands for any host's own season. `starter` is the schedule that it has until it is given another.
pub(crate) fn builder(starter: &Schedule, games: &Catalogue) -> Listing {
    let listing = fixed_with(message!("name-builder"), message!("summary-builder"), starter, games);
    Listing { revision: listing.revision.max(games.revision()), ..listing }
}

/// Only the seasons that come with Garnet have a name in each language.
fn name_of(id: &str, written: &str) -> Message {
    match id {
        "season-1" => message!("name-season-1"),
        "season-2" => message!("name-season-2"),
        "fan-season" => message!("name-fan-season"),
        "party" => message!("name-party"),
        _ => written.into(),
    }
}

fn fixed_with(name: Message, opening: Message, schedule: &Schedule, games: &Catalogue) -> Listing {
    let ending = match &schedule.finale {
        Some(finale) => message!("summary-final", bonus = finale.bonus),
        None => message!("summary-no-final"),
    };
    let mut sections = episode_rules();
    if schedule.has_token_in(0) {
        sections.push(message!("rules-token", until = schedule.token_until));
    }
    sections.extend(schedule.picker.as_ref().map(|pool| picker_rules(pool, games)));
    Listing {
        minutes: schedule.minutes(games),
        variants: variants(schedule, games),
        facts: if schedule.has_token_in(0) { interval::Fact::VERBS } else { &[] },
        ..listing(&schedule.id, name, [opening, message!("summary-episode"), ending], sections)
    }
}

/// The first line of a fixed season's summary.
fn opening(schedule: &Schedule) -> Message {
    let episodes = schedule.episodes.len();
    let mut sentences = vec![message!("summary-cast", players = schedule.seats, episodes)];
    if schedule.has_token_in(0) {
        sentences.push(message!("summary-token"));
    }
    let picked = schedule.episodes.iter().filter(|episode| episode.death.is_picked()).count();
    if picked == episodes {
        sentences.push(message!("summary-all-picked"));
    } else if picked > 0 {
        sentences.push(message!("summary-some-picked"));
    }
    Message::spaced(sentences)
}

/// One for each episode at which a fixed season can start.
pub(crate) fn variants(schedule: &Schedule, games: &Catalogue) -> Vec<VariantListing> {
    schedule.starts().map(|start| variant_from(start, schedule, games)).collect()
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
        "destroy-garnets" | "retries" => true,
        _ => false,
    });
    for spec in &mut options {
        if let Some(value) = schedule.rules.get(spec.key) {
            spec.set_default(value.text());
        }
    }
    let name = if start == 0 {
        message!("variant-from-start")
    } else {
        message!("variant-from-episode", episode = start + 1, players = late.seats)
    };
    VariantListing {
        id: format!("e{}", start + 1),
        name,
        ..VariantListing::plain(roles, late.garnets, options)
    }
}

pub(crate) fn drawn(pool: &DrawPool) -> Listing {
    let summary = [message!("summary-drawn"), message!("summary-episode"), message!("summary-drawn-ending")];
    let variant = |length: DrawnLength| {
        let options = Options::only(|key| match key {
            "minutes" => length == DrawnLength::Asked,
            _ => ["destroy-garnets", "draw", "honour-games", "retries"].contains(&key),
        });
        let plain = VariantListing::plain(vec![length.players()], pool.garnets, options);
        VariantListing { id: length.variant().to_owned(), name: length.name(), ..plain }
    };
    Listing {
        variants: DrawnLength::ALL.map(variant).into(),
        ..listing(&pool.id, name_of(&pool.id, &pool.name), summary, episode_rules())
    }
}

pub(crate) fn series(all: &PickerPool, fan: &PickerPool, games: &Catalogue) -> Listing {
    let summary =
        [message!("summary-series"), message!("summary-series-picker"), message!("summary-series-ending")];
    let options = Options::only(|key| ["wins", "honour-games"].contains(&key));
    let plain = VariantListing::plain(vec![Role::DUELLISTS], 0, options);
    let fans = VariantListing {
        id: Variant::FAN.id.to_owned(),
        name: message!("variant-fan-duels"),
        ..plain.clone()
    };
    let sections = vec![picker_rules(all, games), message!("rules-fan-pool", games = fan.games.len())];
    Listing {
        variants: vec![VariantListing { name: message!("variant-every-duel"), ..plain }, fans],
        moves: picker::Move::VERBS,
        ..listing("best-of", message!("name-series"), summary, sections)
    }
}

fn episode_rules() -> Vec<Message> {
    vec![message!("rules-episodes"), message!("rules-by-day")]
}

fn picker_rules(pool: &PickerPool, games: &Catalogue) -> Message {
    let titles =
        (1..).zip(&pool.games).map(|(number, scheduled)| marked(format!("{number}."), scheduled.name(games)));
    Message::paragraphs([message!("rules-picker", replays = pool.replays), Message::lines(titles)])
}

/// A line of Markdown, such as a heading or an entry of a list.
fn marked(mark: impl Into<Message>, text: Message) -> Message {
    Message::spaced([mark.into(), text])
}

fn listing(id: &str, name: Message, summary: [Message; 3], sections: Vec<Message>) -> Listing {
    let top = [marked("#", name.clone()), Message::lines(summary.clone().map(|line| marked("-", line)))];
    Listing {
        id: id.to_owned(),
        names: Listing::names_of(&name),
        name,
        summary: summary.to_vec(),
        revision: 1,
        stakes: Stakes::Season,
        minutes: 30,
        on_your_honour: false,
        edge: 50,
        by_day: None,
        variants: vec![],
        moves: &VERBS,
        facts: &[],
        page: Message::paragraphs(top.into_iter().chain(sections)),
    }
}
