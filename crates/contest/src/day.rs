//! The phases and the moves of play by the day.

use std::cmp::Ordering;

use garnet_core::notation::{Blank, Pattern, Verb};
use garnet_core::prelude::{notation, piece};
use garnet_core::schema::JsonSchema;
use garnet_core::values::Bag;
use garnet_core::{BySeat, Cast, Gauge, Message, Millis, Seats, label, message};
use serde::{Deserialize, Serialize};

/// Where a match by the day stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum DayPhase {
    /// One of the rounds of the game's phase, from 1.
    Round {
        number: u16,
        of: u16,
    },
    /// The only round, after which standing orders play the match out.
    Orders,
    /// It lasts until the next closing, however near that is.
    Pause,
    /// Players say when they are free.
    Poll,
    /// The sitting is booked, for this many hours after the poll's closing.
    Booked {
        hour: u8,
    },
    CheckIn,
    Live,
    /// Orders and bots are making every move.
    Playout,
}

impl DayPhase {
    /// Whether it ends by the calendar, and no clock of the game's runs meanwhile.
    pub fn is_by_calendar(self) -> bool {
        !matches!(self, Self::CheckIn | Self::Live | Self::Playout)
    }

    /// Whether the match is still to begin, with its board covered.
    pub fn is_covered(self) -> bool {
        matches!(self, Self::Poll | Self::Booked { .. } | Self::CheckIn)
    }
}

/// What a viewer is shown of a match by the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DayView {
    pub phase: DayPhase,
    /// The viewer's moves that wait for the closing, in words.
    pub sealed: Vec<Message>,
    /// The viewer's standing orders, in the order in which they are tried.
    pub orders: Vec<Message>,
    /// The `usage` of each verb that the viewer can give an order for.
    pub orderable: Vec<String>,
    /// The hours after the poll's closing at which each seat is free. Empty for a seat that has not said.
    pub free: BySeat<Vec<u8>>,
    /// Who has checked in.
    pub present: Seats,
    /// The hours after a poll's closing that can be booked.
    #[serde(default)]
    pub hours: Vec<u8>,
    /// Check-in opens this long before a booked hour, and closes this long after it.
    #[serde(default)]
    pub grace: Millis,
}

/// Hours after a poll's closing. The last leaves time to finish before a day has passed.
#[piece(1..=22)]
pub struct Hour(pub u8);

#[notation]
pub enum DayMove {
    #[say("available HOURS")]
    Available(Bag<Hour>),
    #[say("unseal NUMBER")]
    Unseal(u32),
    #[say("revoke NUMBER")]
    Revoke(u32),
}

/// A move that a seat leaves for when it is not there.
#[derive(Clone, Debug, PartialEq)]
pub struct StandingOrder {
    pub pattern: Pattern,
    pub condition: Option<Condition>,
}

/// That a gauge reads under, exactly or over a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    pub gauge: Gauge,
    pub comparison: Ordering,
    pub number: i32,
}

impl Condition {
    /// How each comparison is typed.
    pub(crate) const COMPARISONS: [(Ordering, &str); 3] =
        [(Ordering::Less, "under"), (Ordering::Equal, "is"), (Ordering::Greater, "over")];
}

impl StandingOrder {
    pub const VERB: &Verb = &Verb::plain("always MOVE", &[Blank::TEXT], label!("order-help"));

    pub(crate) fn write(&self, cast: &Cast) -> String {
        let order = format!("{} {}", Self::VERB.name(), self.pattern.write(cast));
        let Some(Condition { gauge, comparison, number }) = self.condition else { return order };
        let typed = Condition::COMPARISONS.iter().find(|(known, _)| *known == comparison);
        format!("{order} if {} {} {number}", gauge.name, typed.expect("every comparison is listed").1)
    }

    pub fn words(&self, cast: &Cast) -> Message {
        let action = self.pattern.words(cast);
        let Some(Condition { gauge, comparison, number }) = self.condition else { return action };
        let gauge = Message::word(gauge.name);
        match comparison {
            Ordering::Less => message!("order-if-under", action, gauge, number),
            Ordering::Equal => message!("order-if-equal", action, gauge, number),
            Ordering::Greater => message!("order-if-over", action, gauge, number),
        }
    }
}
