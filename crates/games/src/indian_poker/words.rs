use garnet_core::parts::Bet;
use garnet_core::prelude::*;

use super::{Advice, BOOST, Card, Poll, Showdown, View};

#[events]
pub enum Event {
    Reshuffled,
    Dealt { hand: u32, ante: u32, pot: u32 },
    Holds { seat: Seat, card: Card },
    Advised { seat: Seat, advice: Pair<Advice> },
    Polled { seat: Seat, poll: Poll },
    Bet { seat: Seat, bet: Bet },
    Boosted { seat: Seat },
    Shown { showdown: Showdown, stacks: Pair<u32> },
}

impl Narrate for Event {
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::Reshuffled => "All twenty cards are shuffled again.".to_owned(),
            Self::Dealt { hand, ante: 0, pot } => {
                format!("Hand {hand}: no ante, with {} carried over.", count(pot, "chip"))
            }
            Self::Dealt { hand, ante, .. } => format!("Hand {hand}: each antes {ante}."),
            Self::Holds { seat, card } => format!("{} is holding up the {card}.", &cast[seat]),
            Self::Advised { seat, advice } => {
                format!(
                    "{} advises {}.",
                    &cast[seat],
                    cast.each(Seats::DUEL, |side| format!("to {}", advice[side]))
                )
            }
            Self::Polled { seat, poll } => {
                format!("Advice for {}: {} to bet, {} to fold.", &cast[seat], poll.bet, poll.fold)
            }
            Self::Bet { seat, bet } => format!("{} {bet}.", &cast[seat]),
            Self::Boosted { seat } => format!("{} adds {BOOST} to their card.", &cast[seat]),
            Self::Shown { showdown, stacks } => {
                format!("{} Chips: {}.", showdown.narrate(cast), cast.each(Seats::DUEL, |seat| stacks[seat]))
            }
        }
    }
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
