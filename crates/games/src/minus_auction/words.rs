use garnet_core::prelude::*;

use super::{Cube, LOTS, View};

#[events]
pub enum Event {
    Drawn { lot: u8, cube: Cube },
    Passed { seat: Seat },
    Taken { seat: Seat, cube: Cube, chips: u32, score: i32 },
    Break,
}

#[reasons]
pub(super) enum Objection {
    NoChips,
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let lot = match self.lot {
            Some(cube) => message!(
                "view-lot",
                lot = self.sold + 1,
                lots = LOTS,
                cube,
                chips = self.pot.chips,
                garnets = self.pot.garnets
            ),
            None => message!("view-sold", sold = self.sold, lots = LOTS),
        };
        let bidders = self.bidders.iter().map(|(seat, bidder)| {
            message!(
                cast,
                "view-bidder",
                seat,
                score = bidder.score,
                chips = bidder.chips,
                cubes = bidder.cubes
            )
        });
        Message::lines([lot].into_iter().chain(bidders))
    }
}
