//! Everything that the game says.

use garnet_core::prelude::*;

use super::{Card, View};

#[events]
pub enum Event {
    #[say("The bids are opened: {bids}.")]
    Opened { bids: Pair<Card> },
    #[say("{winner} wins the prize of {prize}.")]
    Won { winner: Seat, prize: Card },
    #[say("The bids are equal, so nobody wins the prize of {prize}.")]
    Discarded { prize: Card },
}

#[derive(Debug, thiserror::Error)]
pub enum Objection {
    #[error("You do not hold the {card}.")]
    NotInHand { card: Card },
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let mut text = vec![format!("Points: {}.", self.points.narrate(cast))];
        if let Some(prize) = self.prize {
            text.push(format!("The prize is {prize}."));
        }
        for seat in Seats::DUEL.iter() {
            text.push(format!("{} holds {}.", &cast[seat], self.hands[seat].narrate(cast)));
            if let Some(bid) = self.bids[seat] {
                text.push(format!("{} has bid {bid}.", &cast[seat]));
            }
        }
        text.join("\n")
    }
}
