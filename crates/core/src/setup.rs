//! A match's set-up as people write it, and the checks that turn it into a cast and options.

use std::collections::BTreeMap;

use garnet_macros::options;
use serde::{Deserialize, Serialize};

use crate::cast::{Cast, Item, Member, Part};
use crate::chance::Seed;
use crate::info::{Info, Role, Stakes, Variant};
use crate::ledger::MOST_GARNETS;
use crate::names::{check_name, check_stored_name};
use crate::options::{Control, GivenItem, OptionSet, OptionSpec, Settings, ShownOption, atoms};
use crate::schema::JsonSchema;
use crate::seat::{BySeat, Seat};
use crate::setup_error::{OptionError, SetupError};
use crate::time::{Millis, Tempo};
use crate::words::{self, Unknown, fold};
use crate::{Message, Reason, message};

/// All that decides a match before its first input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    /// The revision of the rules that the match was played under, if it is known.
    pub revision: Option<u32>,
    pub variant: Option<String>,
    pub seats: Vec<String>,
    /// The names of the seats that bots play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<String>,
    pub tempo: Tempo,
    pub seed: Seed,
    /// The game's options and the house's, such as `garnets` and `first`.
    pub options: BTreeMap<String, String>,
}

/// The options that the referee reads for every game.
#[options]
pub struct HouseOptions {
    #[read(competitor())]
    pub first: Option<Seat>,
    #[read(text(Control::Garnets))]
    garnets: Option<String>,
    #[read(text(Control::Items))]
    items: Option<String>,
    #[read(text(Control::Text))]
    backs: Option<String>,
    #[read(switch(false))]
    pub wait_for_deadline: bool,
    #[read(switch(false))]
    pub live: bool,
    #[read(limit())]
    pub time_limit: Option<Millis>,
}

/// A set-up that has passed the checks that all games share. The game's own options are still to be read.
pub struct CheckedSetup<'a> {
    setup: &'a Setup,
    variant: &'static Variant,
    pub stakes: Stakes,
    pub cast: Cast,
    pub house: HouseOptions,
}

impl CheckedSetup<'_> {
    /// The options that were given, over those that the variant presets.
    pub fn settings(&self) -> Settings<'_> {
        Settings { given: &self.setup.options, preset: self.variant.options, cast: &self.cast }
    }
}

/// One way to play a game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct VariantListing {
    pub id: String,
    pub name: Message,
    pub stakes: Stakes,
    pub roles: Vec<Role>,
    /// What each competitor holds when the set-up does not say.
    pub garnets: u32,
    /// What a room gives each competitor in their place, where a script would give none.
    pub allowance: u32,
    /// Whether the other seats get that too, to wager with.
    pub helpers_wager: bool,
    pub items: &'static [Item],
    pub options: Vec<OptionSpec>,
}

impl VariantListing {
    pub fn fewest_seats(&self) -> usize {
        self.roles.iter().map(|role| role.fewest).sum()
    }

    pub fn usual_seats(&self) -> usize {
        self.roles.iter().map(|role| role.usual).sum()
    }

    pub fn most_seats(&self) -> usize {
        self.roles.iter().map(|role| role.most).sum()
    }

    /// `options` are the game's own. Those of the house that apply to it are added.
    pub fn new(info: &Info, variant: &Variant, mut options: Vec<OptionSpec>) -> Self {
        let applies = |spec: &OptionSpec| match spec.key {
            "first" => info.has_opener,
            "items" => !variant.items.is_empty(),
            "backs" => variant.roles.len() > 1,
            "live" => !info.by_day.is_live,
            "time-limit" => info.is_open_ended,
            _ => true,
        };
        options.extend(HouseOptions::specs().into_iter().filter(applies));
        for spec in &mut options {
            if let Some((_, preset)) = variant.options.iter().find(|(key, _)| *key == spec.key) {
                spec.set_default((*preset).to_owned());
            }
        }
        let Variant { id, name, roles, garnets, allowance, helpers_wager, items, .. } = *variant;
        Self {
            id: id.to_owned(),
            name: name.into(),
            stakes: variant.stakes.unwrap_or(info.stakes),
            roles: roles.to_vec(),
            garnets,
            allowance,
            helpers_wager,
            items,
            options,
        }
    }

