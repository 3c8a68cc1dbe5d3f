use garnet_core::prelude::*;
use garnet_parts::TradeNews;
use garnet_parts::{ExpressionToken, Offer};

use super::View;
use super::cards::{Card, Cards};
use super::pile::DECK;
use super::view::{Deal, Sum};

#[events]
pub enum Event {
    #[say("{}", news.words(cast, named))]
    Trade { news: TradeNews<Card> },
    #[say("The market closes. Hand in your twenty cards.")]
    Closed,
    #[say("The dealer shuffles {seat}'s deck.")]
    Shuffled { seat: Seat },
    #[say("{seat} opens {}.", ExpressionToken::write(&[card.face()]))]
    Opened { seat: Seat, card: Card },
    #[say("{seat} passes.")]
    Passed { seat: Seat },
    #[say("{seat}: {sum}.")]
    Worked { seat: Seat, sum: Sum },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You do not hold {}.", missing.narrate(&Cast::default()))]
    CardsNotHeld { missing: Cards },
    #[error("You must keep at least {DECK} cards.")]
    TooFewLeft,
    #[error("A deck has {DECK} cards, not {given}.")]
    WrongDeckSize { given: usize },
}

impl Reason for Objection {}

/// "blue 7 and black ×".
fn named(cards: Cards) -> String {
    let names =
        cards.iter().map(|card| format!("{} {}", card.colour(), ExpressionToken::write(&[card.face()])));
    if cards.is_empty() { "nothing".to_owned() } else { list(names, "and") }
}

impl Narrate for Sum {
    fn narrate(&self, _: &Cast) -> String {
        match &self.value {
            Some(value) => format!("{} = {value}", self.kept),
            None => format!("{} divides by zero", self.kept),
        }
    }
}

fn describe(deal: &Deal, right_to_left: bool, cast: &Cast) -> String {
    let mut line: Vec<ExpressionToken> = deal.opened.iter().map(|card| card.face()).collect();
    if right_to_left {
        line.reverse();
    }
    let next = match (deal.top, &deal.sum) {
        (Some(top), _) => {
            let points = if top.is_flipped { "down" } else { "up" };
            format!(
                "{} left. The top one's back is {}, and its crest points {points}",
                count(deal.left, "card"),
                top.colour
            )
        }
        (None, sum) => sum.narrate(cast),
    };
    format!("line [{}]. {next}", ExpressionToken::write(&line))
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let shop = (1..)
            .zip(self.shop)
            .filter(|_| self.is_market)
            .map(|(price, cards)| format!("Deck {price}: {}", cards.narrate(cast)));
        let desks = self.desks.iter().filter_map(|(seat, desk)| {
            let desk = desk.as_ref()?;
            let deal = desk.deal.as_ref().map(|deal| describe(deal, self.right_to_left, cast));
            Some(format!(
                "{}: {}.",
                &cast[seat],
                deal.unwrap_or_else(|| format!("holding {}", desk.cards.narrate(cast)))
            ))
        });
        let offers = self.offers.iter().map(|&Offer { from, to, terms }| {
            format!("Open: {}", TradeNews { from, to, trade: terms, is_made: false }.words(cast, named))
        });
        lines(shop.chain(desks).chain(offers))
    }
}
