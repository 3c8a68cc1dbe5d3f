//! What one game in play has in common with a season of them.
//!
//! Both are a [`Contest`]. It takes typed [`Input`]s, and gives [`Report`]s of what happened and a [`Scene`] for each
//! viewer. Text becomes an input in one place, [`read_input`]. [`GameContest`] is the contest of a single game.

mod advice;
mod command;
mod day;
mod deal_move;
mod deals_view;
mod game;
mod input;
pub mod programme;
mod read;
mod report;
mod scene;
mod seating;
mod standing;
mod table;
mod topic;
mod traits;

pub use garnet_referee::{HouseMove, MoveRefusal, Ruling};

pub use self::advice::{Advice, AdviceTask, Weighed};
pub use self::command::Command;
pub use self::day::{Condition, DayMove, DayPhase, DayView, Hour, StandingOrder};
pub use self::deal_move::DealMove;
pub use self::deals_view::{Contact, DealRecord, DealsView, Fate, OpenOffer, RecordContent, Secret};
pub use self::game::GameContest;
pub use self::input::{Input, TextInput};
pub use self::programme::Programme;
pub use self::read::{CommandError, read_command, read_input, read_term};
pub use self::report::{FeedEntry, Report};
pub use self::scene::{Ask, Scene, Sitter, Verdict};
pub use self::seating::Seating;
pub use self::standing::Standing;
pub use self::table::{DayCommands, GameOnTable};
pub use self::topic::Topic;
pub use self::traits::{
    BotPlayed, BotTask, BotTurn, Contest, DealOptions, Hosted, Negotiable, Negotiator, PromiseScope,
};
