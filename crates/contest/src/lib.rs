//! What one game in play has in common with a season of them.
//!
//! Both are a [`Contest`]. It takes typed [`Input`]s, and gives [`ContestOutput`]s of what happened and a [`Scene`] for each
//! viewer. Text becomes an input in one place, [`read_input`]. [`GameContest`] is the contest of a single game.

mod advice;
mod command;
mod day;
mod deal_move;
mod deals_view;
mod game;
mod input;
mod output;
mod overview;
mod read;
mod remark;
mod scene;
pub mod season_view;
mod seating;
mod situation;
mod speech;
mod story_view;
mod table;
mod talk_view;
mod topic;
mod traits;

garnet_core::catalogues!();

pub use garnet_referee::{CheckedFact, HouseMove, MoveRefusal, Ruling};

pub use self::advice::{AdviceTask, CoachAdvice, RatedMove};
pub use self::command::Command;
pub use self::day::{Condition, DayMove, DayPhase, DayView, Hour, StandingOrder};
pub use self::deal_move::DealMove;
pub use self::deals_view::{
    DealContact, DealFate, DealRecord, DealsView, KnownFact, OpenOffer, RecordContent,
};
pub use self::game::GameContest;
pub use self::input::{Input, TextInput};
pub use self::output::{ContestOutput, FeedEntry};
pub use self::overview::ContestOverview;
pub use self::read::{CommandError, read_command, read_input, read_term};
pub use garnet_referee::Explanation;

pub use self::remark::{DeclineReason, Remark};
pub use self::scene::{PaymentView, PromptView, ResultView, Scene, SeatView};
pub use self::season_view::SeasonView;
pub use self::seating::{InMatch, MatchSeat, Seating};
pub use self::situation::{ComingCeremony, Moment, Selection, Situation};
pub use self::speech::{Act, ActKind, Address, DealLine, Motive, Speech, Spoken};
pub use self::story_view::{Highlight, StoryKind, StoryMoment};
pub use self::table::{DayCommands, GameOnTable};
pub use self::talk_view::{
    AllianceView, DutyView, Feeling, OpenProposal, PlanView, ProposalKind, TalkOption, TalkOptions, TalkTopic,
};
pub use self::topic::FeedTopic;
pub use self::traits::{
    BotPlayed, BotTask, BotTurn, Contest, DealOptions, HostAccess, Negotiable, Negotiator, PromiseScope,
};
