//! How the referee says no.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use crate::message::Message;

/// An enum of reasons to refuse an input. Each layer and each game has its own. `#[reasons]` implements it.
pub trait Reason: Error + Send + Sync + 'static {
    fn message(&self) -> Message;
}

/// Why an input was not taken, whichever layer refused it. A refused input changes nothing.
#[derive(Clone, Debug)]
pub struct Refusal(Arc<dyn Reason>);

impl Refusal {
    /// The reason, if it is of this type.
    pub fn reason<R: Reason>(&self) -> Option<&R> {
        let error: &(dyn Error + 'static) = &*self.0;
        error.downcast_ref()
    }

    pub fn message(&self) -> Message {
        self.0.message()
    }
}

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self(Arc::new(reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl Error for Refusal {}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal.message()
    }
}

/// Two refusals are equal if a player could not tell them apart.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.message() == other.message()
    }
}

impl Eq for Refusal {}
