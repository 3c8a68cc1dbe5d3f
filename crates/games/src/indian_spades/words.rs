use garnet_core::prelude::*;
use garnet_parts::{Bet, Payout};

use super::View;
use super::tricks::Card;

#[events]
pub enum Event {
    #[say(message!(cast, "event-dealt", hand, dealer, rival = dealer.rival(), blind))]
    Dealt {
        hand: u32,
        dealer: Seat,
        blind: u32,
    },
    Holds {
        owner: Seat,
        cards: Set<Card>,
    },
    #[say(bet.message(seat, cast))]
    Bet {
        seat: Seat,
        bet: Bet,
    },
    #[say(message!(cast, "event-played", seat = owner.rival(), card, owner))]
    Played {
        owner: Seat,
        card: Card,
    },
    Taken {
        owner: Seat,
        cards: Pair<Card>,
        won: Pair<u8>,
    },
    #[say(paid(payout, cast))]
    Paid {
        payout: Payout,
        won: Pair<u8>,
    },
}

/// What a poker calls a penalty is here the winner's bonus.
fn paid(payout: Payout, cast: &Cast) -> Message {
    match payout.penalty {
        0 => payout.message(Message::default(), cast),
        bonus => message!(cast, "nil-paid", seat = payout.winner, pot = payout.pot, bonus),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![message!("view-hand", hand = self.hand, hands = self.last_hand)];
        lines.extend(Seats::DUEL.iter().map(|seat| {
            let hand = self.hands[seat];
            let cards = if hand.is_empty() { message!("view-hidden") } else { hand.message(cast) };
            message!(
                cast,
                "view-player",
                seat,
                left = self.betting.stacks[seat],
                staked = self.betting.stakes[seat],
                cards
            )
        }));
        lines.extend(self.tricks.map(|tricks| {
            let lead = tricks.lead.map(|card| message!("view-lead", card));
            Message::spaced([message!(cast, "view-tricks", won = tricks.won)].into_iter().chain(lead))
        }));
        Message::lines(lines)
    }
}
