use garnet_core::prelude::*;

use super::{Cube, LOTS, View};

#[events]
pub enum Event {
    #[say("Lot {lot} is {cube}.")]
    Drawn { lot: u8, cube: Cube },
    #[say("{seat} passes.")]
    Passed { seat: Seat },
    #[say("{seat} takes {cube} with {}, and is on {score}.", count(chips, "chip"))]
    Taken { seat: Seat, cube: Cube, chips: u32, score: i32 },
    #[say("The auction breaks.")]
    Break,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You have no chips. Take the cube, or \"pass garnet\".")]
    NoChips,
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let pot = format!("{} and {}", count(self.pot.chips, "chip"), count(self.pot.garnets, "garnet"));
        let lot = match self.lot {
            Some(cube) => format!("Lot {} of {LOTS} is {cube}, with {pot} in the pot.", self.sold + 1),
            None => format!("{} of {LOTS} lots are sold.", self.sold),
        };
        let bidders = self.bidders.iter().map(|(seat, bidder)| {
            format!(
                "{}: {}, with {} and cubes {}.",
                &cast[seat],
                bidder.score,
                count(bidder.chips, "chip"),
                list(bidder.cubes.iter(), "and")
            )
        });
        lines([lot].into_iter().chain(bidders))
    }
}
