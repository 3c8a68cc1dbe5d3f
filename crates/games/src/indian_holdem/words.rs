use garnet_core::prelude::*;

use super::{Showdown, View};
use crate::forehead_poker::{Card, poker_events};

poker_events! {
    pub enum Event {
        #[say(message!("reshuffled"))]
        Reshuffled,
        Shared { left: Card, right: Card },
        Replaced { seat: Seat },
    }
}

impl Narrate for Showdown {
    fn message(&self, cast: &Cast) -> Message {
        let kind = |seat: Seat| message!("hand-kind", kind = self.kinds[seat]);
        let had = |seat| message!(cast, "had", seat, card = self.cards[seat], kind = kind(seat));
        let hands = Message::commas(Seats::DUEL.iter().map(had));
        let offence = self.payout.folded.map(|seat| message!("offence", kind = kind(seat)));
        message!("showdown", hands, payout = self.payout.message(offence.unwrap_or_default(), cast))
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let [left, right] = self.shared;
        let players = Seats::DUEL.iter().map(|seat| self.betting.position(seat, self.cards[seat], cast));
        let hand = message!("view-hand", hand = self.hand, pot = self.betting.pot(), left, right);
        Message::lines([hand].into_iter().chain(players))
    }
}
