//! Why a match cannot start.

use thiserror::Error;

use crate::cast::UnknownSeat;
use crate::refusal::Reason;

/// Why a match cannot start as it was set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub struct SetupError {
    /// The header key or option at fault.
    pub key: String,
    pub cause: String,
    /// Whether the fault is that the option names somebody who has no seat.
    pub names_unknown_seat: bool,
}

impl Reason for SetupError {}

impl SetupError {
    pub fn new(key: &str, cause: impl Into<String>) -> Self {
        Self { key: key.to_owned(), cause: cause.into(), names_unknown_seat: false }
    }

    pub fn checkpoint(cause: impl std::fmt::Display) -> Self {
        Self::new("checkpoint", format!("The checkpoint cannot be read: {cause}."))
    }

    /// Refuses the option `key` unless something `holds`.
    pub fn unless(holds: bool, key: &str, cause: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(key, format!("{key}: {cause}"))) }
    }
}

/// What is wrong with one option's value.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OptionError {
    #[error(transparent)]
    UnknownSeat(#[from] UnknownSeat),
    #[error("{0}")]
    Other(String),
}

impl OptionError {
    pub(crate) fn at(self, key: &str) -> SetupError {
        SetupError {
            names_unknown_seat: matches!(self, Self::UnknownSeat(_)),
            ..SetupError::new(key, self.to_string())
        }
    }
}

impl From<String> for OptionError {
    fn from(cause: String) -> Self {
        Self::Other(cause)
    }
}
