use garnet_core::prelude::*;
use garnet_parts::{Bet, Payout};

use super::View;
use super::tricks::Card;

#[events]
pub enum Event {
    #[say("Hand {hand}: {dealer} deals, and {} posts {blind}.", &cast[dealer.rival()])]
    Dealt { hand: u32, dealer: Seat, blind: u32 },
    #[say("{owner}'s hand is {cards}.")]
    Holds { owner: Seat, cards: Set<Card> },
    #[say("{seat} {}.", bet)]
    Bet { seat: Seat, bet: Bet },
    #[say("{} plays {card} from {owner}'s hand.", &cast[owner.rival()])]
    Played { owner: Seat, card: Card },
    #[say("The trick counts for {owner}: {won}.")]
    Taken { owner: Seat, cards: Pair<Card>, won: Pair<u8> },
    #[say("{}", payout.words("taking no trick", cast))]
    Paid { payout: Payout, won: Pair<u8> },
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let seats = Seats::DUEL.iter().map(|seat| {
            let hand = if self.hands[seat].is_empty() {
                "hidden".to_owned()
            } else {
                self.hands[seat].narrate(cast)
            };
            format!(
                "{} has {} left and {} staked. Their hand: {hand}.",
                &cast[seat],
                count(self.betting.stacks[seat], "chip"),
                self.betting.stakes[seat]
            )
        });
        let tricks = self.tricks.map(|tricks| {
            format!(
                "Tricks: {}.{}",
                tricks.won.narrate(cast),
                tricks.lead.map(|card| format!(" {card} is led.")).unwrap_or_default()
            )
        });
        lines([format!("Hand {} of {}.", self.hand, self.last_hand)].into_iter().chain(seats).chain(tricks))
    }
}
