use garnet_core::prelude::*;
use garnet_parts::{Offer, Trade, TradeNews};

use super::view::OfferTerms;
use super::{Card, View};

/// In each event about an offer, `from` is who made it.
#[events]
pub enum Event {
    Challenged {
        from: Seat,
        to: Seat,
    },
    Laid {
        seat: Seat,
        card: Card,
    },
    Played {
        from: Seat,
        to: Seat,
        lead: Card,
        answer: Card,
        winner: Option<Seat>,
    },
    #[say(news.message(cast))]
    Trade {
        news: TradeNews<Card>,
    },
    Closed {
        holding: Seats,
    },
}

#[reasons]
pub(super) enum Objection {
    EmptyTrade,
    NamedSelf,
    #[say(message!(&Cast::default(), "objection-cards-not-held", hand))]
    CardsNotHeld {
        hand: Bag<Card>,
    },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let players = self.players.iter().map(|(seat, player)| {
            if player.cards.is_empty() {
                message!(cast, "view-player-unseen", seat, points = player.points, holding = player.holding)
            } else {
                message!(cast, "view-player", seat, points = player.points, cards = player.cards)
            }
        });
        let offers = self.offers.iter().map(|&Offer { from, to, terms }| match terms {
            OfferTerms::Hand { .. } => Event::Challenged { from, to }.message(cast),
            OfferTerms::Trade { give, take } => {
                TradeNews { from, to, trade: Trade { give, take }, is_made: false }.message(cast)
            }
        });
        Message::lines(players.chain(offers.map(|offer| message!("view-open-offer", offer))))
    }
}
