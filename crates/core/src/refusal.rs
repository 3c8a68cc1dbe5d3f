//! How the referee says no.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

/// An enum of reasons to refuse an input. Each layer and each game has its own, and its `Display` is the wording.
pub trait Reason: Error + Send + Sync + 'static {}

/// Why an input was not taken, whichever layer refused it. A refused input changes nothing.
#[derive(Clone, Debug)]
pub struct Refusal(Arc<dyn Error + Send + Sync>);

impl Refusal {
    /// The reason, if it is of this type.
    pub fn reason<R: Reason>(&self) -> Option<&R> {
        self.0.downcast_ref()
    }
}

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self(Arc::new(reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for Refusal {}

/// Two refusals are equal if a player could not tell them apart.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Refusal {}
