//! Matches that wait for an outside agent: [`numeric::NumericEnv`] for learners, and [`text::TextEnv`] for language
//! models.
//!
//! No time passes while an agent thinks. A scheduler decides who acts next and when the clock moves.

mod config;
mod error;
#[cfg(feature = "numeric")]
pub mod numeric;
mod phase;
mod saved;
mod scheduler;
pub mod text;

garnet_core::catalogues!();

pub use self::config::{EnvConfig, reward};
pub use self::error::{EnvError, LoadError};
