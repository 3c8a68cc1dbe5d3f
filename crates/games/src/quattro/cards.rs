//! The 41 cards, and what four of them are worth.

use std::sync::LazyLock;

use garnet_core::prelude::*;
use serde::Serialize;

const NAMES: [&str; 41] = [
    "0", "R1", "G1", "B1", "Y1", "R2", "G2", "B2", "Y2", "R3", "G3", "B3", "Y3", "R4", "G4", "B4", "Y4",
    "R5", "G5", "B5", "Y5", "R6", "G6", "B6", "Y6", "R7", "G7", "B7", "Y7", "R8", "G8", "B8", "Y8", "R9",
    "G9", "B9", "Y9", "R10", "G10", "B10", "Y10",
];

#[piece(NAMES)]
pub struct Card(u8);

#[derive(Serialize)]
pub(super) struct CardFace {
    colour: &'static str,
    value: u8,
}

impl Card {
    pub(super) const ZERO: Self = Self(0);

    pub(super) fn value(self) -> u8 {
        self.0.div_ceil(4)
    }

    pub(super) fn face(self) -> CardFace {
        let colour = if self == Self::ZERO {
            "grey"
        } else {
            ["yellow", "red", "green", "blue"][usize::from(self.0 % 4)]
        };
        CardFace { colour, value: self.value() }
    }

    /// "red 10".
    pub(super) fn name(self) -> Message {
        let CardFace { colour, value } = self.face();
        message!("card-name", colour = Message::word(colour), value)
    }

    /// The 0 has a colour of its own.
    fn clashes(self, other: Self) -> bool {
        self != Self::ZERO
            && other != Self::ZERO
            && (self.value() == other.value() || self.0 % 4 == other.0 % 4)
    }

    /// Whether it could be in one quattro with these.
    pub(super) fn suits(self, others: Set<Self>) -> bool {
        others.without(self).iter().all(|other| !self.clashes(other))
    }
}

/// The other cards that could be in one quattro with these.
pub(super) fn suiting(cards: Set<Card>) -> Set<Card> {
    static SUITING: LazyLock<Vec<Set<Card>>> = LazyLock::new(|| {
        Card::every().map(|card| Set::all().without(card).filter(|other| !card.clashes(other))).collect()
    });
    cards.iter().fold(Set::all(), |all, card| all & SUITING[usize::from(card.0)])
}

pub(super) fn is_quattro(hand: Set<Card>) -> bool {
    hand.iter().all(|card| card.suits(hand))
}

pub(super) fn total(hand: Set<Card>) -> u8 {
    hand.iter().map(Card::value).sum()
}

/// From the highest.
pub(super) fn values(hand: Set<Card>) -> Vec<u8> {
    let mut values: Vec<u8> = hand.iter().map(Card::value).collect();
    values.reverse();
    values
}

#[test]
fn of_101270_hands_5040_are_quattros_or_7920_with_the_zero_and_the_best_is_34() {
    let hands = (0..4).fold(vec![Set::<Card>::EMPTY], |hands, _| {
        let longer = |hand: Set<Card>| {
            Card::every()
                .filter(move |&card| hand.iter().all(|held| held < card))
                .map(move |card| hand | Set::one(card))
        };
        hands.into_iter().flat_map(longer).collect()
    });
    let quattros: Vec<_> = hands.iter().copied().filter(|&hand| is_quattro(hand)).collect();
    let plain = quattros.iter().filter(|hand| !hand.contains(Card::ZERO)).count();
    assert_eq!((hands.len(), plain, quattros.len()), (101_270, 5_040, 7_920));
    assert_eq!(quattros.into_iter().map(total).max(), Some(34));
}
