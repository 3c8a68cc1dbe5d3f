//! Sixteen invented contestants, whom bots play. They are fiction, and resemble nobody who has been on the show.
//!
//! Each has a folder, with their traits and portrait in `character.toml` and their name and lines in `lang`. [`Voices`]
//! puts what a bot has decided to say into its character's words.

mod character;
mod habit;
mod portraits;
mod voices;

garnet_core::catalogues!();

pub use self::character::Character;
pub use self::habit::Habit;
pub use self::portraits::portraits_for_people;
pub use self::voices::{LineOccasion, Voices};
