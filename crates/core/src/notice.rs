//! What the referee says in every game.

use crate::cast::Cast;
use crate::ledger::{Account, Transfer};
use crate::narrate::Narrate;
use crate::outcome::Ending;
use crate::seat::{Seat, Seats};
use crate::time::Millis;
use crate::{Message, message};

/// One of the referee's own lines.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    ChoosesOpener(Seat),
    Starts(Seat),
    StartsByLot(Seat),
    TimedOut(Seat),
    Resigned(Seat),
    Forfeits { seat: Seat, by_lot: bool },
    NoShow { seat: Seat, by_lot: bool },
    Away(Seat),
    Back(Seat),
    Paid(Transfer),
    CapNear { left: u32, unit: CapUnit },
    Rerun { game: u8, most: u8 },
    OfferEnded { from: Seat, to: Seat, end: OfferEnd },
    LastCall(Millis),
    Limit(Millis),
    LimitNear(Millis),
    Extended(Millis),
    Closed,
    Lot,
    Ended { winners: Seats, losers: Seats, ending: Ending },
}

/// What a safety cap counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CapUnit {
    Hand,
    Move,
    Round,
    Throw,
    Turn,
}

/// How an offer ended without a deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfferEnd {
    Declined,
    Withdrawn,
    Lapsed,
}

impl Narrate for Notice {
    fn message(&self, cast: &Cast) -> Message {
        match *self {
            Self::ChoosesOpener(seat) => message!(cast, "notice-chooses-opener", seat),
            Self::Starts(seat) => message!(cast, "notice-starts", seat),
            Self::StartsByLot(seat) => message!(cast, "notice-starts-by-lot", seat),
            Self::TimedOut(seat) => message!(cast, "notice-timed-out", seat),
            Self::Resigned(seat) => message!(cast, "notice-resigned", seat),
            Self::Forfeits { seat, by_lot: false } => message!(cast, "notice-forfeits", seat),
            Self::Forfeits { seat, by_lot: true } => message!(cast, "notice-forfeits-by-lot", seat),
            Self::NoShow { seat, by_lot: false } => message!(cast, "notice-no-show", seat),
            Self::NoShow { seat, by_lot: true } => message!(cast, "notice-no-show-by-lot", seat),
            Self::Away(seat) => message!(cast, "notice-away", seat),
            Self::Back(seat) => message!(cast, "notice-back", seat),
            Self::Paid(ref transfer) => transfer.message(cast),
            Self::CapNear { left, unit } => match unit {
                CapUnit::Hand => message!("notice-hands-left", left),
                CapUnit::Move => message!("notice-moves-left", left),
                CapUnit::Round => message!("notice-rounds-left", left),
                CapUnit::Throw => message!("notice-throws-left", left),
                CapUnit::Turn => message!("notice-turns-left", left),
            },
            Self::Rerun { game, most } => message!("notice-rerun", game, most),
            Self::OfferEnded { from, to, end } => match end {
                OfferEnd::Declined => message!(cast, "notice-offer-declined", from, to),
                OfferEnd::Withdrawn => message!(cast, "notice-offer-withdrawn", from, to),
                OfferEnd::Lapsed => message!(cast, "notice-offer-lapsed", from, to),
            },
            Self::LastCall(left) => message!("notice-last-call", left),
            Self::Limit(limit) => message!("notice-limit", limit),
            Self::LimitNear(left) => message!("notice-limit-near", left),
            Self::Extended(extra) => message!("notice-extended", extra),
            Self::Lot => message!("notice-lot"),
            Self::Closed => message!("notice-closed"),
            Self::Ended { winners, losers, ending } => result(winners, losers, ending, cast),
        }
    }
}

impl Narrate for Transfer {
    fn message(&self, cast: &Cast) -> Message {
        let garnets = self.amount;
        let reason = self.reason.message();
        match (self.from, self.to) {
            (Account::Seat(from), Account::Seat(to)) => message!(cast, "transfer", from, to, garnets, reason),
            (Account::Seat(from), Account::Bank) => message!(cast, "transfer-to-bank", from, garnets, reason),
            (Account::Bank, Account::Seat(to)) => message!(cast, "transfer-from-bank", to, garnets, reason),
            (Account::Bank, Account::Bank) => message!("transfer-within-bank", garnets, reason),
        }
    }
}

fn result(winners: Seats, losers: Seats, ending: Ending, cast: &Cast) -> Message {
    let mut sentences = match ending {
        Ending::Capped => vec![message!("result-capped")],
        Ending::Lot => vec![message!("notice-lot")],
        Ending::Ruled => vec![message!("result-ruled")],
        Ending::Played | Ending::Resigned | Ending::Forfeit => vec![],
    };
    if winners.is_empty() {
        sentences.push(message!("result-no-winner"));
    } else {
        sentences.push(message!(cast, "result-winners", winners));
    }
    if cast.competitors().len() != 2 && !losers.is_empty() {
        sentences.push(message!(cast, "result-losers", losers));
    }
    Message::spaced(sentences)
}
