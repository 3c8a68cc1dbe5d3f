//! The game's events and refusals, and its view as a message. Their words are in `lang`.

use garnet_core::prelude::*;

use super::{Card, View};

#[events]
pub enum Event {
    Opened { bids: Pair<Card> },
    Won { winner: Seat, prize: Card },
    Discarded { prize: Card },
}

#[reasons]
pub enum Objection {
    NotInHand { card: Card },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![message!(cast, "view-points", points = self.points)];
        if let Some(prize) = self.prize {
            lines.push(message!("view-prize", prize));
        }
        for seat in Seats::DUEL.iter() {
            lines.push(message!(cast, "view-hand", seat, cards = self.hands[seat]));
            if let Some(bid) = self.bids[seat] {
                lines.push(message!(cast, "view-bid", seat, bid));
            }
        }
        Message::lines(lines)
    }
}
