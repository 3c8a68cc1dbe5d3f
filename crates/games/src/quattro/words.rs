use garnet_core::prelude::*;

use super::View;
use super::cards::{self, Card};

#[events]
pub enum Event {
    Dealt {
        seat: Seat,
        hand: Set<Card>,
    },
    Redrew {
        seat: Seat,
    },
    Looked {
        seat: Seat,
        helper: Seat,
    },
    Saw {
        helper: Seat,
        hand: Set<Card>,
    },
    Shown {
        cards: Pair<Card>,
    },
    Approached {
        seat: Seat,
        helper: Seat,
    },
    #[say(message!(cast, "event-traded", seat, gave = gave.name(), got = got.name()))]
    Traded {
        seat: Seat,
        gave: Card,
        got: Card,
    },
    Stopped {
        seat: Seat,
    },
    Zeroed {
        seat: Seat,
    },
    #[say(Message::spaced(Seats::DUEL.iter().map(|seat| verdict(seat, hands[seat], cast))))]
    Showdown {
        hands: Pair<Set<Card>>,
    },
}

fn verdict(seat: Seat, hand: Set<Card>, cast: &Cast) -> Message {
    if cards::is_quattro(hand) {
        message!(cast, "hand-is-quattro", seat, hand, total = cards::total(hand))
    } else {
        message!(cast, "hand-is-no-quattro", seat, hand)
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let competitors = Seats::DUEL.iter().map(|seat| {
            let (shown, trades, helpers) = (self.shown[seat], self.trades_left[seat], self.visited[seat]);
            message!(cast, "view-competitor", seat, shown, trades, helpers)
        });
        let hands = self
            .hands
            .iter()
            .filter(|(_, hand)| !hand.is_empty())
            .map(|(seat, &hand)| message!(cast, "view-holds", seat, hand));
        let noted = self
            .noted
            .iter()
            .filter(|(_, hand)| !hand.is_empty())
            .map(|(seat, &hand)| message!(cast, "view-noted", seat, hand));
        let offered = self.offered.map(|card| message!("view-offered", card));
        Message::lines(competitors.chain(hands).chain(noted).chain(offered))
    }
}