    /// What this text sets one of its options to, as anyone may be shown it.
    pub fn shown_option(&self, key: &str, text: &str) -> ShownOption {
        let read = |spec: &OptionSpec| match spec.control {
            Control::Secret | Control::Plan => Some(ShownOption::Hidden),
            Control::Switch => Some(ShownOption::Switch { is_on: spec.switch_position(text)? }),
            Control::Words => Some(ShownOption::Words { count: text.split_whitespace().count() }),
            Control::Duration => {
                Some(ShownOption::Duration { text: words::tidy(text), words: spec.length_in_words(text)? })
            }
            Control::Items => Some(ShownOption::Items { given: self.given_items(text)? }),
            _ => None,
        };
        let spec = self.options.iter().find(|spec| spec.key == key);
        spec.and_then(read).unwrap_or_else(|| ShownOption::Text { text: text.to_owned() })
    }

    /// `None` if the text cannot be read.
    fn given_items(&self, text: &str) -> Option<Vec<GivenItem>> {
        let read = |(holder, item)| {
            let item = self.find_item(item).ok()?;
            Some(GivenItem { holder: words::tidy(holder), item: item.id.to_owned() })
        };
        named_values(text).map(|pair| read(pair.ok()?)).collect()
    }

    fn find_item(&self, typed: &str) -> Result<Item, Message> {
        let mut ids: Vec<(Item, &str)> = self.items.iter().map(|&item| (item, item.id)).collect();
        ids.dedup();
        words::choose("item", typed, &ids).map_err(Message::from)
    }

    /// The only variant of something that is not one game, such as a season.
    pub fn plain(roles: Vec<Role>, garnets: u32, mut options: Vec<OptionSpec>) -> Self {
        options.extend(HouseOptions::specs().into_iter().filter(|spec| spec.key == "garnets"));
        Self {
            id: "standard".to_owned(),
            name: message!("variant-standard"),
            stakes: Stakes::Season,
            roles,
            garnets,
            allowance: 0,
            helpers_wager: false,
            items: &[],
            options,
        }
    }
}

