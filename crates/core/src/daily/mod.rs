//! Play by the day, for people who are never all awake. It wraps any referee, so no game writes its own.
//!
//! A match knows no calendar. To it, a closing is [`ROUND`] of waiting, and a room makes that wait at the right hour.

mod contest;
mod course;
mod orders;
mod poll;
mod sealed;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use self::course::{Daily, moves};
use crate::{BySeat, Match, Millis, Seats, TextInput};

/// The match time between two closings.
pub const ROUND: Millis = Millis::minutes(12 * 60);
/// Check-in opens this long before a booked hour, and closes this long after it.
pub const GRACE: Millis = Millis::minutes(15);
/// The closings that a live match takes at most: one for its poll, and a day in which to play.
pub const SITTING: u32 = 3;
/// An open floor gets one round for each of these that its clock states.
pub(crate) const FLOOR_FOR_A_ROUND: Millis = Millis::minutes(15);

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
    pub note: &'static str,
}

impl ByDay {
    pub const ROUNDS: Self = Self { is_live: false, gauges: &[], floor: FloorUse::Talk, note: "" };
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
    pub help: &'static str,
}

/// How a match is laid over the days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each phase takes a round, and a long open floor several.
    Rounds,
    /// A poll books an hour.
    Live,
    /// One round in which to give standing orders, by which it is then played out.
    Orders,
    /// One round between two matches.
    Break,
    /// The same, but only for what is left of a round.
    Pause,
}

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
    /// For this many hours after the poll's closing.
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
    pub sealed: Vec<String>,
    /// The viewer's standing orders, in the order in which they are tried.
    pub orders: Vec<String>,
    /// The `usage` of each verb that the viewer can give an order for.
    pub orderable: Vec<String>,
    /// The hours after the poll's closing at which each seat is free. Empty for a seat that has not said.
    pub free: BySeat<Vec<u8>>,
    /// Who has checked in.
    pub present: Seats,
}

/// How many closings a match by the day takes if nobody moves, at two a day.
pub fn closings(contest: &mut dyn Match) -> u32 {
    let mut closings = 0;
    loop {
        let standing = contest.standing();
        match standing.day.zip(standing.due) {
            Some((DayPhase::Poll, _)) => return closings + SITTING,
            Some((phase, due)) if contest.apply(&TextInput::Wait(due - standing.now)).is_ok() => {
                closings += u32::from(phase.is_by_calendar());
            }
            _ => return closings,
        }
    }
}
