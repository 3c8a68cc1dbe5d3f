//! The hundred rooms, and the elevators between them.

use garnet_core::prelude::*;

#[piece(1..=100)]
#[serde(rename = "Room")]
pub struct TowerRoom(u8);

#[view]
#[derive(Copy)]
pub struct Lift {
    pub from: TowerRoom,
    pub to: TowerRoom,
}

/// Rooms wind back and forth ten to a floor, so each shaft is upright. A door is seldom more than one move away,
/// so most presses matter.
pub(super) const LIFTS: [Lift; 16] = {
    let ends = [
        (8, 28),
        (17, 37),
        (32, 52),
        (45, 65),
        (59, 79),
        (67, 87),
        (21, 41),
        (76, 96),
        (25, 5),
        (39, 19),
        (47, 27),
        (55, 35),
        (70, 50),
        (83, 63),
        (93, 73),
        (97, 57),
    ];
    let (mut lifts, mut at) = ([Lift { from: TowerRoom(1), to: TowerRoom(1) }; 16], 0);
    while at < lifts.len() {
        lifts[at] = Lift { from: TowerRoom(ends[at].0), to: TowerRoom(ends[at].1) };
        at += 1;
    }
    lifts
};

impl TowerRoom {
    pub(super) const LOBBY: Self = Self(1);
    pub(super) const ROOF: Self = Self(100);

    /// Where a piece stops after this many steps, and where it then is.
    pub(super) fn advance(self, steps: u8) -> [Self; 2] {
        let stop = Self((self.0 + steps).min(Self::ROOF.0));
        [stop, LIFTS.iter().find(|lift| lift.from == stop).map_or(stop, |lift| lift.to)]
    }

    /// Those that can take a token.
    pub(super) fn plain() -> Set<Self> {
        Set::all()
            - LIFTS.iter().flat_map(|lift| [lift.from, lift.to]).chain([Self::LOBBY, Self::ROOF]).collect()
    }
}

#[test]
fn shafts_are_upright_and_share_no_room() {
    let column = |TowerRoom(room): TowerRoom| {
        if (room - 1) / 10 % 2 == 0 { (room - 1) % 10 } else { 9 - (room - 1) % 10 }
    };
    assert!(LIFTS.iter().all(|lift| column(lift.from) == column(lift.to)));
    assert_eq!(TowerRoom::plain().len(), 100 - 2 - 2 * LIFTS.len());
}
