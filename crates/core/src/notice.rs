//! What the referee says in every game.

use crate::cast::Cast;
use crate::ledger::{Account, Transfer};
use crate::message;
use crate::narrate::Narrate;
use crate::outcome::Ending;
use crate::seat::{Seat, Seats};
use crate::time::Millis;
use crate::words::count;

const LOT: &str = "Nothing separates them, so it goes to lot. ";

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
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::ChoosesOpener(seat) => {
                format!("{} has the most garnets, and chooses who starts.", &cast[seat])
            }
            Self::Starts(seat) => format!("{} starts.", &cast[seat]),
            Self::StartsByLot(seat) => format!("{} starts, by lot.", &cast[seat]),
            Self::TimedOut(seat) => format!("{} is out of time, so the referee moves for them.", &cast[seat]),
            Self::Resigned(seat) => format!("{} resigns.", &cast[seat]),
            Self::Forfeits { seat, by_lot: false } => {
                format!("{} has missed three moves in a row, and forfeits.", &cast[seat])
            }
            Self::Forfeits { seat, by_lot: true } => {
                format!("Both keep missing their moves. {} forfeits, by lot.", &cast[seat])
            }
            Self::NoShow { seat, by_lot: false } => {
                format!("{} has not checked in, and forfeits.", &cast[seat])
            }
            Self::NoShow { seat, by_lot: true } => {
                format!("Neither has checked in. {} forfeits, by lot.", &cast[seat])
            }
            Self::Away(seat) => format!("{} leaves their seat to a bot.", &cast[seat]),
            Self::Back(seat) => format!("{} takes their seat back.", &cast[seat]),
            Self::Paid(ref transfer) => transfer.narrate(cast),
            Self::CapNear { left, unit } => {
                format!("The limit is {} away.", count(left, &format!("{unit:?}").to_lowercase()))
            }
            Self::Rerun { game, most } => {
                format!("It is a draw, so they play again: game {game} of at most {most}.")
            }
            Self::OfferEnded { from, to, end } => {
                let from = &cast[from];
                let to = &cast[to];
                match end {
                    OfferEnd::Declined => message!("notice-offer-declined", from, to).to_string(),
                    OfferEnd::Withdrawn => format!("{from} withdraws the offer to {to}."),
                    OfferEnd::Lapsed => format!("{from}'s offer to {to} lapses."),
                }
            }
            Self::LastCall(left) => {
                format!("Everyone has said that they are ready. The floor closes within {left}.")
            }
            Self::Limit(limit) => format!("After {limit} of play, whoever is ahead wins."),
            Self::LimitNear(left) => format!("The time limit is {left} away."),
            Self::Extended(extra) => format!("The host adds {extra} to the clock."),
            Self::Lot => LOT.trim_end().to_owned(),
            Self::Closed => "The host ends the phase.".to_owned(),
            Self::Ended { winners, losers, ending } => result(winners, losers, ending, cast),
        }
    }
}

impl Narrate for Transfer {
    fn narrate(&self, cast: &Cast) -> String {
        let garnets = count(self.amount, "garnet");
        let reason = &self.reason;
        match (self.from, self.to) {
            (Account::Seat(from), Account::Seat(to)) => {
                format!("{} hands {} {garnets} {reason}.", &cast[from], &cast[to])
            }
            (Account::Seat(from), Account::Bank) => format!("{} pays {garnets} {reason}.", &cast[from]),
            (Account::Bank, Account::Seat(to)) => format!("{} receives {garnets} {reason}.", &cast[to]),
            (Account::Bank, Account::Bank) => format!("The bank sets aside {garnets} {reason}."),
        }
    }
}

fn result(winners: Seats, losers: Seats, ending: Ending, cast: &Cast) -> String {
    let how = match ending {
        Ending::Capped => "The match has reached its limit. ",
        Ending::Lot => LOT,
        Ending::Ruled => "The host gives the result. ",
        Ending::Played | Ending::Resigned | Ending::Forfeit => "",
    };
    let said = |seats: Seats, one: &str, many: &str| match seats.len() {
        0 => format!("Nobody {one}."),
        1 => format!("{} {one}.", cast.names(seats)),
        _ => format!("{} {many}.", cast.names(seats)),
    };
    let won = said(winners, "wins", "win");
    if cast.competitors().len() == 2 || losers.is_empty() {
        format!("{how}{won}")
    } else {
        format!("{how}{won} {}", said(losers, "is last", "are last"))
    }
}
