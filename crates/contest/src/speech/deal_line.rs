//! What a seat says as it makes one of the moves of a deal.

use garnet_core::{Message, message};

/// The terms and the fact are in words, from the speaker's side.
pub enum DealLine {
    Offer {
        give: Message,
        take: Message,
    },
    /// An offer of nothing for something.
    Request {
        take: Message,
    },
    /// An offer made while the hearer's own is still open.
    Counter {
        give: Message,
        take: Message,
    },
    Promise {
        give: Message,
    },
    Accept,
    Refuse,
    Retract,
    Tell {
        fact: Message,
    },
    NoLoans,
    PromisedElsewhere,
    Price {
        garnets: u32,
    },
    Nearly,
    NoUse,
}

impl From<DealLine> for Message {
    fn from(line: DealLine) -> Self {
        match line {
            DealLine::Offer { give, take } => message!("said-offer", give, take),
            DealLine::Request { take } => message!("said-request", take),
            DealLine::Counter { give, take } => message!("said-counter", give, take),
            DealLine::Promise { give } => message!("said-promise", give),
            DealLine::Accept => message!("said-accept"),
            DealLine::Refuse => message!("said-refuse"),
            DealLine::Retract => message!("said-retract"),
            DealLine::Tell { fact } => message!("said-tell", fact),
            DealLine::NoLoans => message!("said-no-loans"),
            DealLine::PromisedElsewhere => message!("said-promised-elsewhere"),
            DealLine::Price { garnets } => message!("said-price", garnets),
            DealLine::Nearly => message!("said-nearly"),
            DealLine::NoUse => message!("said-no-use"),
        }
    }
}
