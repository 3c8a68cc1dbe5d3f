//! Promises, bargains and told facts. They are built from a game's notation, so no game writes its own.
//!
//! [`Deals`] stands beside a contest. `moves` takes the commands that make deals, and `follow` reads the contest's
//! signals after every other input. `judge` decides from those which promises were kept, and `book` tells the two seats
//! once that can be known. `negotiator` is how a bot takes part.

mod appraisal;
mod book;
mod follow;
mod judge;
mod knowledge;
mod moves;
mod negotiator;
mod offers;
mod patterns;
mod refusal;
mod remarks;
mod state;
mod stored;
mod term_writer;
mod view;

garnet_core::catalogues!();

pub use self::refusal::DealRefusal;
pub use self::state::Deals;
