//! What a game says of itself: its stakes, its variants and its parts.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cast::{Item, Part};
use crate::schema::JsonSchema;
use crate::{Label, Message, label, message};

/// What a match decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stakes {
    MainMatch,
    /// One resignation ends it, and its competitors cannot give garnets away.
    DeathMatch,
    /// A season, or one of its own steps between matches.
    Season,
}

/// What the catalogue says of a game, beside its rule page.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    /// When the same inputs would give a different match, this becomes one more than any game's. Matches under way
    /// keep the old rule, by [`Table::began_before`](crate::Table::began_before). A change to what all games share raises the default.
    pub revision: u32,
    pub stakes: Stakes,
    /// A usual length between people.
    pub minutes: u32,
    /// Whether somebody must start: the richer competitor then chooses who, and equal garnets go to lot.
    pub has_opener: bool,
    /// Whether it can run on and on, and so takes the option `time-limit`.
    pub is_open_ended: bool,
    /// Whether it calls [`Table::charge_in_secret`](crate::Table::charge_in_secret). Garnets that a seat offers in a deal are then set aside.
    pub spends_in_secret: bool,
    /// Whether notes or a solver would spoil it.
    pub on_your_honour: bool,
    /// Whether casual bots can get nowhere without telling each other facts. They are then simulated with deals.
    pub needs_talk: bool,
    pub by_day: ByDay,
    /// The first is the default.
    pub variants: &'static [Variant],
}

impl Info {
    /// The rest of a death match's description.
    pub const DEATH_MATCH: Self = Self {
        revision: 2,
        stakes: Stakes::DeathMatch,
        minutes: 10,
        has_opener: false,
        is_open_ended: false,
        spends_in_secret: false,
        on_your_honour: false,
        needs_talk: false,
        by_day: ByDay::LIVE,
        variants: &[Variant::duel("standard", label!("variant-standard"))],
    };

    /// The rest of a Main Match's description.
    pub const MAIN_MATCH: Self =
        Self { stakes: Stakes::MainMatch, by_day: ByDay::ROUNDS, ..Self::DEATH_MATCH };
}

/// One way to play a game. It is data: the rules see only the cast and the options that it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// The episode that first used it, such as `s1e9`.
    pub id: &'static str,
    pub name: Label,
    /// The parts in seat order, competitors first.
    pub roles: &'static [Role],
    /// What each competitor holds when the set-up does not say.
    pub garnets: u32,
    /// What a room, `play` and `sim` give each competitor to spend in a game that can do without garnets.
    pub allowance: u32,
    /// Whether the other seats get that too, to wager with.
    pub helpers_wager: bool,
    /// Where they are not the game's own.
    pub stakes: Option<Stakes>,
    /// One entry for each copy.
    pub items: &'static [Item],
    /// Defaults that differ from the options' own.
    pub options: &'static [(&'static str, &'static str)],
}

impl Variant {
    /// The one variant of a death match from the fan edition.
    pub const FAN: Self = Self::duel("fan", label!("variant-fan"));

    /// Two competitors and nobody else.
    pub const fn duel(id: &'static str, name: Label) -> Self {
        Self::new(id, name, &[Role::DUELLISTS])
    }

    pub const fn with_allowance(self, allowance: u32) -> Self {
        Self { allowance, ..self }
    }

    pub const fn new(id: &'static str, name: Label, roles: &'static [Role]) -> Self {
        Self {
            id,
            name,
            roles,
            garnets: 0,
            allowance: 0,
            helpers_wager: false,
            stakes: None,
            items: &[],
            options: &[],
        }
    }
}

/// How many seats play a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Role {
    pub part: Part,
    pub fewest: usize,
    pub usual: usize,
    pub most: usize,
    /// Whether it takes only an even number.
    pub is_even: bool,
    /// Whether a season gives it to the eliminated, and to its guests only if seats are left.
    #[serde(skip)]
    pub is_for_eliminated: bool,
}

impl Role {
    pub const DUELLISTS: Self = Self::new(Part::Competitor, 2, 2..=2);

    pub const fn competitors(usual: usize, range: RangeInclusive<usize>) -> Self {
        Self::new(Part::Competitor, usual, range)
    }

    pub const fn new(part: Part, usual: usize, range: RangeInclusive<usize>) -> Self {
        Self {
            part,
            fewest: *range.start(),
            usual,
            most: *range.end(),
            is_even: false,
            is_for_eliminated: false,
        }
    }

    pub const fn even(self) -> Self {
        Self { is_even: true, ..self }
    }

    pub const fn for_eliminated(self) -> Self {
        Self { is_for_eliminated: true, ..self }
    }

    /// Refuses a number of seats that it cannot take.
    pub fn admit(self, seats: usize) -> Result<(), Message> {
        let Self { fewest, most, .. } = self;
        if (fewest..=most).contains(&seats) && (!self.is_even || seats.is_multiple_of(2)) {
            return Ok(());
        }
        Err(if fewest == most {
            message!("seats-exactly", most, seats)
        } else if self.is_even {
            message!("seats-even-range", fewest, most, seats)
        } else {
            message!("seats-range", fewest, most, seats)
        })
    }

    /// The part of each of `seats` seats: every role gets its fewest, then its usual number, then its most.
    pub fn share(roles: &[Self], seats: usize) -> Result<Vec<Part>, Message> {
        let total = |size: fn(&Self) -> usize| roles.iter().map(size).sum::<usize>();
        Self { fewest: total(|role| role.fewest), most: total(|role| role.most), ..roles[0] }.admit(seats)?;
        let mut sizes: Vec<usize> = roles.iter().map(|role| role.fewest).collect();
        for limit in [|role: &Self| role.usual, |role: &Self| role.most] {
            for (at, role) in roles.iter().enumerate() {
                sizes[at] = limit(role).min(sizes[at] + seats - sizes.iter().sum::<usize>());
            }
        }
        Ok(roles.iter().zip(sizes).flat_map(|(role, size)| std::iter::repeat_n(role.part, size)).collect())
    }
}

/// What a game says of its play by the day.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct ByDay {
    /// Whether it is always played in one sitting, since it is a duel or a long chain of turns.
    pub is_live: bool,
    pub gauges: &'static [Gauge],
    #[serde(skip)]
    pub floor: FloorUse,
    /// For the rule page: what the shared rules mean for this game, where that is not plain.
    #[serde(skip)]
    pub note: Option<Label>,
}

impl ByDay {
    pub const ROUNDS: Self = Self { is_live: false, gauges: &[], floor: FloorUse::Talk, note: None };
    pub const LIVE: Self = Self { is_live: true, ..Self::ROUNDS };
}

/// What a game's open floors are for, which decides how many rounds they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorUse {
    Talk,
    /// Its offers are sealed, so it needs one round to make them and another to take them up.
    Offers,
    /// Nothing is done on it, and the rounds before it have given time enough to talk.
    Skipped,
}

/// A number in a seat's view, on which a standing order can depend. See [`Game::gauge`](crate::Game::gauge).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Gauge {
    /// One word.
    pub name: &'static str,
    pub help: Label,
}
