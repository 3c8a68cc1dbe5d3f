//! The dice, and the chances that they give.

use garnet_core::prelude::*;

/// A die's number. Each player's first two come in seat order, and rented ones follow.
#[piece(1..=31)]
pub struct Die(u8);

#[piece(1..=12)]
pub struct Face(u8);

#[piece(2..=24)]
pub struct Total(u8);

/// What a die was made as.
#[piece]
pub enum Make {
    Standard,
    Odd,
    Even,
    /// 3 to 5, twice each.
    Low,
    /// 4 to 6, twice each.
    High,
}

impl Die {
    pub(super) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl Make {
    pub(super) fn faces(self) -> Bag<Face> {
        let pips = match self {
            Self::Standard => [1, 2, 3, 4, 5, 6],
            Self::Odd => [1, 3, 5, 7, 9, 11],
            Self::Even => [2, 4, 6, 8, 10, 12],
            Self::Low => [3, 3, 4, 4, 5, 5],
            Self::High => [4, 4, 5, 5, 6, 6],
        };
        pips.map(Face).into_iter().collect()
    }
}

pub(super) fn total([a, b]: [Face; 2]) -> Total {
    Total(a.0 + b.0)
}

/// The two likeliest totals of two dice, and how many of the 36 throws give one of them.
pub(super) fn best_totals(a: Bag<Face>, b: Bag<Face>) -> (Bag<Total>, u8) {
    let ways: Bag<Total> = a.iter().flat_map(|a| b.iter().map(move |b| total([a, b]))).collect();
    let likeliest = |totals: Set<Total>| {
        totals.iter().max_by_key(|&total| ways.count(total)).expect("two dice have several totals")
    };
    let first = likeliest(Set::all());
    let second = likeliest(Set::all().without(first));
    ([first, second].into_iter().collect(), ways.count(first) + ways.count(second))
}

/// A die after one of its faces has been changed.
pub(super) fn refitted(faces: Bag<Face>, off: Face, on: Face) -> Bag<Face> {
    faces - Bag::one(off) + Bag::one(on)
}

#[test]
fn the_best_chance_is_a_sixth_with_the_first_dice_and_five_ninths_with_two_rented() {
    let chance = |a: Make, b: Make| best_totals(a.faces(), b.faces()).1;
    assert_eq!([chance(Make::Standard, Make::Odd), chance(Make::Standard, Make::Even)], [36 / 6; 2]);
    let rented =
        [chance(Make::Low, Make::Low), chance(Make::Low, Make::High), chance(Make::High, Make::High)];
    assert_eq!(rented, [36 * 5 / 9; 3]);
}
