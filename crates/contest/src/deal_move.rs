//! The moves by which deals are made, in any match.

use garnet_bots::{Bargain, Term};
use garnet_core::notation::{Blank, Phrase, Verb};
use garnet_core::{Cast, MapSeats, Seat, label};

use crate::remark::Remark;

#[derive(Clone, Debug, PartialEq)]
pub enum DealMove {
    Promise {
        to: Seat,
        term: Term,
    },
    /// Offers a bargain, or strikes it if the other seat has offered the reverse.
    Offer {
        to: Seat,
        bargain: Bargain,
    },
    Refuse {
        from: Seat,
        remark: Remark,
    },
    Retract {
        to: Seat,
    },
    Tell {
        to: Seat,
        fact: Phrase,
    },
}

impl DealMove {
    pub const PROMISE: &Verb =
        &Verb::plain("promise SEAT: TERM", &[Blank::SEAT, Blank::TEXT], label!("deal-promise-help"));
    pub const OFFER: &Verb = &Verb::plain(
        "deal SEAT: TERM for TERM",
        &[Blank::SEAT, Blank::TEXT, Blank::TEXT],
        label!("deal-offer-help"),
    );
    pub const REFUSE: &Verb = &Verb::plain("refuse SEAT", &[Blank::SEAT], label!("deal-refuse-help"));
    pub const RETRACT: &Verb = &Verb::plain("retract SEAT", &[Blank::SEAT], label!("deal-retract-help"));
    pub const TELL: &Verb =
        &Verb::plain("tell SEAT: FACT", &[Blank::SEAT, Blank::TEXT], label!("deal-tell-help"));
    pub const VERBS: [&Verb; 5] = [Self::PROMISE, Self::OFFER, Self::REFUSE, Self::RETRACT, Self::TELL];

    /// The seat that it is said to.
    pub fn other_seat(&self) -> Seat {
        match *self {
            Self::Promise { to, .. }
            | Self::Offer { to, .. }
            | Self::Retract { to }
            | Self::Tell { to, .. } => to,
            Self::Refuse { from, .. } => from,
        }
    }

    /// As it is typed.
    pub fn write(&self, cast: &Cast) -> String {
        let name = &cast[self.other_seat()];
        match self {
            Self::Promise { term, .. } => format!("promise {name}: {}", term.write(cast)),
            Self::Offer { bargain: Bargain { give, take }, .. } => {
                format!("deal {name}: {} for {}", give.write(cast), take.write(cast))
            }
            Self::Refuse { remark: Remark::None, .. } => format!("refuse {name}"),
            Self::Refuse { remark: Remark::Reason(reason), .. } => format!("refuse {name}: {reason}"),
            Self::Refuse { remark: Remark::Words(words), .. } => format!("refuse {name}: {words}"),
            Self::Retract { .. } => format!("retract {name}"),
            Self::Tell { fact, .. } => format!("tell {name}: {}", fact.write(cast)),
        }
    }
}

impl MapSeats for DealMove {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let other = replace(self.other_seat());
        match self {
            Self::Promise { term, .. } => Self::Promise { to: other, term: term.map_seats(replace) },
            Self::Offer { bargain, .. } => Self::Offer { to: other, bargain: bargain.map_seats(replace) },
            Self::Refuse { remark, .. } => Self::Refuse { from: other, remark: remark.clone() },
            Self::Retract { .. } => Self::Retract { to: other },
            Self::Tell { fact, .. } => Self::Tell { to: other, fact: fact.map_seats(replace) },
        }
    }
}
