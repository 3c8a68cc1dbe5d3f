//! Match time, clocks and tempos. Time reaches a game only as an input.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use crate::schema::JsonSchema;
use crate::{Message, message, words};
use serde::{Deserialize, Serialize};

/// A length of time, or a moment counted from a start, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);
    /// The longest time that can be written: a year.
    pub const LONGEST: Self = Self::minutes(365 * 24 * 60);

    pub const fn seconds(count: u64) -> Self {
        Self(count * 1000)
    }

    pub const fn minutes(count: u64) -> Self {
        Self::seconds(count * 60)
    }

    pub fn percent(self, share: u32) -> Self {
        Self(self.0.saturating_mul(share.into()) / 100)
    }
}

impl Add for Millis {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0s"),
            ms if ms % 3_600_000 == 0 => write!(f, "{}h", ms / 3_600_000),
            ms if ms % 60_000 == 0 => write!(f, "{}m", ms / 60_000),
            ms => write!(f, "{}s", ms as f64 / 1000.0),
        }
    }
}

impl From<Millis> for Message {
    fn from(length: Millis) -> Self {
        Self::millis(length.0)
    }
}

impl FromStr for Millis {
    type Err = Message;

    /// Reads `10s`, `2.5 minutes` or `1h 30m`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let unclear = || message!("not-a-length-of-time", typed = words::quote(text));
        let packed = words::fold(text).replace(' ', "");
        let mut rest = packed.as_str();
        let mut total = 0.0;
        loop {
            let (number, tail) = rest.split_at(rest.find(char::is_alphabetic).ok_or_else(unclear)?);
            let (unit, tail) = tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
            let number = number.parse::<f64>().ok().filter(|number| *number >= 0.0).ok_or_else(unclear)?;
            total += number
                * match unit {
                    "ms" => 1.0,
                    "s" | "sec" | "secs" | "second" | "seconds" => 1e3,
                    "m" | "min" | "mins" | "minute" | "minutes" => 6e4,
                    "h" | "hour" | "hours" => 3.6e6,
                    _ => return Err(unclear()),
                };
            rest = tail;
            if total > Self::LONGEST.0 as f64 {
                return Err(message!("length-of-time-too-long"));
            } else if rest.is_empty() {
                return Ok(Self(total.round() as u64));
            }
        }
    }
}

/// What a clock is timing, which decides how it ends and how a tempo rescales it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ClockKind {
    /// One seat's move. It starts afresh after each move that was awaited.
    Turn,
    /// Sealed choices. It closes once nobody is awaited.
    Window,
    /// Open to several, and speed counts. It closes once nobody is awaited.
    Race,
    /// An open floor or a break. It closes once everyone is ready.
    Talk,
}

/// A clock as the rules give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub kind: ClockKind,
    /// `None` when the rules set no limit.
    pub stated: Option<Millis>,
    /// In seconds, or 0 for a quick decision. See [`Self::taking`].
    effort: u32,
    /// Whether no tempo can change it.
    is_exact: bool,
    shows_who_has_chosen: bool,
}

impl Clock {
    pub const TURN: Self =
        Self { kind: ClockKind::Turn, stated: None, effort: 0, is_exact: false, shows_who_has_chosen: false };
    pub const WINDOW: Self = Self { kind: ClockKind::Window, ..Self::TURN };
    pub const RACE: Self = Self { kind: ClockKind::Race, ..Self::TURN };
    pub const TALK: Self = Self { kind: ClockKind::Talk, ..Self::TURN };

    /// This kind of clock with a limit that the rules state.
    pub const fn of(self, length: Millis) -> Self {
        Self { stated: Some(length), ..self }
    }

    /// This kind of clock with a limit that a person has set, which no tempo changes.
    pub const fn exactly(self, length: Millis) -> Self {
        Self { is_exact: true, ..self.of(length) }
    }

