//! Anything that a seat can do.

use garnet_core::notation::{Notation, Phrase};
use garnet_core::{Cast, MapSeats, Seat};
use garnet_referee::HouseMove;

use crate::day::{DayMove, StandingOrder};
use crate::deal_move::DealMove;
use crate::speech::Speech;

/// A move that has been read. The seats that it names are those of the contest that it is given to.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// One of the game's own moves.
    Game(Phrase),
    House(HouseMove),
    Deal(DealMove),
    Speech(Speech),
    Day(DayMove),
    Order(StandingOrder),
}

impl Command {
    pub const READY: Self = Self::House(HouseMove::Ready);
    pub const RESIGN: Self = Self::House(HouseMove::Resign);
    pub const HERE: Self = Self::House(HouseMove::Here);

    /// As it is typed, and as scripts and logs keep it.
    pub fn write(&self, cast: &Cast) -> String {
        match self {
            Self::Game(action) => action.write(cast),
            Self::House(action) => action.phrase().write(cast),
            Self::Deal(action) => action.write(cast),
            Self::Speech(speech) => speech.write(cast),
            Self::Day(action) => action.phrase().write(cast),
            Self::Order(order) => order.write(cast),
        }
    }
}

impl MapSeats for Command {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        match self {
            Self::Game(action) => Self::Game(action.map_seats(replace)),
            &Self::House(HouseMove::Give(garnets, to)) => Self::House(HouseMove::Give(garnets, replace(to))),
            &Self::House(HouseMove::First(first)) => Self::House(HouseMove::First(replace(first))),
            Self::House(HouseMove::Ready | HouseMove::Resign | HouseMove::Away | HouseMove::Here)
            | Self::Day(_) => self.clone(),
            Self::Deal(action) => Self::Deal(action.map_seats(replace)),
            Self::Speech(speech) => Self::Speech(speech.map_seats(replace)),
            Self::Order(order) => {
                Self::Order(StandingOrder { pattern: order.pattern.map_seats(replace), ..*order })
            }
        }
    }
}
