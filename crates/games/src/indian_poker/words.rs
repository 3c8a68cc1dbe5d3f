use garnet_core::prelude::*;

use super::{Poll, Showdown, View};
use crate::forehead_poker::poker_events;

poker_events! {
    pub enum Event {
        #[say(message!("reshuffled"))]
        Reshuffled,
        Polled { seat: Seat, poll: Poll },
        Boosted { seat: Seat },
    }
}

impl Narrate for Poll {
    fn message(&self, _: &Cast) -> Message {
        message!("poll", bet = self.bet, fold = self.fold)
    }
}

impl Narrate for Showdown {
    fn message(&self, cast: &Cast) -> Message {
        let cards = Message::commas(Seats::DUEL.iter().map(|seat| match self.bonus[seat] {
            0 => message!(cast, "had", seat, card = self.cards[seat]),
            bonus => message!(cast, "had-boosted", seat, card = self.cards[seat], bonus),
        }));
        message!("showdown", cards, payout = self.payout.message(message!("offence"), cast))
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let players = Seats::DUEL.iter().map(|seat| self.betting.position(seat, self.cards[seat], cast));
        let hand = message!("view-hand", hand = self.hand, pot = self.betting.pot());
        Message::lines([hand].into_iter().chain(players))
    }
}
