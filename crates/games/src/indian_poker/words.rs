use garnet_core::prelude::*;

use super::{BOOST, Poll, Showdown, View};
use crate::forehead_poker::poker_events;

poker_events! {
    pub enum Event {
        #[say("All twenty cards are shuffled again.")]
        Reshuffled,
        #[say("Advice for {seat}: {} to bet, {} to fold.", poll.bet, poll.fold)]
        Polled { seat: Seat, poll: Poll },
        #[say("{seat} adds {BOOST} to their card.")]
        Boosted { seat: Seat },
    }
}

impl Narrate for Showdown {
    fn narrate(&self, cast: &Cast) -> String {
        let cards = cast.each(Seats::DUEL, |seat| match self.bonus[seat] {
            0 => format!("had {}", self.cards[seat]),
            bonus => format!("had {} + {bonus}", self.cards[seat]),
        });
        format!("{cards}. {}", self.payout.words("the folded 10", cast))
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let player = |seat| self.betting.describe(seat, self.cards[seat], cast);
        format!(
            "Hand {}, pot {}.\n{}\n{}",
            self.hand,
            self.betting.pot(),
            player(Seat::FIRST),
            player(Seat::SECOND)
        )
    }
}
