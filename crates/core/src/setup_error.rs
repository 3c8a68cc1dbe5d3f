//! Why a match cannot start.

use thiserror::Error;

use crate::cast::UnknownSeat;
use crate::refusal::Reason;
use crate::{Message, message};

/// Why a match cannot start as it was set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub struct SetupError {
    /// The header key or option at fault.
    pub key: String,
    pub cause: Message,
    /// Whether the fault is that the option names somebody who has no seat.
    pub names_unknown_seat: bool,
}

impl Reason for SetupError {
    fn message(&self) -> Message {
        self.cause.clone()
    }
}

impl SetupError {
    pub fn new(key: &str, cause: impl Into<Message>) -> Self {
        Self { key: key.to_owned(), cause: cause.into(), names_unknown_seat: false }
    }

    pub fn checkpoint(cause: impl std::fmt::Display) -> Self {
        Self::new("checkpoint", message!("checkpoint-unreadable", cause = cause.to_string()))
    }

    /// Refuses the option `key` unless something `holds`.
    pub fn unless(holds: bool, key: &str, cause: impl Into<Message>) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(key, cause).naming_option()) }
    }

    /// The same, with the option's key before the cause.
    pub(crate) fn naming_option(self) -> Self {
        Self { cause: message!("option-fault", option = self.key.clone(), cause = self.cause), ..self }
    }
}

/// What is wrong with one option's value.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OptionError {
    #[error(transparent)]
    UnknownSeat(#[from] UnknownSeat),
    #[error("{0}")]
    Other(Message),
}

impl Reason for OptionError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownSeat(unknown) => unknown.message(),
            Self::Other(cause) => cause.clone(),
        }
    }
}

impl OptionError {
    pub(crate) fn at(self, key: &str) -> SetupError {
        SetupError {
            names_unknown_seat: matches!(self, Self::UnknownSeat(_)),
            ..SetupError::new(key, self.message())
        }
    }
}

impl From<String> for OptionError {
    fn from(cause: String) -> Self {
        Self::Other(cause.into())
    }
}

impl From<Message> for OptionError {
    fn from(cause: Message) -> Self {
        Self::Other(cause)
    }
}
