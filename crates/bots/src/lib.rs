//! What a game's bots are written against, and the search that they share.
//!
//! A game implements [`Bots`] and [`Bargaining`] beside its rules. A bot is handed a [`BotSeat`], which has what a person
//! in its seat would know and nothing else. [`GameDefinition`] is a finished game, rules and bots, without its types.

mod any_bots;
mod definition;
pub mod drive;
mod genius;
mod level;
mod look_ahead;
mod model;
mod plan;
mod playout;
pub mod relationships;
mod seat;
pub mod sim;
mod staged;
mod temperament;
mod terms;
mod traits;

pub use self::any_bots::{
    AnyBots, PublicPosition, SeatedBot, bots_of, choose_move, choose_opener, is_random_bot_idle,
};
pub use self::definition::GameDefinition;
pub use self::genius::{GeniusSeat, RatedChoice};
pub use self::level::Bot;
pub use self::look_ahead::LookAhead;
pub use self::model::Model;
pub use self::plan::{GroupPlan, PlanGroup};
pub use self::relationships::Relationships;
pub use self::seat::BotSeat;
pub use self::temperament::Temperament;
pub use self::terms::{Approach, Bargain, PromisedMove, Term};
pub use self::traits::{Bargaining, Bots};

/// What the files of a game's bots import.
pub mod prelude {
    pub use garnet_core::prelude::*;

    pub use crate::{
        Approach, Bargaining, BotSeat, Bots, GeniusSeat, GroupPlan, PlanGroup, RatedChoice, Term,
    };
}
