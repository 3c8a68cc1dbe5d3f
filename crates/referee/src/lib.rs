//! Runs one game, and does everything about a match that is the same in all of them.
//!
//! The [`Referee`] checks moves against the game's prompts, settles who starts, runs the clocks, makes time-out moves,
//! and handles `ready`, resignations, gifts and the host's rulings. It knows no game's types, so it is compiled once.
//! Random simulation alone uses it with them, as a [`TypedReferee`].

mod any_game;
mod clock;
mod explanation;
mod house;
mod moves;
mod pending;
mod refusals;
mod rulings;
mod secrets;
mod state;
mod typed;

garnet_core::catalogues!();

pub use self::any_game::{AnyGame, CheckedFact, ShownView};
pub use self::explanation::Explanation;
pub use self::house::{Floor, HouseMove};
pub use self::moves::MoveEffect;
pub use self::refusals::{MoveRefusal, RulingRefusal};
pub use self::rulings::Ruling;
pub use self::secrets::visibly_awaited;
pub use self::state::{Referee, Rules};
pub use self::typed::TypedReferee;
