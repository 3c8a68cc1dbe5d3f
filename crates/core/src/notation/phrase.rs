//! A move as a verb with its slots filled, and the trait that turns a game's own moves into those.

use std::fmt::Debug;

use super::slot::{Arg, SlotSource};
use super::verb::{Verb, fill};
use crate::cast::Cast;
use crate::map_seats::MapSeats;
use crate::message::Message;
use crate::seat::{Seat, Seats};

/// A move of any game: a verb with its slots filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub verb: &'static Verb,
    pub args: Vec<Arg>,
}

impl Phrase {
    /// As it is typed.
    pub fn write(&self, cast: &Cast) -> String {
        let slots = self.args.iter().zip(self.verb.slots);
        fill(self.verb.usage, slots.map(|(arg, &shape)| arg.spell(shape, cast)))
    }

    /// The seats that it names.
    pub fn seats(&self) -> Seats {
        let named = self.args.iter().zip(self.verb.slots).map(|(arg, &shape)| arg.seats(shape));
        named.fold(Seats::EMPTY, |all, seats| all | seats)
    }

    /// Its amount, if its verb's moves add up. Otherwise 0.
    pub fn amount(&self) -> u32 {
        match self.verb.amount_slot().map(|slot| &self.args[slot]) {
            Some(&Arg::One(amount)) => amount.unsigned_abs(),
            _ => 0,
        }
    }

    /// For people to read.
    pub fn words(&self, cast: &Cast) -> Message {
        let slots = self.args.iter().zip(self.verb.slots);
        self.verb.reads.with_slots(slots.map(|(arg, &shape)| arg.message(shape, cast)))
    }
}

impl MapSeats for Phrase {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let args = self.args.iter().zip(self.verb.slots).map(|(arg, &shape)| arg.map_seats(shape, replace));
        Self { verb: self.verb, args: args.collect() }
    }
}

/// A game's moves or facts. Implement it with `#[notation]`.
pub trait Notation: Clone + Debug + PartialEq + Send + Sync + 'static {
    const VERBS: &'static [Verb];

    /// Builds the move with this verb, asking `source` for each slot in turn.
    fn build(verb: usize, source: &mut impl SlotSource) -> Option<Self>;
    /// The move's place in [`Self::VERBS`].
    fn verb(&self) -> usize;
    /// Gives each slot's value in turn.
    fn for_each_arg(&self, take: impl FnMut(Arg));

    fn phrase(&self) -> Phrase {
        let verb = &Self::VERBS[self.verb()];
        let mut args = Vec::with_capacity(verb.slots.len());
        self.for_each_arg(|arg| args.push(arg));
        Phrase { verb, args }
    }

    /// `None` if the verb is not one of these, or a slot is out of its type's range.
    fn from_phrase(phrase: &Phrase) -> Option<Self> {
        Self::from_args(Self::VERBS.iter().position(|verb| verb == phrase.verb)?, &phrase.args)
    }

    /// The move with this place in [`Self::VERBS`] and these values. It is kept out of line, to be compiled once.
    #[inline(never)]
    fn from_args(verb: usize, args: &[Arg]) -> Option<Self> {
        Self::build(verb, &mut args.iter())
    }
}

/// The facts of a game in which there is nothing to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum NoFacts {}

impl Notation for NoFacts {
    const VERBS: &'static [Verb] = &[];

    fn build(_: usize, _: &mut impl SlotSource) -> Option<Self> {
        None
    }

    fn verb(&self) -> usize {
        match *self {}
    }

    fn for_each_arg(&self, _: impl FnMut(Arg)) {
        match *self {}
    }
}
