use garnet_macros::view;

use crate::notation::{Atom, Bag};
use crate::{BySeat, Seat};

/// Cards for cards, as the proposer sees it.
#[view]
#[derive(Copy)]
#[schemars(rename = "Trade")]
pub struct Trade<T: Atom> {
    pub give: Bag<T>,
    pub take: Bag<T>,
}

impl<T: Atom> Trade<T> {
    /// The same trade from the other side.
    pub fn reversed(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    /// What the proposer would be left with.
    pub fn leaves(self, hand: Bag<T>) -> Bag<T> {
        hand - self.give + self.take
    }

    pub fn make(self, from: Seat, to: Seat, hands: &mut BySeat<Bag<T>>) {
        hands[from] = self.leaves(hands[from]);
        hands[to] = self.reversed().leaves(hands[to]);
    }
}
