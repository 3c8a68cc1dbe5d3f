//! A whole match: a game or a season, with its deals. Rooms, scripts, replays and agents all run one of these.
//!
//! A [`Catalogue`] starts a [`Match`] from a set-up. This crate also gives the types that a match takes and gives.

mod catalogue;
mod entry;
mod listing;
pub mod practice_round;
mod rulebook;
mod running;
pub mod script;
pub mod sim;
mod word_list;

garnet_core::catalogues!();

pub use garnet_bots::{Bargain, Bot, Term};
pub use garnet_contest::{
    Act, ActKind, Address, AdviceTask, BotTask, CoachAdvice, Command, Contest, ContestOutput,
    ContestOverview, DayPhase, DayView, DealFate, DealMove, DealRecord, DealsView, FeedEntry, FeedTopic,
    Feeling, HouseMove, Input, Moment, Motive, PromptView, ProposalKind, RatedMove, RecordContent,
    ResultView, Ruling, Scene, SeasonView, SeatView, Speech, Spoken, StoryKind, StoryMoment, TalkOption,
    TalkOptions, TextInput, season_view,
};
pub use garnet_daily as daily;

pub use self::catalogue::Catalogue;
pub use self::entry::{CatalogueEntry, CheckedEntry, GameEntry};
pub use self::listing::Listing;
pub use self::rulebook::shared_verbs;
pub use self::running::Match;
