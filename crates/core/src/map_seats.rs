//! Renumbering the seats that a value names.

use crate::ledger::Posting;
use crate::outcome::{Exceptions, Outcome, Placing};
use crate::seat::{Audience, Seat, Seats};
use crate::talk::Channel;

/// A value that names seats.
pub trait MapSeats {
    /// The same value, with each seat in it replaced.
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self;
}

impl MapSeats for Seat {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        replace(*self)
    }
}

impl MapSeats for Seats {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        self.iter().map(replace).collect()
    }
}

impl<T: MapSeats> MapSeats for Option<T> {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        self.as_ref().map(|value| value.map_seats(replace))
    }
}

impl<T: MapSeats> MapSeats for Vec<T> {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        self.iter().map(|value| value.map_seats(replace)).collect()
    }
}

impl<A: MapSeats, B: MapSeats> MapSeats for (A, B) {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        (self.0.map_seats(replace), self.1.map_seats(replace))
    }
}

impl MapSeats for Audience {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        match self {
            Self::Everyone => Self::Everyone,
            Self::Only(seats) => Self::Only(seats.map_seats(replace)),
        }
    }
}

impl MapSeats for Channel {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self {
            id: self.id,
            speakers: self.speakers.map_seats(replace),
            audience: self.audience.map_seats(replace),
        }
    }
}

impl MapSeats for Posting {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self { from: self.from.map(replace), to: self.to.map(replace), ..self.clone() }
    }
}

impl MapSeats for Placing {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self { winners: self.winners.map_seats(replace), losers: self.losers.map_seats(replace) }
    }
}

impl MapSeats for Exceptions {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self {
            immune: self.immune.map_seats(replace),
            no_spare: self.no_spare,
            condemned: self.condemned.map_seats(replace),
            exposed: self.exposed.map_seats(replace),
            electors: self.electors.map_seats(replace),
            clued: self.clued.map_seats(replace),
            safety_prize: self.safety_prize,
        }
    }
}

impl MapSeats for Outcome {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self {
            ranking: self.ranking.iter().map(|tier| tier.map_seats(replace)).collect(),
            winners: self.winners.map_seats(replace),
            losers: self.losers.map_seats(replace),
            ending: self.ending,
            exceptions: self.exceptions.map_seats(replace),
        }
    }
}
