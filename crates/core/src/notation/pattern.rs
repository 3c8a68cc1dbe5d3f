//! Moves with parts left open, as in a promise or a standing order.

use super::phrase::Phrase;
use super::slot::{Arg, Slot, SlotShape};
use super::verb::{Verb, fill};
use crate::cast::Cast;
use crate::map_seats::MapSeats;
use crate::seat::{Seat, Seats};
use crate::values::AtomKind;
use crate::{Message, message};

/// A move in which slots may be left open with `any`. With `not` before it, it is the refusal to make such a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub verb: &'static Verb,
    /// `None` is `any`.
    pub args: Vec<Option<Arg>>,
    pub is_negative: bool,
}

impl From<Phrase> for Pattern {
    fn from(Phrase { verb, args }: Phrase) -> Self {
        Self { verb, args: args.into_iter().map(Some).collect(), is_negative: false }
    }
}

impl Pattern {
    /// The one move that it speaks of, if nothing is left open.
    pub fn exact(&self) -> Option<Phrase> {
        Some(Phrase { verb: self.verb, args: self.args.iter().cloned().collect::<Option<_>>()? })
    }

    /// Whether it speaks of this move, for or against.
    pub fn matches(&self, phrase: &Phrase) -> bool {
        let mut slots = self.args.iter().zip(&phrase.args);
        self.verb == phrase.verb
            && slots.all(|(wanted, arg)| wanted.as_ref().is_none_or(|wanted| wanted == arg))
    }

    /// The seats that it names.
    pub fn seats(&self) -> Seats {
        let mut seats = Seats::EMPTY;
        for (arg, &shape) in self.args.iter().zip(self.verb.slots) {
            if let Some(arg) = arg {
                seats = seats | arg.seats(shape);
            }
        }
        seats
    }

    /// The move itself, whether the pattern asks for it or rules it out.
    pub fn without_not(&self) -> Self {
        Self { is_negative: false, ..self.clone() }
    }

    /// As it is typed.
    pub fn write(&self, cast: &Cast) -> String {
        let values = self.args.iter().zip(self.verb.slots).map(|(arg, &shape)| match arg {
            Some(arg) => arg.spell(shape, cast),
            None => "any".to_owned(),
        });
        let not = if self.is_negative { "not " } else { "" };
        format!("{not}{}", fill(self.verb.usage, values))
    }

    /// For people to read.
    pub fn words(&self, cast: &Cast) -> Message {
        self.words_with(cast, &[])
    }

    /// The same, where the last seat that it names is spoken of by its pronoun, if it has one.
    pub fn words_with(&self, cast: &Cast, pronouns: &[(Seat, &'static str)]) -> Message {
        let last_seat = self.verb.slots.iter().rposition(|&shape| shape == SlotShape::One(AtomKind::Seat));
        let values = self.args.iter().zip(self.verb.slots).enumerate().map(|(at, (arg, &shape))| {
            let Some(arg) = arg else {
                return match shape {
                    SlotShape::One(AtomKind::Seat) => message!("any-seat"),
                    SlotShape::One(AtomKind::Number) => message!("any-number"),
                    _ => message!("any-value"),
                };
            };
            match pronouns.iter().find(|(seat, _)| *arg == seat.to_arg()) {
                Some(&(_, pronoun)) if last_seat == Some(at) => Message::word(pronoun),
                _ => arg.message(shape, cast),
            }
        });
        let action = self.verb.reads.with_slots(values);
        if self.is_negative { message!("not-move", action) } else { action }
    }
}

impl MapSeats for Pattern {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let slots = self.args.iter().zip(self.verb.slots);
        let args = slots.map(|(arg, &shape)| arg.as_ref().map(|arg| arg.map_seats(shape, replace)));
        Self { args: args.collect(), ..*self }
    }
}
