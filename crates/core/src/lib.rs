//! The game contract, and everything that all games share.
//!
//! A game implements [`Game`]. The [`Referee`] runs it: it checks moves against the game's prompts and
//! looks after clocks, time-outs, resignations and garnets. Everything above this crate sees only a
//! [`Match`], whose moves are text, found through a [`Catalogue`].

extern crate self as garnet_core;

mod cast;
mod catalogue;
mod chance;
pub mod conformance;
mod contest;
pub mod daily;
mod deals;
mod error;
mod game;
pub mod genius;
mod json;
mod ledger;
mod names;
mod narrate;
pub mod notation;
pub mod observe;
pub mod options;
mod outcome;
pub mod parts;
mod position;
pub mod programme;
mod referee;
mod rulebook;
pub mod script;
mod seat;
mod setup;
pub mod sim;
mod table;
pub mod talk;
mod time;
mod timer;
mod topic;
mod word_list;
pub mod words;

pub use cast::{Cast, Item, Member, Part};
pub use catalogue::{Catalogue, CheckedEntry, Entry, GameEntry, Listing, VariantListing};
pub use chance::{Chance, Seed};
pub use contest::{
    Ask, Bot, BotTask, ClockFace, FeedEntry, Match, Report, Ruling, Scene, Sitter, Standing, TextInput,
    Verdict,
};
pub use daily::{ByDay, DayPhase, DayView, FloorUse, Gauge};
pub use deals::{
    Approach, Bargain, Claim, DealOptions, DealsView, Fate, GARNET, PromisedMove, Relationships, Scope, Term,
    VERBS as DEAL_VERBS,
};
pub use error::{Refusal, SetupError};
pub use game::{BotSeat, Game, Info, Role, Stakes, Variant};
pub use genius::{GeniusSeat, Model, RatedChoice, Temperament};
pub use json::Json;
pub(crate) use ledger::Ledger;
pub use ledger::{Account, Balances, Posting, Transfer, garnets_add_up};
pub use names::{check_name, check_stored_name, stand_in_names};
pub use narrate::Narrate;
pub use outcome::{Ending, Exceptions, OpenResult, Outcome, Placing};
pub use position::{Forms, Phase, Position};
pub use programme::Programme;
pub(crate) use referee::MoveContext;
pub use referee::{Aside, FinalMove, Referee};
pub use seat::{Audience, BySeat, Pair, Seat, Seats, Viewer};
pub use setup::Setup;
pub use table::{Showing, Table};
pub use talk::Channel;
pub use time::{Clock, ClockKind, Millis, Tempo};
pub use topic::Topic;

/// What a game's files import.
pub mod prelude {
    pub use std::ops::RangeInclusive;

    pub use garnet_macros::{events, notation, options, piece, view};

    pub use crate::notation::{
        Atom, Bag, Code, NoFacts, Notation, Phrase, Prompt, Set, Several, Text, Writing,
    };
    pub use crate::words::{count, lines, list};
    pub use crate::{
        Account, Approach, Audience, BotSeat, ByDay, BySeat, Cast, Chance, Channel, Clock, Ending,
        Exceptions, FloorUse, GARNET, Game, Gauge, GeniusSeat, Info, Item, Millis, Narrate, Outcome, Pair,
        Part, RatedChoice, Refusal, Role, Seat, Seats, SetupError, Stakes, Table, Term, Transfer, Variant,
        Viewer,
    };
}