impl Setup {
    /// A match of `game` with every default.
    pub fn new<S: Into<String>>(game: &str, seats: impl IntoIterator<Item = S>) -> Self {
        Self { game: game.to_owned(), seats: seats.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Whether the match began before this revision of the rules. It must then keep to the old rule.
    pub fn began_before(&self, revision: u32) -> bool {
        self.revision.is_some_and(|began| began < revision)
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.options.insert(key.to_owned(), value.to_string());
        self
    }

    /// Gives each competitor the variant's allowance, and each helper too if they can wager, unless the set-up already
    /// has garnets.
    pub fn with_allowance(self, variant: &VariantListing) -> Self {
        if variant.allowance == 0 || self.options.contains_key("garnets") {
            return self;
        }
        if variant.helpers_wager && !self.seats.is_empty() && !self.began_before(2) {
            let each = vec![variant.allowance.to_string(); self.seats.len()];
            return self.with("garnets", each.join(", "));
        }
        self.with("garnets", format!("{} each", variant.allowance))
    }

    /// The position of the chosen variant among `ids`. The first is the default.
    pub fn variant_among<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Result<usize, SetupError> {
        let Some(chosen) = &self.variant else { return Ok(0) };
        let named: Vec<(usize, &str)> = ids.enumerate().collect();
        words::choose("variant", chosen, &named).map_err(|unknown| SetupError::new("variant", unknown))
    }

    /// Checks it for a game with this description and these options.
    pub fn check(&self, info: &Info, options: Vec<OptionSpec>) -> Result<CheckedSetup<'_>, SetupError> {
        let variant = &info.variants[self.variant_among(info.variants.iter().map(|variant| variant.id))?];
        let listing = VariantListing::new(info, variant, options);
        let cast = self.cast(&listing)?;
        let house =
            HouseOptions::read(&Settings { given: &self.options, preset: variant.options, cast: &cast })?;
        Ok(CheckedSetup { setup: self, variant, stakes: listing.stakes, cast, house })
    }

    /// Reads options that have no variant to preset them.
    pub fn read<O: OptionSet>(&self, cast: &Cast) -> Result<O, SetupError> {
        O::read(&Settings { given: &self.options, preset: &[], cast })
    }

    /// The cast for `variant`. It also refuses any option that the variant does not have.
    pub fn cast(&self, variant: &VariantListing) -> Result<Cast, SetupError> {
        let specs = &variant.options;
        let blame = |key| move |error: OptionError| error.at(key);
        if let Some(key) = self.options.keys().find(|key| specs.iter().all(|spec| spec.key != *key)) {
            let known = specs.iter().map(|spec| spec.key).chain(["variant", "seed", "tempo", "bots"]);
            return Err(SetupError::new(key, Unknown::new("option", key, known)));
        }
        let mut members = self.members(variant).map_err(|cause| SetupError::new("seats", cause))?;
        let named = Cast::new(members.clone());
        let house: HouseOptions = self.read(&named)?;
        for name in &self.bots {
            members[named.find(name).map_err(|unknown| blame("bots")(unknown.into()))?].is_bot = true;
        }
        if let Some(text) = &house.garnets {
            give_garnets(text, &mut members).map_err(|cause| SetupError::new("garnets", cause))?;
        }
        if let Some(text) = &house.items {
            give_items(text, variant, &named, &mut members).map_err(blame("items"))?;
        }
        if let Some(text) = &house.backs {
            take_sides(text, &named, &mut members).map_err(blame("backs"))?;
        }
        Ok(Cast::new(members))
    }

    fn members(&self, variant: &VariantListing) -> Result<BySeat<Member>, Message> {
        let parts = Role::share(&variant.roles, self.seats.len())?;
        let competitors = Seat::range(parts.iter().filter(|&&part| part == Part::Competitor).count());
        let mut members: Vec<Member> = Vec::new();
        for ((name, part), backs) in self.seats.iter().zip(parts).zip(competitors.cycle()) {
            let taken = members.iter().map(|member| member.name.as_str());
            let name =
                if self.began_before(2) { check_stored_name(name, taken)? } else { check_name(name, taken)? };
            let garnets = if part == Part::Competitor { variant.garnets } else { 0 };
            members.push(Member { name, part, garnets, items: vec![], backs, is_bot: false });
        }
        Ok(members.into_iter().collect())
    }
}

fn give_garnets(text: &str, members: &mut BySeat<Member>) -> Result<(), Message> {
    let folded = fold(text);
    let each = folded.strip_suffix("each");
    let mut amounts: Vec<u32> = atoms(each.unwrap_or(text), &Cast::default())
        .map_err(|cause| message!("option-fault", option = "garnets", cause = cause.message()))?;
    if let (Some(_), &[amount]) = (each, &amounts[..]) {
        amounts =
            members.values().map(|member| if member.part == Part::Competitor { amount } else { 0 }).collect();
    }
    if amounts.len() != members.len() {
        return Err(message!("garnets-for-each-seat", seats = members.len(), given = amounts.len()));
    }
    if amounts.iter().any(|&amount| amount > MOST_GARNETS) {
        return Err(message!("garnets-too-many", most = MOST_GARNETS));
    }
    for (member, amount) in members.values_mut().zip(amounts) {
        member.garnets = amount;
    }
    Ok(())
}

fn give_items(
    text: &str,
    variant: &VariantListing,
    cast: &Cast,
    members: &mut BySeat<Member>,
) -> Result<(), OptionError> {
    for (seat, item) in pairs(text, cast)? {
        let item = variant.find_item(item)?;
        if !cast.competitors().contains(seat) {
            return Err(message!(cast, "item-for-helper", seat).into());
        }
        // A final's duplicate item can add one copy.
        if members[seat].items.len() > variant.items.len() {
            return Err(message!(cast, "items-too-many", seat).into());
        }
        members[seat].items.push(item);
    }
    Ok(())
}

fn take_sides(text: &str, cast: &Cast, members: &mut BySeat<Member>) -> Result<(), OptionError> {
    for (helper, side) in pairs(text, cast)? {
        let side = cast.find(side)?;
        if cast.competitors().contains(helper) || !cast.competitors().contains(side) {
            return Err(message!(cast, "cannot-back", helper, side).into());
        }
        members[helper].backs = side;
    }
    Ok(())
}

/// Reads `Ann = chips, Bo = boost`.
fn named_values(text: &str) -> impl Iterator<Item = Result<(&str, &str), Message>> {
    let entries = text.split(',').filter(|entry| !fold(entry).is_empty());
    entries
        .map(|entry| entry.split_once('=').ok_or_else(|| message!("not-a-pair", typed = words::quote(entry))))
}

/// The same, with a seat for each name.
fn pairs<'a>(text: &'a str, cast: &Cast) -> Result<Vec<(Seat, &'a str)>, OptionError> {
    let mut pairs = vec![];
    for pair in named_values(text) {
        let (name, value) = pair?;
        pairs.push((cast.find(name)?, value));
    }
    Ok(pairs)
}
