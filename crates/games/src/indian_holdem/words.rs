use garnet_core::prelude::*;

use super::{Showdown, View};
use crate::forehead_poker::{Card, poker_events};

poker_events! {
    pub enum Event {
        #[say("All forty cards are shuffled again.")]
        Reshuffled,
        #[say("The shared cards are {left} and {right}.")]
        Shared { left: Card, right: Card },
        #[say("{seat} has the shared cards replaced.")]
        Replaced { seat: Seat },
    }
}

impl Narrate for Showdown {
    fn narrate(&self, cast: &Cast) -> String {
        let hands = cast
            .each(Seats::DUEL, |seat| format!("had {} for {}", self.cards[seat], self.kinds[seat].words()));
        let folded = self.payout.folded.map_or("", |seat| self.kinds[seat].words());
        format!("{hands}. {}", self.payout.words(&format!("the fold with {folded}"), cast))
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let [left, right] = self.shared;
        let players = Seats::DUEL.iter().map(|seat| self.betting.describe(seat, self.cards[seat], cast));
        lines(
            [format!("Hand {}, pot {}. Shared: {left} and {right}.", self.hand, self.betting.pot())]
                .into_iter()
                .chain(players),
        )
    }
}
