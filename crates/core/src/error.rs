//! The two ways in which the referee says no.

use thiserror::Error;

/// Why an input was not taken. A refused input changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Refusal(String);

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason)
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

/// Why a match cannot start as it was set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub struct SetupError {
    /// The header key or option at fault.
    pub key: String,
    pub cause: String,
}

impl SetupError {
    pub fn checkpoint(cause: impl std::fmt::Display) -> Self {
        Self::new("checkpoint", format!("The checkpoint cannot be read: {cause}."))
    }

    /// Refuses the option `key` unless something `holds`.
    pub fn unless(holds: bool, key: &str, cause: &str) -> Result<(), Self> {
        holds.then_some(()).ok_or_else(|| Self::new(key, format!("{key}: {cause}")))
    }

    pub fn new(key: &str, cause: impl Into<String>) -> Self {
        Self { key: key.to_owned(), cause: cause.into() }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self(error.cause)
    }
}
