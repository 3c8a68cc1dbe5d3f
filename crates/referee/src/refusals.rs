//! Why the referee refuses an input.

use garnet_core::notation::Verb;
use garnet_core::words::count;
use garnet_core::{Reason, Refusal};
use thiserror::Error;

#[derive(Clone, Debug, Error)]
pub enum MoveRefusal {
    #[error("The match is over.")]
    MatchOver,
    #[error("There is no such seat.")]
    NoSuchSeat,
    #[error("You have resigned.")]
    Resigned,
    #[error("It is not your move. The match is waiting for {awaited}.")]
    NotYourMove { awaited: String },
    #[error("{chooser} must say who starts, with \"first NAME\".")]
    OpenerNotChosen { chooser: String },
    #[error("You have no garnets to give.")]
    NoGarnets,
    #[error("You cannot use \"{}\" now. {}", .0.name(), .0.help)]
    HouseMoveClosed(&'static Verb),
    /// Another refusal, for a seat that cannot spend all of its garnets.
    #[error(
        "{refusal} Your open offers hold {}, until they are answered or you retract them.",
        count(garnets, "garnet")
    )]
    GarnetsSetAside { refusal: Refusal, garnets: u32 },
}

#[derive(Clone, Copy, Debug, Error)]
pub enum RulingRefusal {
    #[error("No clock is running.")]
    NoClock,
    #[error("The game has not started.")]
    NotStarted,
    #[error(
        "The game has nothing to rule on now. A ruling is \"ruling extend 30s\", \"ruling close\", \
         \"ruling garnets -2 for NAME\" or \"ruling winners = NAMES, losers = NAMES\"."
    )]
    NothingToRuleOn,
    #[error("No result is open to a ruling now.")]
    NoOpenResult,
}

impl Reason for MoveRefusal {}
impl Reason for RulingRefusal {}
