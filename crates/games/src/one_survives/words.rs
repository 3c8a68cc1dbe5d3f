use garnet_core::prelude::*;

use super::{Play, View};

#[events]
pub enum Event {
    Played { plays: Pair<Play>, winner: Option<Seat> },
    Endangered { seat: Seat },
    Rescued { seat: Seat },
    Lost { seat: Seat },
    Refilled { seat: Seat },
    Renewed,
}

impl Narrate for Play {
    fn message(&self, _: &Cast) -> Message {
        format!("{}{}", self.card, self.boost.map(|boost| boost.to_string()).unwrap_or_default()).into()
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let sides = Seats::DUEL.iter().map(|seat| {
            let side = self.sides[seat];
            message!(
                cast,
                "view-side",
                seat,
                hand = side.hand,
                discards = side.discards,
                boosts = side.boosts
            )
        });
        let emergency = self.emergency.map(|pile| {
            message!(cast, "view-emergency", seat = pile.owner, chances = pile.chances, cards = pile.cards)
        });
        Message::lines(sides.chain(emergency))
    }
}
