//! What can be wrong with a season's file.

use std::fmt;

use garnet_core::schema::JsonSchema;
use garnet_core::{Message, Reason, SetupError, message, reasons, words};
use serde::{Serialize, Serializer};
use thiserror::Error;

use crate::key_path::KeyPath;
use crate::typed_toml::TomlError;

#[reasons]
#[derive(PartialEq)]
pub enum FaultCause {
    FileTooLarge {
        most_kib: usize,
    },
    #[say(value.message())]
    BadToml(TomlError),
    /// The JSON or TOML library has refused the schedule, in its own words.
    BadFormat {
        message: String,
    },
    TooLarge {
        key: &'static str,
        most: usize,
    },
    NameLength {
        most: usize,
    },
    SeatCount {
        fewest: usize,
        most: usize,
    },
    NoEpisodes,
    TooFewSeats {
        episodes: usize,
        seats: usize,
    },
    WrongSeatsForFinal {
        episodes: usize,
        seats: usize,
    },
    FinalLength,
    FinalPartlyPicked,
    PickerSize {
        most: usize,
    },
    NoPicker,
    UnknownHouseRule(words::Unknown),
    HouseRuleNotASwitch,
    BadGameId {
        most: usize,
    },
    ReservedGameId,
    RulesTooLong {
        most: usize,
    },
    NotAMainMatch {
        game: Message,
    },
    NotADeathMatch {
        game: Message,
    },
    TooFewEliminated {
        needed: usize,
        available: usize,
    },
    NamesAPlayer {
        option: String,
    },
    CannotStart(#[from] SetupError),
}

/// One mistake in a season's file.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Fault")]
pub struct ScheduleFault {
    #[serde(flatten, serialize_with = "in_both_forms")]
    #[schemars(with = "SentPlace")]
    pub place: KeyPath,
    /// From 1. Null if the file was JSON, or has no such key.
    pub line: Option<usize>,
    #[serde(serialize_with = "as_message")]
    #[schemars(with = "String")]
    pub cause: FaultCause,
}

#[derive(Serialize, JsonSchema)]
struct SentPlace {
    /// The keys that lead to it, such as `episodes.0.main`.
    place: String,
    /// The same as a list, such as `["episodes", 0, "main"]`.
    keys: KeyPath,
}

fn in_both_forms<S: Serializer>(path: &KeyPath, serializer: S) -> Result<S::Ok, S::Error> {
    SentPlace { place: path.to_string(), keys: path.clone() }.serialize(serializer)
}

fn as_message<S: Serializer>(cause: &FaultCause, serializer: S) -> Result<S::Ok, S::Error> {
    cause.message().serialize(serializer)
}

impl ScheduleFault {
    /// The cause, after its line and its episode.
    pub fn message(&self) -> Message {
        let mut fault = self.cause.message();
        if let Some(episode) = self.place.episode() {
            fault = message!("fault-in-episode", episode = episode + 1, fault);
        }
        if let Some(line) = self.line {
            fault = message!("fault-on-line", line, fault);
        }
        fault
    }
}

impl fmt::Display for ScheduleFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Why a season's file cannot be played: each of its mistakes.
#[derive(Debug, Error)]
#[error("{}", self.message())]
pub struct ScheduleError(pub Vec<ScheduleFault>);

impl Reason for ScheduleError {
    fn message(&self) -> Message {
        Message::lines(self.0.iter().map(ScheduleFault::message))
    }
}

impl ScheduleError {
    /// A fault of the file as a whole, and not of one of its keys.
    pub(crate) fn of_file(cause: FaultCause) -> Self {
        Self(vec![ScheduleFault { place: KeyPath::default(), line: None, cause }])
    }

    pub(crate) fn bad_format(error: impl std::error::Error) -> Self {
        Self::of_file(FaultCause::BadFormat { message: words::tidy(&error.to_string()) })
    }
}

impl From<TomlError> for ScheduleError {
    fn from(error: TomlError) -> Self {
        let line = Some(error.line);
        Self(vec![ScheduleFault { place: KeyPath::default(), line, cause: FaultCause::BadToml(error) }])
    }
}

impl From<toml::de::Error> for ScheduleError {
    fn from(error: toml::de::Error) -> Self {
        Self::bad_format(error)
    }
}

impl From<SetupError> for ScheduleError {
    fn from(error: SetupError) -> Self {
        Self::of_file(error.into())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_fault_is_sent_and_shown_as_text() {
        let fault = ScheduleFault {
            place: KeyPath::of_episode(0).key("garnets"),
            line: Some(7),
            cause: FaultCause::TooLarge { key: "garnets", most: 100 },
        };
        let sent = json!({
            "place": "episodes.0.garnets",
            "keys": ["episodes", 0, "garnets"],
            "line": 7,
            "cause": "garnets is at most 100.",
        });
        assert_eq!(serde_json::to_value(&fault).unwrap(), sent);
        assert_eq!(fault.to_string(), "line 7: Episode 1: garnets is at most 100.");
    }
}
