use garnet_core::parts::Bet;
use garnet_core::prelude::*;

use super::{BOOST, Card, Poll, Showdown, View};

#[events]
pub enum Event {
    #[say("All twenty cards are shuffled again.")]
    Reshuffled,
    #[say("Hand {hand}: each antes {ante}.")]
    Dealt { hand: u32, ante: u32 },
    #[say("Hand {hand}: no ante, with {pot} chips carried over.")]
    Carried { hand: u32, pot: u32 },
    #[say("{seat} is holding up the {card}.")]
    Holds { seat: Seat, card: Card },
    #[say("Advice for {seat}: {} to bet, {} to fold.", poll.bet, poll.fold)]
    Polled { seat: Seat, poll: Poll },
    #[say("{seat} {}.", bet)]
    Bet { seat: Seat, bet: Bet },
    #[say("{seat} adds {BOOST} to their card.")]
    Boosted { seat: Seat },
    #[say("{showdown} Chips: {stacks}.")]
    Shown { showdown: Showdown, stacks: Pair<u32> },
}

impl Narrate for Showdown {
    fn narrate(&self, cast: &Cast) -> String {
        let cards = cast.each(Seats::DUEL, |seat| match self.bonus[seat] {
            0 => format!("had {}", self.cards[seat]),
            bonus => format!("had {} + {bonus}", self.cards[seat]),
        });
        let pot = count(self.pot, "chip");
        match (self.winner, self.penalty) {
            (None, _) => format!("{cards}. It is a tie, and {pot} carry over."),
            (Some(seat), 0) => format!("{cards}. {} takes {pot}.", &cast[seat]),
            (Some(seat), penalty) => {
                format!("{cards}. {} takes {pot}, and {penalty} more for the folded 10.", &cast[seat])
            }
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let player = |seat| {
            let card = self.cards[seat].map_or("a hidden card".to_owned(), |card| format!("the {card}"));
            let (stack, stake) = (count(self.betting.stacks[seat], "chip"), self.betting.stakes[seat]);
            format!("{} holds {card}, with {stack} left and {stake} staked.", &cast[seat])
        };
        format!(
            "Hand {}, pot {}.\n{}\n{}",
            self.hand,
            self.betting.pot(),
            player(Seat::FIRST),
            player(Seat::SECOND)
        )
    }
}
