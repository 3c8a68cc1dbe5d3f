//! The contract that a game's rules are written against.
//!
//! A game implements [`Game`]: a state machine with typed moves, events and views. It acts on a [`Table`], which holds
//! the clock, chance and garnets. This crate runs no match. That is the referee's job.

extern crate self as garnet_core;

#[cfg(feature = "schemas")]
mod board_schema;
#[cfg(feature = "schemas")]
mod borrowed_schemas;
mod cast;
mod chance;
mod constants;
pub mod explain;
mod game;
mod info;
mod json;
mod ledger;
pub mod log;
mod map_seats;
pub mod message;
mod names;
mod narrate;
pub mod notation;
pub mod notice;
pub mod observe;
mod option_value;
pub mod options;
mod outcome;
mod refusal;
pub mod schema;
mod seat;
pub mod setup;
mod setup_error;
mod table;
pub mod talk;
mod time;
pub mod timer;
pub mod values;
pub mod words;

catalogues!();

#[cfg(feature = "schemas")]
pub use board_schema::BoardSchema;
pub use cast::{Cast, Item, Member, Part, UnknownSeat};
pub use chance::{Chance, Seed};
pub use constants::Constants;
pub use game::{Game, Tellable};
pub use garnet_macros::{catalogues, label, message, reasons};
pub use info::{ByDay, FloorUse, Gauge, Info, Role, Stakes, Variant};
pub use json::Json;
pub use ledger::{Account, Balances, Ledger, MOST_GARNETS, PaymentReason, Posting, Transfer};
pub use log::{GameEvent, Showing};
pub use map_seats::MapSeats;
pub use message::{Label, Language, Message, Reader};
pub use names::{LONGEST_NAME, check_name, check_stored_name, stand_in_names};
pub use narrate::Narrate;
pub use outcome::{Ending, EndingDetail, Exceptions, OpenResult, Outcome, Placing};
pub use refusal::{Reason, Refusal};
pub use seat::{Audience, BySeat, Pair, Seat, Seats, Viewer};
pub use setup::{Setup, VariantListing};
pub use setup_error::SetupError;
pub use table::{GARNET, OfferResult, Table};
pub use talk::{Channel, ChannelId};
pub use time::{Clock, ClockKind, Millis, Tempo};
pub use timer::ClockFace;

/// A bound for the type parameters of a view or an event. It asks for a JSON schema only in builds that have them.
#[cfg(feature = "schemas")]
pub use schemars::JsonSchema as HasSchema;
#[cfg(not(feature = "schemas"))]
pub trait HasSchema {}
#[cfg(not(feature = "schemas"))]
impl<T> HasSchema for T {}

/// What the files of a game's rules import.
pub mod prelude {
    pub use std::ops::RangeInclusive;

    pub use garnet_macros::{events, label, message, notation, options, piece, reasons, view};

    pub use crate::explain::{Explain, Figure, MatchEnd, sum_of};
    pub use crate::notation::{FreeText, NoFacts, Notation, Phrase, Prompt, Several, Text, Verb};
    pub use crate::notice::CapUnit;
    pub use crate::values::{Atom, Bag, Code, Set, ShortSort};
    pub use crate::words::{count, lines, list};
    pub use crate::{
        Account, Audience, ByDay, BySeat, Cast, Chance, Channel, Clock, Constants, Ending, Exceptions,
        FloorUse, GARNET, Game, Gauge, Info, Item, Label, Message, Millis, Narrate, Outcome, Pair, Part,
        PaymentReason, Reason, Refusal, Role, Seat, Seats, SetupError, Stakes, Table, Tellable, Transfer,
        Variant, Viewer,
    };
}
