//! Rule pages. A game writes the prose, and its moves, variants and options are added from its types.

use garnet_contest::{DayMove, DealMove, HouseMove, StandingOrder};
use garnet_core::notation::{Notation, Timing, Verb};
use garnet_core::options::{Control, OptionSpec};
use garnet_core::{ByDay, FloorUse, Part, Role, VariantListing, words};

use crate::listing::Listing;

const EVERY_GAME: &str = include_str!("every-game.md");
const LIVE: &str = include_str!("live.md");
const ROUNDS: &str = include_str!("rounds.md");

impl Listing {
    /// The whole rule page in Markdown: its own text, then its moves, variants and options.
    pub fn rules(&self) -> String {
        page(self)
    }

    /// The part of the rule page that a player needs at the table: no variants, options or play by the day.
    pub fn rules_of_play(&self) -> String {
        let sections = [
            Some(self.page.trim_end().to_owned()),
            section("Moves", self.moves.iter().map(verb)),
            section("Facts that you can tell", self.facts.iter().map(verb)),
        ];
        sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }
}

/// The verbs that every game has, which no game can have of its own.
pub fn shared_verbs() -> impl Iterator<Item = &'static Verb> {
    house_verbs().chain(day_verbs())
}

fn house_verbs() -> impl Iterator<Item = &'static Verb> {
    HouseMove::VERBS.iter().chain(DealMove::VERBS)
}

fn day_verbs() -> impl Iterator<Item = &'static Verb> {
    [StandingOrder::VERB].into_iter().chain(DayMove::VERBS)
}

fn page(listing: &Listing) -> String {
    let honour = "**On your honour.** Notes or a solver would spoil this game, so play without them.";
    let sections = [
        Some(listing.page.trim_end().to_owned()),
        listing.on_your_honour.then(|| honour.to_owned()),
        section("Moves", listing.moves.iter().map(verb)),
        section("Facts that you can tell", listing.facts.iter().map(verb)),
        section("Variants", listing.variants.iter().map(|each| variant(each, &listing.variants[0]))),
        section("Options", options(listing).into_iter().map(option)),
        listing.by_day.map(|form| by_day(listing, form)),
        section("Moves by the day", day_verbs().map(verb)),
        Some(EVERY_GAME.trim_end().to_owned()),
        section("Moves in every game", house_verbs().map(verb)),
    ];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n"
}

/// The section on how the game is played at the daily tempo.
fn by_day(listing: &Listing, ByDay { is_live, gauges, floor, note }: ByDay) -> String {
    let floor = match floor {
        FloorUse::Talk => "",
        FloorUse::Offers => {
            "- An offer arrives at the closing, and can be taken up at the next, so the floor has at least two rounds. \
             Two players who seal matching moves agree at once.\n"
        }
        FloorUse::Skipped => {
            "- The time for talk gets no round of its own, since you can talk in every round.\n"
        }
    };
    let mut text = format!("## By the day\n\n{}", if is_live { LIVE } else { ROUNDS });
    if !is_live && let Some(verbs) = verbs_with_timing(listing, Timing::FirstCome) {
        let then = match verbs_with_timing(listing, Timing::Afterwards) {
            Some(later_verbs) => format!(" Every {later_verbs} comes after those."),
            None => String::new(),
        };
        text += &format!(
            "- Being first wins nothing: each {verbs} is sealed. At the closing the players are drawn in an order, and each one's \
             moves are made as they sealed them.{then} A move that can no longer be made is dropped.\n"
        );
    }
    text += floor;
    if !note.is_empty() {
        text += &format!("- {note}\n");
    }
    if let Some(example) = gauges.first() {
        text += &format!(
            "- An order can end with a condition, such as `if {} is 1`, or with `under` or `over`. It can measure:\n",
            example.name
        );
        for gauge in gauges {
            text += &format!("  - `{}`: {}\n", gauge.name, gauge.help);
        }
    }
    text.trim_end().to_owned()
}

/// "`bid` and `take`", or `None` if none of the game's moves has this timing.
fn verbs_with_timing(listing: &Listing, timing: Timing) -> Option<String> {
    let verbs = listing.moves.iter().filter(|verb| verb.timing == timing);
    let mut names: Vec<String> = verbs.map(|verb| format!("`{}`", verb.name())).collect();
    names.dedup();
    if names.is_empty() { None } else { Some(words::list(names, "and")) }
}

fn section(title: &str, lines: impl Iterator<Item = String>) -> Option<String> {
    let lines: Vec<String> = lines.map(|line| format!("- {line}")).collect();
    if lines.is_empty() {
        return None;
    }
    Some(format!("## {title}\n\n{}", lines.join("\n")))
}

fn verb(verb: &Verb) -> String {
    format!("`{}`: {}", verb.usage, verb.help)
}

fn variant(variant: &VariantListing, default: &VariantListing) -> String {
    let mut line = format!(
        "`{}`: {}. For {}.",
        variant.id,
        variant.name,
        words::list(variant.roles.iter().map(role), "and")
    );
    let differs =
        |spec: &&OptionSpec| default.options.iter().any(|usual| usual.key == spec.key && usual != *spec);
    let settings: Vec<String> = variant
        .options
        .iter()
        .filter(differs)
        .map(|spec| format!("`{}: {}`", spec.key, spec.default))
        .collect();
    if !settings.is_empty() {
        line += &format!(" It sets {}.", words::list(settings, "and"));
    }
    if variant.allowance > 0 {
        line += &format!(
            " Outside a script, each competitor has {} unless you say otherwise.",
            words::count(variant.allowance, "garnet")
        );
    }
    if variant.garnets > 0 {
        line += &format!(
            " Each competitor has {} unless you say otherwise.",
            words::count(variant.garnets, "garnet")
        );
    }
    for copies in variant.items.chunk_by(PartialEq::eq) {
        line += &format!("\n  - Item `{}` (×{}): {}", copies[0].id, copies.len(), copies[0].help);
    }
    line
}

fn role(role: &Role) -> String {
    let noun = match role.part {
        Part::Competitor => "competitor",
        Part::Partner => "partner",
        Part::Guest => "guest",
        Part::Onlooker => "onlooker",
        Part::Judge => "judge",
    };
    let most = words::count(role.most, noun);
    match role.fewest {
        0 => format!("up to {most}"),
        fewest if fewest == role.most => most,
        fewest if role.is_even => format!("an even number of {fewest} to {most}"),
        fewest => format!("{fewest} to {most}"),
    }
}

/// Every option of any variant, once.
fn options(listing: &Listing) -> Vec<&OptionSpec> {
    let mut specs: Vec<&OptionSpec> = Vec::new();
    for spec in listing.variants.iter().flat_map(|variant| &variant.options) {
        if specs.iter().all(|listed| listed.key != spec.key) {
            specs.push(spec);
        }
    }
    specs
}

fn option(spec: &OptionSpec) -> String {
    let OptionSpec { key, help, default, control } = spec;
    match control {
        Control::Number { low, high } if default.is_empty() => {
            format!("`{key}`: {help} From {low} to {high}.")
        }
        Control::Number { low, high } => {
            format!("`{key}`: {help} From {low} to {high}; {default} by default.")
        }
        Control::Secret => format!("`{key}`: {help} For a script, or a host who does not play."),
        _ if default.is_empty() => format!("`{key}`: {help}"),
        _ => format!("`{key}`: {help} By default, {default}."),
    }
}
