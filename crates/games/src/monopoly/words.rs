use garnet_core::prelude::*;

use super::{Good, Pitch, View};

#[events]
pub enum Event {
    Dealt {
        seat: Seat,
        hand: Bag<Good>,
    },
    #[say(offer([from, to], size, pitch, cast))]
    Offered {
        from: Seat,
        to: Seat,
        size: u8,
        pitch: Option<Pitch>,
    },
    Traded {
        seat: Seat,
        other: Seat,
        gave: Bag<Good>,
        got: Bag<Good>,
    },
    Voided {
        seat: Seat,
    },
    Cornered {
        seat: Seat,
        good: Good,
    },
}

fn offer([from, to]: [Seat; 2], size: u8, pitch: Option<Pitch>, cast: &Cast) -> Message {
    match pitch {
        Some(Pitch { claim, wish }) => {
            message!(cast, "event-offered-with-pitch", from, to, size, claim, wish)
        }
        None => message!(cast, "event-offered", from, to, size),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let set = |good| message!("view-set", copies = self.deck.count(good), good);
        let deck = message!("view-deck", sets = Message::all_of(self.deck.kinds().iter().map(set)));
        let hands = self
            .hands
            .iter()
            .filter_map(|(seat, hand)| hand.map(|hand| message!(cast, "view-hand", seat, hand)));
        let offers = self
            .offers
            .iter()
            .map(|open| offer([open.from, open.to], open.terms.size, open.terms.pitch, cast));
        Message::lines([deck].into_iter().chain(hands).chain(offers))
    }
}
