//! What can be wrong with a season's file.

use std::fmt;

use garnet_core::{SetupError, words};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use thiserror::Error;

use crate::key_path::KeyPath;
use crate::typed_toml::TomlError;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum FaultCause {
    #[error("A season's file is at most {most_kib} KiB.")]
    FileTooLarge { most_kib: usize },
    #[error("{}", words::tidy(&.0.to_string()))]
    BadToml(TomlError),
    /// The JSON or TOML library has refused the schedule, in its own words.
    #[error("{}", words::tidy(.message))]
    BadFormat { message: String },
    #[error("{key} is at most {most}.")]
    TooLarge { key: &'static str, most: usize },
    #[error("A name has from 1 to {most} characters.")]
    NameLength { most: usize },
    #[error("A season has {fewest} to {most} seats.")]
    SeatCount { fewest: usize, most: usize },
    #[error("A season needs an episode.")]
    NoEpisodes,
    #[error("One leaves in each episode, so {} need {seats} seats or more.", words::count(*.episodes, "episode"))]
    TooFewSeats { episodes: usize, seats: usize },
    #[error("To leave two for the final, {} need {seats} seats.", words::count(*.episodes, "episode"))]
    WrongSeatsForFinal { episodes: usize, seats: usize },
    #[error("A final has one game or three.")]
    FinalLength,
    #[error("In a final, every game is picked or none is.")]
    FinalPartlyPicked,
    #[error("The picker has from 1 to {most} games.")]
    PickerSize { most: usize },
    #[error("A game called \"picker\" needs a [picker].")]
    NoPicker,
    #[error(transparent)]
    UnknownHouseRule(words::Unknown),
    #[error("A house rule is true or false.")]
    HouseRuleNotASwitch,
    #[error("A game's id has up to {most} small letters, digits and hyphens.")]
    BadGameId { most: usize },
    #[error("That id is taken. Choose another.")]
    ReservedGameId,
    #[error("Rules have at most {most} characters.")]
    RulesTooLong { most: usize },
    #[error("{game} is not a Main Match.")]
    NotAMainMatch { game: String },
    #[error("{game} is not a death match.")]
    NotADeathMatch { game: String },
    #[error("This game needs {needed} eliminated players as helpers, and there are {available}.")]
    TooFewEliminated { needed: usize, available: usize },
    #[error("{option}: A schedule cannot name a player, who may be out by then.")]
    NamesAPlayer { option: String },
    #[error(transparent)]
    CannotStart(#[from] SetupError),
}

/// One mistake in a season's file.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Fault")]
pub struct ScheduleFault {
    /// The keys that lead to it, such as `episodes.0.main`.
    #[serde(serialize_with = "as_text")]
    #[schemars(with = "String")]
    pub place: KeyPath,
    /// From 1. Null if the file was JSON, or has no such key.
    pub line: Option<usize>,
    #[serde(serialize_with = "as_text")]
    #[schemars(with = "String")]
    pub cause: FaultCause,
}

fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

impl fmt::Display for ScheduleFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(episode) = self.place.episode() {
            write!(f, "Episode {}: ", episode + 1)?;
        }
        write!(f, "{}", self.cause)
    }
}

/// Why a season's file cannot be played: each of its mistakes.
#[derive(Debug, Error)]
#[error("{}", words::lines(.0.iter().map(ScheduleFault::to_string)))]
pub struct ScheduleError(pub Vec<ScheduleFault>);

impl garnet_core::Reason for ScheduleError {}

impl ScheduleError {
    /// A fault of the file as a whole, and not of one of its keys.
    pub(crate) fn of_file(cause: FaultCause) -> Self {
        Self(vec![ScheduleFault { place: KeyPath::default(), line: None, cause }])
    }

    pub(crate) fn bad_format(error: impl std::error::Error) -> Self {
        Self::of_file(FaultCause::BadFormat { message: error.to_string() })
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
        let sent = json!({ "place": "episodes.0.garnets", "line": 7, "cause": "garnets is at most 100." });
        assert_eq!(serde_json::to_value(&fault).unwrap(), sent);
        assert_eq!(fault.to_string(), "line 7: Episode 1: garnets is at most 100.");
    }
}
