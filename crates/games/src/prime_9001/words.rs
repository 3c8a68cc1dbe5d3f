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
    Added { seat: Seat, amount: u32, total: u32 },
    Erred { seat: Seat, amount: u32, total: u32, mistake: Mistake, is_fatal: bool },
    Swapped { scores: Pair<u32>, opener: Seat },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let earlier = self.first_leg.map(|scores| message!(cast, "view-first-leg", scores));
        let total: u32 = self.amounts.iter().sum();
        let amounts = Message::all_of(self.amounts.iter().copied());
        Message::lines(earlier.into_iter().chain([
            message!("view-total", total, made = self.amounts.len(), moves = 2 * self.rounds, amounts),
            message!(
                cast,
                "view-scores",
                target = self.target,
                scores = self.scores,
                mulligans = self.mulligans
            ),
        ]))
    }
}
