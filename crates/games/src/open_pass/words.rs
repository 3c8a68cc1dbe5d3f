use garnet_core::prelude::*;
use garnet_parts::TradeNews;
use garnet_parts::{ExpressionToken, Offer};

use super::View;
use super::cards::{Card, Cards};
use super::pile::{Back, DECK};
use super::view::{Deal, Sum};

#[events]
pub enum Event {
    #[say(trade(&news, cast))]
    Trade {
        news: TradeNews<Card>,
    },
    Closed,
    Shuffled {
        seat: Seat,
    },
    #[say(message!(cast, "event-opened", seat, face = ExpressionToken::write(&[card.face()])))]
    Opened {
        seat: Seat,
        card: Card,
    },
    Passed {
        seat: Seat,
    },
    Worked {
        seat: Seat,
        sum: Sum,
    },
}

#[reasons]
pub(super) enum Objection {
    #[say(message!("objection-cards-not-held", missing = named(missing)))]
    CardsNotHeld { missing: Cards },
    #[say(message!("objection-too-few-left", size = DECK))]
    TooFewLeft,
    #[say(message!("objection-wrong-deck-size", size = DECK, given))]
    WrongDeckSize { given: usize },
}

/// "blue 7 and black ×".
fn named(cards: Cards) -> Message {
    if cards.is_empty() {
        return message!("no-cards");
    }
    let name =
        |card: Card| message!("card", colour = card.colour(), face = ExpressionToken::write(&[card.face()]));
    Message::all_of(cards.iter().map(name))
}

/// "b7 x". A view in words is for a player who types moves.
fn typed(cards: Cards) -> Message {
    if cards.is_empty() {
        return message!("no-cards");
    }
    Message::spaced(cards.iter().map(String::from))
}

fn trade(news: &TradeNews<Card>, cast: &Cast) -> Message {
    let (give, take) = (named(news.trade.give), named(news.trade.take));
    if news.is_made {
        message!(cast, "event-trade-made", from = news.from, to = news.to, give, take)
    } else {
        message!(cast, "event-trade-offered", from = news.from, to = news.to, give, take)
    }
}

impl Narrate for Sum {
    fn message(&self, cast: &Cast) -> Message {
        match self.value.clone() {
            Some(value) => message!(cast, "sum", kept = self.kept, value),
            None => message!(cast, "sum-undefined", kept = self.kept),
        }
    }
}

fn describe(seat: Seat, deal: &Deal, right_to_left: bool, cast: &Cast) -> Message {
    let mut faces: Vec<ExpressionToken> = deal.opened.iter().map(|card| card.face()).collect();
    if right_to_left {
        faces.reverse();
    }
    let line = ExpressionToken::write(&faces);
    match deal.top {
        Some(Back { colour, is_flipped }) => {
            message!(cast, "view-dealing", seat, line, left = deal.left, colour, is_flipped)
        }
        None => message!(cast, "view-dealt", seat, line, sum = deal.sum),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let shop = (1_u8..)
            .zip(self.shop)
            .filter(|_| self.is_market)
            .map(|(price, cards)| message!(cast, "view-shop", price, cards = typed(cards)));
        let desks = self.desks.iter().filter_map(|(seat, desk)| {
            let desk = desk.as_ref()?;
            Some(match &desk.deal {
                Some(deal) => describe(seat, deal, self.right_to_left, cast),
                None => message!(cast, "view-holding", seat, cards = typed(desk.cards)),
            })
        });
        let offers = self.offers.iter().map(|&Offer { from, to, terms }| {
            message!(
                "view-open-offer",
                offer = trade(&TradeNews { from, to, trade: terms, is_made: false }, cast)
            )
        });
        Message::lines(shop.chain(desks).chain(offers))
    }
}
