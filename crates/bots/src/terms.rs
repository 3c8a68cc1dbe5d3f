//! What can be given, promised and told.

use garnet_core::notation::{Notation, Pattern, Phrase};
use garnet_core::words::count;
use garnet_core::{Cast, MapSeats, Seat};

/// One side of a bargain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Nothing,
    /// Paid as the deal is struck.
    Garnets(u32),
    /// Garnets promised for the next break, or outside a season for the end of the match.
    Debt(u32),
    Move(PromisedMove),
}

/// A move that a seat will make, or will not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PromisedMove {
    pub pattern: Pattern,
    /// For a ceremony's move, the number of the episode at whose ceremony it is judged. It is set as the promise is given.
    pub ceremony: Option<usize>,
}

/// An offer, as its proposer sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bargain {
    pub give: Term,
    pub take: Term,
}

/// What a bot says to another seat.
#[derive(Clone, Debug)]
pub enum Approach {
    /// With `take` as nothing, it is a plain promise.
    Offer {
        give: Term,
        take: Term,
    },
    Tell(Phrase),
}

impl Approach {
    pub fn tell(fact: &impl Notation) -> Self {
        Self::Tell(fact.phrase())
    }
}

impl From<Pattern> for Term {
    fn from(pattern: Pattern) -> Self {
        Self::Move(PromisedMove { pattern, ceremony: None })
    }
}

impl Term {
    /// A promise to make this move.
    pub fn will(action: &impl Notation) -> Self {
        Pattern::from(action.phrase()).into()
    }

    /// A promise not to make this move.
    pub fn will_not(action: &impl Notation) -> Self {
        Pattern { is_negative: true, ..action.phrase().into() }.into()
    }

    /// The move that it speaks of, if it is a promise about one.
    pub fn pattern(&self) -> Option<&Pattern> {
        if let Self::Move(promised) = self { Some(&promised.pattern) } else { None }
    }

    /// Whether the two are the same, whichever ceremonies they were set for.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self == other || self.pattern().is_some_and(|pattern| other.pattern() == Some(pattern))
    }

    /// Whether it has been given as a promise about a ceremony.
    pub fn is_for_ceremony(&self) -> bool {
        matches!(self, Self::Move(PromisedMove { ceremony: Some(_), .. }))
    }

    /// The garnets that change hands on the spot.
    pub fn cash(&self) -> u32 {
        if let Self::Garnets(amount) = *self { amount } else { 0 }
    }

    pub fn is_promise(&self) -> bool {
        matches!(self, Self::Debt(_) | Self::Move(_))
    }

    /// As it is typed.
    pub fn write(&self, cast: &Cast) -> String {
        match self {
            Self::Nothing => "nothing".to_owned(),
            Self::Garnets(amount) => count(amount, "garnet"),
            Self::Debt(amount) => count(amount, "garnet") + " later",
            Self::Move(promised) => promised.pattern.write(cast),
        }
    }
}

impl MapSeats for Term {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        match self {
            Self::Move(promised) => {
                Self::Move(PromisedMove { pattern: promised.pattern.map_seats(replace), ..*promised })
            }
            other => other.clone(),
        }
    }
}

impl Bargain {
    /// The same offer as the other seat sees it.
    pub fn reversed(&self) -> Self {
        Self { give: self.take.clone(), take: self.give.clone() }
    }
}

impl MapSeats for Bargain {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        Self { give: self.give.map_seats(replace), take: self.take.map_seats(replace) }
    }
}
