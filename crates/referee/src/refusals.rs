//! Why the referee refuses an input.

use garnet_core::notation::Verb;
use garnet_core::{Message, Refusal, message, reasons};

#[reasons]
pub enum MoveRefusal {
    MatchOver,
    NoSuchSeat,
    Resigned,
    NotYourMove {
        awaited: Message,
    },
    OpenerNotChosen {
        chooser: Message,
    },
    NoGarnets,
    #[say(message!("move-refusal-house-move-closed", verb = value.name(), help = value.help))]
    HouseMoveClosed(&'static Verb),
    /// Another refusal, for a seat that cannot spend all of its garnets.
    GarnetsSetAside {
        refusal: Refusal,
        garnets: u32,
    },
}

#[reasons]
#[derive(Copy)]
pub enum RulingRefusal {
    NoClock,
    NotStarted,
    NothingToRuleOn,
    NoOpenResult,
}
