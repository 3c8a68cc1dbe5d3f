//! Talk, alliances, promises, bargains and told facts. They are built from a game's notation, so no game writes its own.
//!
//! [`Deals`] stands beside a contest. `moves` takes the commands that make deals, and `follow` reads the contest's
//! signals after every other input. `judge` decides from those which promises were kept, and `book` tells the two seats
//! once that can be known. `talk` takes speech acts, which make alliances and plans, and change what their hearers think.
//!
//! A bot's `mind` weighs the other players. Its `talker` decides what to say, and its `negotiator` deals and moves.

mod alliances;
mod appraisal;
mod book;
mod conversation;
mod cues;
mod deeds;
mod flashback;
mod flooding;
mod follow;
mod impression;
mod judge;
mod knowledge;
mod mind;
mod moves;
mod negotiator;
mod offers;
mod patterns;
mod plans;
mod proposals;
mod refusal;
mod remarks;
mod state;
mod stored;
mod story;
mod talk;
mod talker;
mod term_writer;
mod view;

garnet_core::catalogues!();

pub use self::refusal::{DealRefusal, TalkRefusal};
pub use self::state::Deals;
