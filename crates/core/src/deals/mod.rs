//! Promises, bargains and told secrets. They are built from a match's notation, so no game writes its own.

mod book;
mod dealing;
pub(crate) mod haggle;
mod judge;
mod moves;
mod offers;
mod rapport;
mod terms;
mod view;

use std::ops::RangeInclusive;

pub(crate) use self::dealing::Dealing;
pub use self::rapport::{Approach, GARNET, Relationships};
pub use self::terms::{Bargain, Claim, PromisedMove, Term};
pub use self::view::{DealsView, Fate};
use crate::notation::{Shape, Verb};

/// What a seat has to deal with at the moment.
#[derive(Clone, Debug, Default)]
pub struct DealOptions {
    /// The garnets that it may hand over now.
    pub purse: u32,
    /// Whether it is in its own death match, and so can give nothing away.
    pub is_duelling: bool,
    /// The moves that any seat can promise.
    pub promisable: Vec<&'static Verb>,
    /// Those that suit this seat's part.
    pub own: Vec<&'static Verb>,
    pub tellable: &'static [Verb],
}

impl DealOptions {
    /// The verbs that make sense as promises: not those with free text, nor minor ones.
    pub fn promisable(verbs: &'static [Verb]) -> impl Iterator<Item = &'static Verb> {
        verbs.iter().filter(|verb| !verb.slots.contains(&Shape::Text) && !verb.is_minor)
    }
}

/// What a match says of any promise to make one of its moves. All of it is public.
#[derive(Clone, Debug)]
pub struct Scope {
    /// What the move's amount could ever be, if it has one.
    pub amounts: RangeInclusive<u32>,
    /// When the promise is judged, if not in the game that is on or about to be: "at episode 2's ceremony".
    pub occasion: Option<String>,
}

impl Default for Scope {
    fn default() -> Self {
        Self { amounts: 0..=u32::MAX, occasion: None }
    }
}

/// The moves by which deals are made, in any match.
pub const VERBS: [Verb; 5] = [
    Verb::plain(
        "promise SEAT: TERM",
        "Give someone your word. A term is a move such as \"vote Bo\" (with \"any\" for a part left open), \
         \"not\" and a move, or \"2 garnets later\". Nothing enforces it.",
    ),
    Verb::plain(
        "deal SEAT: TERM for TERM",
        "Offer your term for theirs. Here a term can also be \"2 garnets\", paid on the spot, or \"nothing\". \
         The deal is struck once they offer the reverse.",
    ),
    Verb::plain("refuse SEAT", "Turn down someone's deal. You can add a colon and a few words."),
    Verb::plain("retract SEAT", "Take back a deal that you have offered."),
    Verb::plain("tell SEAT: FACT", "Tell someone a fact, or a lie in the same form."),
];
