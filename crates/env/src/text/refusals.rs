//! Why an agent's reply, or the speech in it, is not taken.

use garnet_core::{Message, Reason, UnknownSeat, words};
use thiserror::Error;

/// What is wrong with a reply, apart from any fault that the referee finds in its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ReplyRefusal {
    #[error("The match is waiting for your move.")]
    MustMove,
    /// What the agent is told of a reply that was cut off.
    #[error("It was cut off before its end.")]
    CutOff,
    /// What the agent's owner is told of a reply that was cut off.
    #[error("The reply was cut off inside its reasoning. Let the model write more tokens.")]
    NeedsMoreTokens,
}

/// Agents are spoken to in English alone.
impl Reason for ReplyRefusal {
    fn message(&self) -> Message {
        self.to_string().into()
    }
}

/// Why nobody hears what an agent says.
#[derive(Debug, Error)]
pub(super) enum SpeechRefusal {
    #[error("You cannot speak now.")]
    NoChannel,
    #[error(transparent)]
    UnknownHearer(#[from] UnknownSeat),
    #[error("You cannot talk to {} now.", words::list(names, "and"))]
    OutOfReach { names: Vec<String> },
}
