//! Putting values into words.

use crate::cast::Cast;
use crate::notation::{Slot, Text};
use crate::seat::{BySeat, Pair, Seats};
use crate::values::{Atom, Bag, Set};
use crate::words;

/// Puts an event, a view or a part of one into words. `#[events]` implements it from each `#[say]`.
pub trait Narrate {
    fn narrate(&self, cast: &Cast) -> String;
}

/// A seat's name, a word or a number.
impl<T: Atom> Narrate for T {
    fn narrate(&self, cast: &Cast) -> String {
        T::KIND.spell(self.index(), cast)
    }
}

impl<T: Narrate> Narrate for Option<T> {
    fn narrate(&self, cast: &Cast) -> String {
        self.as_ref().map_or("Nobody".to_owned(), |value| value.narrate(cast))
    }
}

/// "Ann, Bo and Cy".
impl<T: Atom> Narrate for Set<T> {
    fn narrate(&self, cast: &Cast) -> String {
        words::list(self.iter().map(|value| value.narrate(cast)), "and")
    }
}

/// "1 1 3", or "nothing".
impl<T: Atom> Narrate for Bag<T> {
    fn narrate(&self, cast: &Cast) -> String {
        self.to_arg().spell(Self::SHAPE, cast)
    }
}

/// "Ann 3, Bo 0".
impl<T: Narrate> Narrate for Pair<T> {
    fn narrate(&self, cast: &Cast) -> String {
        cast.each(Seats::DUEL, |seat| self[seat].narrate(cast))
    }
}

impl<T: Narrate> Narrate for BySeat<T> {
    fn narrate(&self, cast: &Cast) -> String {
        cast.each(self.seats(), |seat| self[seat].narrate(cast))
    }
}

/// "3, 1, 2", in order.
impl<T: Narrate> Narrate for Vec<T> {
    fn narrate(&self, cast: &Cast) -> String {
        self.iter().map(|value| value.narrate(cast)).collect::<Vec<_>>().join(", ")
    }
}

impl Narrate for Text {
    fn narrate(&self, _: &Cast) -> String {
        self.to_string()
    }
}
