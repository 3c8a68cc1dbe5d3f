//! One player's try at a combination.

use garnet_core::prelude::*;

#[piece]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    White,
}

#[view]
#[derive(Copy)]
pub struct Terms {
    pub colour: Colour,
    pub points: u32,
}

#[view]
pub struct Lead {
    pub leader: Seat,
    pub combination: Set<Colour>,
    /// The points for one block.
    pub unit: u32,
    /// What each supplier has agreed to.
    pub agreed: BySeat<Option<Terms>>,
    /// The colours that the leader has neither of their own nor by agreement.
    pub missing: Set<Colour>,
}

impl Lead {
    pub(super) fn new(
        leader: Seat,
        combination: Set<Colour>,
        unit: u32,
        blocks: &BySeat<Set<Colour>>,
    ) -> Self {
        Self {
            leader,
            combination,
            unit,
            agreed: blocks.map(|_, _| None),
            missing: combination - blocks[leader],
        }
    }

    /// The points that are not yet promised.
    pub(super) fn left(&self) -> u32 {
        self.unit * self.combination.len() as u32
            - self.agreed.values().flatten().map(|terms| terms.points).sum::<u32>()
    }

    /// The colours that a seat could still supply.
    pub(super) fn wants(&self, seat: Seat, blocks: &BySeat<Set<Colour>>) -> Set<Colour> {
        (blocks[seat] & self.missing).filter(|_| self.agreed[seat].is_none())
    }
}
