//! Turning a game's values into messages.

use crate::cast::Cast;
use crate::message;
use crate::message::{Label, Message};
use crate::notation::{Slot, Text};
use crate::seat::{BySeat, Pair, Seat, Seats};
use crate::time::Millis;
use crate::values::{Atom, AtomKind, Bag, Set};

/// Makes a message of an event, a view or a part of one. `#[events]` implements it.
pub trait Narrate {
    fn message(&self, cast: &Cast) -> Message;
}

/// A person, a word or a number.
impl<T: Atom> Narrate for T {
    fn message(&self, cast: &Cast) -> Message {
        T::KIND.message(self.index(), cast)
    }
}

/// `None` is "nobody".
impl<T: Narrate> Narrate for Option<T> {
    fn message(&self, cast: &Cast) -> Message {
        self.as_ref().map_or_else(|| cast.people(Seats::EMPTY), |value| value.message(cast))
    }
}

/// "Ann, Bo and Cy". No seats are "nobody", and no other values are "none".
impl<T: Atom> Narrate for Set<T> {
    fn message(&self, cast: &Cast) -> Message {
        if T::KIND == AtomKind::Seat {
            return Message::people(self.iter().map(|seat| T::KIND.spell(seat.index(), cast)));
        }
        Message::all_of(self.iter().map(|value| value.message(cast)))
    }
}

/// "1 1 3", or "nothing".
impl<T: Atom> Narrate for Bag<T> {
    fn message(&self, cast: &Cast) -> Message {
        self.to_arg().message(Self::SHAPE, cast)
    }
}

/// "Ann 3, Bo 0".
impl<T: Narrate> Narrate for Pair<T> {
    fn message(&self, cast: &Cast) -> Message {
        cast.with_values(Seats::DUEL, |seat| self[seat].message(cast))
    }
}

impl<T: Narrate> Narrate for BySeat<T> {
    fn message(&self, cast: &Cast) -> Message {
        cast.with_values(self.seats(), |seat| self[seat].message(cast))
    }
}

/// "3, 1, 2", in order.
impl<T: Narrate> Narrate for Vec<T> {
    fn message(&self, cast: &Cast) -> Message {
        Message::commas(self.iter().map(|value| value.message(cast)))
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        text.to_string().into()
    }
}

macro_rules! narrated_without_a_cast {
    ($($value:ty),*) => {$(
        impl Narrate for $value {
            fn message(&self, _: &Cast) -> Message {
                Clone::clone(self).into()
            }
        }
    )*};
}

narrated_without_a_cast!(Message, Label, Text, String, &str, bool, usize, u64, i64, Millis);

impl<T: Atom> From<T> for Message {
    fn from(value: T) -> Self {
        const { assert!(!matches!(T::KIND, AtomKind::Seat), "a seat needs a cast to give its name") };
        value.message(&Cast::default())
    }
}

impl<T: Atom> From<Set<T>> for Message {
    fn from(values: Set<T>) -> Self {
        Self::all_of(values.iter())
    }
}

impl Cast {
    pub fn people(&self, seats: impl Into<Seats>) -> Message {
        Message::people(seats.into().iter().map(|seat| &self[seat]))
    }

    /// "Ann 3, Bo 0".
    pub fn with_values<T: Into<Message>>(&self, seats: Seats, value: impl Fn(Seat) -> T) -> Message {
        let entry = |seat| message!("seat-with-value", seat = self.people(seat), value = value(seat).into());
        Message::commas(seats.iter().map(entry))
    }
}
