//! Rule pages. A game writes the prose, and its moves, variants and options are added from its types.

use garnet_contest::{DayMove, DealMove, HouseMove, Speech, StandingOrder};
use garnet_core::notation::{Notation, Timing, Verb};
use garnet_core::options::{Control, OptionSpec};
use garnet_core::{ByDay, FloorUse, Message, Part, Role, Setup, VariantListing, message};

use crate::listing::Listing;

impl Listing {
    /// The whole rule page in Markdown: its own text, then its moves, variants and options. It has the numbers that are
    /// in force under the set-up's variant and options, so `Setup::default()` gives the usual ones.
    pub fn rules(&self, setup: &Setup) -> Message {
        let variants = self.variants.iter().flat_map(|each| variant(each, &self.variants[0]));
        let sections = [
            Some(self.page.with_options(&self.changed_numbers(setup))),
            self.on_your_honour.then(|| message!("on-your-honour")),
            section(message!("heading-moves"), self.moves.iter().map(verb)),
            section(message!("heading-facts"), self.facts.iter().map(verb)),
            section(message!("heading-variants"), variants),
            section(message!("heading-options"), options(self).into_iter().map(option)),
            self.by_day.map(|form| by_day(self, form)),
            section(message!("heading-day-moves"), day_verbs().map(verb)),
            Some(message!("every-game")),
            section(message!("heading-house-moves"), house_verbs().map(verb)),
        ];
        let ending = Message::default();
        Message::lines([Message::paragraphs(sections.into_iter().flatten()), ending])
    }

    /// The part of the rule page that a player needs at the table: no variants, options or play by the day.
    pub fn rules_of_play(&self) -> Message {
        let sections = [
            Some(self.page.clone()),
            section(message!("heading-moves"), self.moves.iter().map(verb)),
            section(message!("heading-facts"), self.facts.iter().map(verb)),
        ];
        Message::paragraphs(sections.into_iter().flatten())
    }
}

/// The verbs that every game has, which no game can have of its own.
pub fn shared_verbs() -> impl Iterator<Item = &'static Verb> {
    house_verbs().chain(day_verbs())
}

fn house_verbs() -> impl Iterator<Item = &'static Verb> {
    HouseMove::VERBS.iter().chain(DealMove::VERBS).chain(Speech::VERBS)
}

fn day_verbs() -> impl Iterator<Item = &'static Verb> {
    [StandingOrder::VERB].into_iter().chain(DayMove::VERBS)
}

/// The section on how the game is played at the daily tempo.
fn by_day(listing: &Listing, ByDay { is_live, gauges, floor, note }: ByDay) -> Message {
    let mut lines = vec![if is_live { message!("day-live") } else { message!("day-rounds") }];
    if !is_live && let Some(verbs) = verbs_with_timing(listing, Timing::FirstCome) {
        lines.push(match verbs_with_timing(listing, Timing::Afterwards) {
            Some(later) => message!("day-first-come-and-later", verbs, later),
            None => message!("day-first-come", verbs),
        });
    }
    match floor {
        FloorUse::Talk => {}
        FloorUse::Offers => lines.push(message!("day-floor-offers")),
        FloorUse::Skipped => lines.push(message!("day-floor-skipped")),
    }
    lines.extend(note.map(|note| bullet(note.into())));
    if let Some(example) = gauges.first() {
        lines.push(message!("day-conditions", example = example.name));
        lines.extend(
            gauges
                .iter()
                .map(|gauge| inner_bullet(message!("defined", term = gauge.name, help = gauge.help))),
        );
    }
    Message::paragraphs([heading(message!("heading-by-day")), Message::lines(lines)])
}

/// "`bid` and `take`", or `None` if none of the game's moves has this timing.
fn verbs_with_timing(listing: &Listing, timing: Timing) -> Option<Message> {
    let verbs = listing.moves.iter().filter(|verb| verb.timing == timing);
    let mut names: Vec<String> = verbs.map(|verb| format!("`{}`", verb.name())).collect();
    names.dedup();
    if names.is_empty() { None } else { Some(Message::all_of(names)) }
}

fn heading(title: Message) -> Message {
    Message::spaced(["##".into(), title])
}

fn bullet(text: Message) -> Message {
    Message::spaced(["-".into(), text])
}

fn inner_bullet(text: Message) -> Message {
    Message::spaced(["  -".into(), text])
}

fn section(title: Message, lines: impl Iterator<Item = Message>) -> Option<Message> {
    let lines = Message::lines(lines);
    if lines.is_empty() { None } else { Some(Message::paragraphs([heading(title), lines])) }
}

fn verb(verb: &Verb) -> Message {
    bullet(message!("defined", term = verb.usage, help = verb.help))
}

/// A variant's line, and one for each of its items.
fn variant(variant: &VariantListing, default: &VariantListing) -> Vec<Message> {
    let roles = Message::all_of(variant.roles.iter().map(role));
    let mut sentences = vec![message!("variant", id = &variant.id, name = variant.name.clone(), roles)];
    let differs =
        |spec: &&OptionSpec| default.options.iter().any(|usual| usual.key == spec.key && usual != *spec);
    let changed = variant.options.iter().filter(differs);
    let settings: Vec<String> = changed.map(|spec| format!("`{}: {}`", spec.key, spec.default)).collect();
    if !settings.is_empty() {
        sentences.push(message!("variant-sets", settings = Message::all_of(settings)));
    }
    if variant.allowance > 0 {
        sentences.push(message!("variant-allowance", garnets = variant.allowance));
    }
    if variant.garnets > 0 {
        sentences.push(message!("variant-garnets", garnets = variant.garnets));
    }
    let mut lines = vec![bullet(Message::spaced(sentences))];
    for copies in variant.items.chunk_by(PartialEq::eq) {
        let item = copies[0];
        lines.push(inner_bullet(message!(
            "variant-item",
            id = item.id,
            copies = copies.len(),
            help = item.help
        )));
    }
    lines
}

fn role(role: &Role) -> Message {
    let count = role.most;
    let most = match role.part {
        Part::Competitor => message!("competitors", count),
        Part::Partner => message!("partners", count),
        Part::Guest => message!("guests", count),
        Part::Onlooker => message!("onlookers", count),
        Part::Judge => message!("judges", count),
    };
    match role.fewest {
        0 => message!("role-up-to", most),
        fewest if fewest == role.most => most,
        fewest if role.is_even => message!("role-even-range", fewest, most),
        fewest => message!("role-range", fewest, most),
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

fn option(spec: &OptionSpec) -> Message {
    let OptionSpec { key, help, default, control, .. } = spec;
    let values = match *control {
        Control::Number { low, high } if default.is_empty() => Some(message!("option-range", low, high)),
        Control::Number { low, high } => Some(message!("option-range-and-default", low, high, default)),
        Control::Secret => Some(message!("option-secret")),
        _ if default.is_empty() => None,
        _ => Some(message!("option-default", default)),
    };
    let defined = message!("defined", term = *key, help = *help);
    bullet(Message::spaced([defined].into_iter().chain(values)))
}
