use garnet_core::prelude::*;

use super::View;

#[piece]
pub enum Mistake {
    Repeated,
    Composite,
    TooHigh,
}

#[events]
pub enum Event {
    #[say("{seat} adds {amount}, to make {total}.")]
    Added { seat: Seat, amount: u32, total: u32 },
    #[say("{seat} tries {amount}, but {}. {}", mistake.words(total), if is_fatal { "It is a second mistake." } else { "That costs the mulligan." })]
    Erred { seat: Seat, amount: u32, total: u32, mistake: Mistake, is_fatal: bool },
    #[say("The first leg ends: {scores}. {opener} opens the second.")]
    Swapped { scores: Pair<u32>, opener: Seat },
}

impl Mistake {
    fn words(self, total: u32) -> String {
        match self {
            Self::Repeated => "that has been added before".to_owned(),
            Self::Composite => format!("{total} is not prime"),
            Self::TooHigh => "an opening cannot be above the target".to_owned(),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let total: u32 = self.amounts.iter().sum();
        let earlier = self.first_leg.map(|scores| format!("The first leg: {}.", scores.narrate(cast)));
        lines(earlier.into_iter().chain([
            format!(
                "The total is {total}, after {} of {} moves. Added: {}.",
                self.amounts.len(),
                2 * self.rounds,
                list(&self.amounts, "and")
            ),
            format!(
                "Aiming at {}: {}. With a mulligan left: {}.",
                self.target,
                self.scores.narrate(cast),
                cast.names(self.mulligans)
            ),
        ]))
    }
}