    /// This clock, for a move that takes a person about so long to work out. A tempo leaves room for that, and in a
    /// race bots take as long.
    pub const fn taking(self, effort: Millis) -> Self {
        Self { effort: effort.0.div_ceil(1000) as u32, ..self }
    }

    /// This window, for a game whose rules let everyone see who has chosen. Otherwise that is hidden wherever silence
    /// is a fair choice.
    pub const fn showing_who_has_chosen(self) -> Self {
        Self { shows_who_has_chosen: true, ..self }
    }

    pub fn shows_who_has_chosen(self) -> bool {
        self.shows_who_has_chosen
    }

    pub fn is_exact(self) -> bool {
        self.is_exact
    }

    pub fn effort(self) -> Option<Millis> {
        (self.effort > 0).then_some(Millis::seconds(self.effort.into()))
    }
}

/// How the rules' clocks become real ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Tempo {
    /// Only the clocks that the rules state.
    #[default]
    Rules,
    /// The stated clocks, and a generous limit on everything else.
    Show,
    /// Long phases cut to a sixth, and brisk limits on everything else.
    Evening,
    /// Rounds that close at fixed hours, and sittings that are booked by a poll.
    Daily,
}

impl Tempo {
    const NAMES: [(Self, &str); 4] =
        [(Self::Rules, "rules"), (Self::Show, "show"), (Self::Evening, "evening"), (Self::Daily, "daily")];

    /// How long `clock` runs, or `None` for no limit. By the day, this is its length in a live sitting.
    #[inline]
    pub fn length(self, clock: Clock) -> Option<Millis> {
        let room_for = |efforts: u64| Millis::seconds(efforts * u64::from(clock.effort));
        match (self, clock.stated, clock.kind) {
            (Self::Rules, stated, _) | (Self::Show, stated @ Some(_), _) => stated,
            (_, stated, _) if clock.is_exact => stated,
            (Self::Show | Self::Daily, None, ClockKind::Talk) => Some(Millis::minutes(5)),
            (Self::Show | Self::Daily, None, _) => Some(Millis::minutes(2).max(room_for(8))),
            (Self::Evening | Self::Daily, Some(stated), ClockKind::Talk | ClockKind::Window) => {
                Some(Millis(stated.0 / 6).max(stated.min(Millis::minutes(1))))
            }
            (Self::Evening | Self::Daily, stated @ Some(_), _) => stated,
            (Self::Evening, None, ClockKind::Talk) => Some(Millis::seconds(90)),
            (Self::Evening, None, _) => Some(Millis::seconds(45).max(room_for(4))),
        }
    }
}

impl fmt::Display for Tempo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Tempo {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Ok(words::choose("tempo", text, &Self::NAMES)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_people_write_them() {
        for (text, millis) in
            [("10s", 10_000), ("2.5 Minutes", 150_000), ("1h 30m", 5_400_000), ("250ms", 250)]
        {
            assert_eq!(text.parse(), Ok(Millis(millis)));
            assert_eq!(Millis(millis).to_string().parse(), Ok(Millis(millis)));
        }
        for text in ["", "10", "s", "-1s", "1e9s", "infs", "9999h", "1m30"] {
            assert!(text.parse::<Millis>().is_err(), "{text}");
        }
    }

    #[test]
    fn an_evening_shortens_talk_but_not_a_stated_turn() {
        assert_eq!(Tempo::Evening.length(Clock::TALK.of(Millis::minutes(90))), Some(Millis::minutes(15)));
        assert_eq!(Tempo::Evening.length(Clock::TURN.of(Millis::seconds(10))), Some(Millis::seconds(10)));
        assert_eq!(Tempo::Rules.length(Clock::TURN), None);
    }

    #[test]
    fn a_tempo_leaves_room_for_a_hard_move() {
        let sum = Clock::TURN.taking(Millis::seconds(30));
        assert_eq!(Tempo::Evening.length(sum), Some(Millis::minutes(2)));
        assert_eq!(Tempo::Show.length(sum), Some(Millis::minutes(4)));
    }
}
