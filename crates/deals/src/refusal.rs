use garnet_core::notation::Verb;
use garnet_core::{Message, message, reasons};

use crate::alliances::MOST_ALLIES;

/// The most promises, offers and facts that one seat can give in a match, and the most speech acts.
pub(crate) const MOST_DEALS: usize = 500;
/// The longest remark with a refusal, in characters.
pub(crate) const LONGEST_REMARK: usize = 100;

/// In characters.
pub(crate) const LONGEST_ALLIANCE_NAME: usize = 24;

/// Why a speech act is refused.
#[reasons]
pub enum TalkRefusal {
    #[say(message!("talk-refusal-too-much", most = MOST_DEALS))]
    TooMuch,
    Closed,
    NeedsHearer,
    NeedsOthers,
    IsOut {
        name: Message,
    },
    #[say(message!("talk-refusal-name-too-long", longest = LONGEST_ALLIANCE_NAME))]
    NameTooLong,
    NoAlliance,
    NoAlliancesNow,
    AlreadyAllies {
        name: Message,
    },
    #[say(message!("talk-refusal-alliance-full", most = MOST_ALLIES))]
    AllianceFull,
    NoProposal {
        name: Message,
    },
    NoPlan,
    HasPlan,
    Deal(#[from] DealRefusal),
}

/// Why a promise, an offer or a fact is refused.
#[reasons]
pub enum DealRefusal {
    OutOfReach {
        name: Message,
    },
    #[say(message!("deal-refusal-too-many", most = MOST_DEALS))]
    TooMany,
    NotAPromise,
    NoPromiseInDeal,
    #[say(message!("deal-refusal-not-promisable", verb = value.name()))]
    NotPromisable(&'static Verb),
    #[say(impossible_number(verb.usage, slot, low, high))]
    ImpossibleNumber {
        verb: &'static Verb,
        slot: &'static str,
        low: i32,
        high: i32,
    },
    ImpossibleFact,
    ShortOfGarnets {
        purse: u32,
    },
    #[say(message!("deal-refusal-remark-too-long", longest = LONGEST_REMARK))]
    RemarkTooLong,
    NoOfferFrom {
        name: Message,
    },
    NoOfferTo {
        name: Message,
    },
}

fn impossible_number(usage: &str, slot: &str, low: i32, high: i32) -> Message {
    if high == i32::MAX {
        message!("deal-refusal-number-too-low", usage, slot, low)
    } else {
        message!("deal-refusal-number-out-of-range", usage, slot, low, high)
    }
}
