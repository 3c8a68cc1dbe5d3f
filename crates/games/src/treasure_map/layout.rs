//! The squares, and where the treasure and its mines can lie.

use garnet_core::prelude::*;

#[rustfmt::skip]
const NAMES: [&str; 64] = [
    "A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1", "A2", "B2", "C2", "D2", "E2", "F2", "G2", "H2",
    "A3", "B3", "C3", "D3", "E3", "F3", "G3", "H3", "A4", "B4", "C4", "D4", "E4", "F4", "G4", "H4",
    "A5", "B5", "C5", "D5", "E5", "F5", "G5", "H5", "A6", "B6", "C6", "D6", "E6", "F6", "G6", "H6",
    "A7", "B7", "C7", "D7", "E7", "F7", "G7", "H7", "A8", "B8", "C8", "D8", "E8", "F8", "G8", "H8",
];

#[piece(NAMES)]
pub struct Square(u8);

impl Square {
    pub(super) const START: Self = Self(0);

    /// The file for the first seat, which is told the letter, and the rank for the second.
    pub(super) fn line(self, seat: Seat) -> Set<Self> {
        (0..8)
            .map(|along| {
                Self(if seat == Seat::FIRST { self.0 % 8 + 8 * along } else { self.0 / 8 * 8 + along })
            })
            .collect()
    }

    pub(super) fn distance(self, other: Self, diagonal: bool) -> u8 {
        let (across, up) = ((self.0 % 8).abs_diff(other.0 % 8), (self.0 / 8).abs_diff(other.0 / 8));
        if diagonal { across.max(up) } else { across + up }
    }
}

#[view]
#[derive(Copy)]
pub struct Layout {
    pub treasure: Square,
    pub mines: Set<Square>,
}

impl Layout {
    /// Every layout with the treasure on one of these squares.
    pub(super) fn all(treasures: Set<Square>) -> impl Iterator<Item = Self> + Clone {
        treasures.iter().flat_map(|treasure| {
            let [file, rank] = [Seat::FIRST, Seat::SECOND].map(|seat| treasure.line(seat).without(treasure));
            file.iter().flat_map(move |one| {
                rank.iter().map(move |other| Self { treasure, mines: Set::one(one) | Set::one(other) })
            })
        })
    }

    pub(super) fn metal(self) -> Set<Square> {
        self.mines | Set::one(self.treasure)
    }
}

#[test]
fn there_are_3136_layouts() {
    assert_eq!(Layout::all(Set::all()).count(), 3136);
}
