use garnet_core::prelude::*;
use garnet_parts::{Offer, Trade, TradeNews};

use super::view::OfferTerms;
use super::{Card, View};

/// In each event about an offer, `from` is who made it.
#[events]
pub enum Event {
    #[say("{from} lays a card against {to}.")]
    Challenged { from: Seat, to: Seat },
    #[say("{seat}'s card is a {card}.")]
    Laid { seat: Seat, card: Card },
    #[say("{from}'s {lead} meets {to}'s {answer}. {winner} scores.")]
    Played { from: Seat, to: Seat, lead: Card, answer: Card, winner: Option<Seat> },
    #[say("{news}")]
    Trade { news: TradeNews<Card> },
    #[say("The floor closes. Left holding cards, and so scoring zero: {holding}.")]
    Closed { holding: Seats },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("A trade needs a card.")]
    EmptyTrade,
    #[error("It takes two: name another player.")]
    NamedSelf,
    #[error("You hold {}.", hand.narrate(&Cast::default()))]
    CardsNotHeld { hand: Bag<Card> },
}

impl Reason for Objection {}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let players = self.players.iter().map(|(seat, player)| {
            let cards = if player.cards.is_empty() {
                count(player.holding, "card")
            } else {
                player.cards.narrate(cast)
            };
            format!("{}: {}, holding {cards}.", &cast[seat], count(player.points, "point"))
        });
        let offers = self.offers.iter().map(|&Offer { from, to, terms }| match terms {
            OfferTerms::Hand { .. } => Event::Challenged { from, to }.narrate(cast),
            OfferTerms::Trade { give, take } => {
                TradeNews { from, to, trade: Trade { give, take }, is_made: false }.narrate(cast)
            }
        });
        lines(players.chain(offers.map(|offer| format!("Open: {offer}"))))
    }
}
