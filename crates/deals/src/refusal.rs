use garnet_core::Reason;
use garnet_core::notation::Verb;
use garnet_core::words::count;
use thiserror::Error;

/// The most promises, offers and facts that one seat can give in a match.
pub(crate) const MOST_DEALS: usize = 500;
/// The longest remark with a refusal, in characters.
pub(crate) const LONGEST_REMARK: usize = 100;

/// Why a promise, an offer or a fact is refused.
#[derive(Clone, Debug, Error)]
pub enum DealRefusal {
    #[error("You cannot talk to {name} now.")]
    OutOfReach { name: String },
    #[error("A seat can give at most {MOST_DEALS} promises, offers and facts in a match.")]
    TooMany,
    #[error("Promise a move, or such as \"2 garnets later\".")]
    NotAPromise,
    #[error("A deal needs a promise. To hand garnets over, use \"give\".")]
    NoPromiseInDeal,
    #[error("\"{}\" cannot be promised now.", .0.name())]
    NotPromisable(&'static Verb),
    #[error("In \"{}\", {slot} must be {}.", verb.usage, range(*low, *high))]
    ImpossibleNumber { verb: &'static Verb, slot: &'static str, low: i32, high: i32 },
    #[error("That could not be so in this game.")]
    ImpossibleFact,
    #[error("You can hand over {} now. You can promise garnets for later.", count(purse, "garnet"))]
    ShortOfGarnets { purse: u32 },
    #[error("A remark has at most {LONGEST_REMARK} characters.")]
    RemarkTooLong,
    #[error("{name} has no offer open to you.")]
    NoOfferFrom { name: String },
    #[error("You have no offer open to {name}.")]
    NoOfferTo { name: String },
}

impl Reason for DealRefusal {}

fn range(low: i32, high: i32) -> String {
    if high == i32::MAX { format!("at least {low}") } else { format!("from {low} to {high}") }
}
