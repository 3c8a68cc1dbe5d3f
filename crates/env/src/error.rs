//! Why an environment refuses what it is asked.

use garnet_core::notation::ReadError;
use garnet_core::{Refusal, SetupError};
use thiserror::Error;

/// Why an environment could not do as it was asked. Nothing has changed.
#[derive(Debug, Error)]
pub enum EnvError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{name} is a season. Play it as text, or choose one game.")]
    NotOneGame { name: String },
    #[error("Leave at least one seat for an agent.")]
    NoAgents,
    #[error("There is no seat {index}. The last is {last}.")]
    NoSuchSeat { index: usize, last: usize },
    #[error("There is no row {0}.")]
    NoSuchRow(usize),
    #[error("An action is from 0 to {last}, not {action}.")]
    NoSuchAction { action: i64, last: usize },
    #[error("A batch has 1 to {largest} matches, not {size}.")]
    BatchSize { size: usize, largest: usize },
    #[error("Give {expected} actions, not {given}.")]
    ActionCount { expected: usize, given: usize },
    #[error("No agent ever has a move in this match.")]
    AgentsNeverMove,
    #[error("The match is over.")]
    MatchOver,
    #[error("The saved state cannot be read: {0}")]
    Load(LoadError),
}

/// What is wrong with a saved state.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error(transparent)]
    Json(serde_json::Error),
    #[error("a later release saved it. Upgrade Garnet.")]
    LaterRelease,
    #[error("it names a seat that the match does not have.")]
    NoSuchSeat,
    #[error("it has an input that no agent makes.")]
    UnexpectedInput,
    #[error(transparent)]
    UnreadableMove(ReadError),
    #[error("\"{typed}\" is not legal.")]
    IllegalMove { typed: String },
    #[error(transparent)]
    Refused(Refusal),
    #[error("a move under way is not legal.")]
    IllegalPartialMove,
    #[error("its matches are not of one game.")]
    MixedGames,
}

/// Written by hand, since `#[from]` would make the cause a source too, and a chain of errors would say it twice.
impl From<LoadError> for EnvError {
    fn from(cause: LoadError) -> Self {
        Self::Load(cause)
    }
}
