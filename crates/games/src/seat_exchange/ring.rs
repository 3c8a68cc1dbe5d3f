//! Numbers that rotate, and the chains that they make round the ring.

use garnet_core::prelude::*;

const NUMBERS: [&str; 14] = ["X", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13"];

#[piece(NUMBERS)]
pub struct Number(u8);

/// How the numbers of one match run.
#[view]
#[derive(Copy)]
pub struct Scale {
    /// How many there are, with the X.
    pub size: u8,
    /// Whether the highest links to 1.
    pub wraps: bool,
    /// The length of a winning chain.
    pub goal: u8,
}

impl Number {
    pub(super) const X: Self = Self(0);
}

impl Scale {
    pub(super) fn numbers(self) -> impl Iterator<Item = Number> + Clone {
        Number::every().take(self.size.into())
    }

    /// What a number is after this many rounds, or was before them.
    pub(super) fn rotate(self, Number(number): Number, rounds: i32) -> Number {
        Number((i32::from(number) + rounds).rem_euclid(self.size.into()) as u8)
    }

    /// The number that follows it in a chain.
    pub(super) fn next(self, Number(number): Number) -> Option<Number> {
        match number {
            0 => None,
            _ if number + 1 < self.size => Some(Number(number + 1)),
            _ => self.wraps.then_some(Number(1)),
        }
    }

    /// Every run of neighbours whose numbers count up, either way round, from its lowest.
    pub(super) fn chains(self, ring: &[Seat], number: impl Fn(Seat) -> Option<Number>) -> Vec<Vec<Seat>> {
        let mut chains = vec![];
        for step in [1, ring.len() - 1] {
            let seat = |at: usize| ring[at % ring.len()];
            let links = |at: usize| {
                number(seat(at))
                    .and_then(|own| self.next(own))
                    .is_some_and(|next| number(seat(at + step)) == Some(next))
            };
            for start in (0..ring.len()).filter(|&at| links(at) && !links(at + ring.len() - step)) {
                let length = 1 + (0..ring.len()).take_while(|along| links(start + along * step)).count();
                chains.push((0..length).map(|along| seat(start + along * step)).collect());
            }
        }
        chains
    }

    pub(super) fn longest(self, ring: &[Seat], number: impl Fn(Seat) -> Option<Number>) -> u8 {
        self.chains(ring, number).iter().map(Vec::len).max().unwrap_or(1) as u8
    }
}

/// The ring after two of its seats have changed places.
pub(super) fn swapped(ring: &[Seat], a: Seat, b: Seat) -> Vec<Seat> {
    ring.iter()
        .map(|&seat| {
            if seat == a {
                b
            } else if seat == b {
                a
            } else {
                seat
            }
        })
        .collect()
}
