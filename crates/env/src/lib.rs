//! Matches that wait for an outside agent: [`numeric::Env`] for learners, and [`text::TextEnv`] for language models.
//!
//! No time passes while an agent thinks. A rota decides who acts next and when the clock moves.

pub mod numeric;
mod phase;
mod rota;
mod saved;
mod terms;
pub mod text;

use garnet_core::SetupError;
use thiserror::Error;

pub use self::terms::{Terms, reward};

/// Why an environment could not do as it was asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Error {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{0}")]
    Misuse(String),
    #[error("The saved state cannot be read: {0}")]
    Saved(String),
}
