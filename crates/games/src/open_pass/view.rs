use garnet_core::prelude::*;
use garnet_parts::{ExpressionToken, Offer, Trade};

use super::cards::{self, Card, Cards, Pack};
use super::pile::{Back, DECK, Pile, SLOTS};
use super::{OpenPass, Phase};

#[view]
pub struct View {
    pub is_market: bool,
    pub right_to_left: bool,
    /// How many cards a player hands to the dealer.
    #[unobserved]
    pub deck_size: u8,
    /// How many cards fill a line.
    #[unobserved]
    pub line_length: u8,
    /// What is in the decks that cost 1, 2 and 3.
    pub shop: [Cards; 3],
    pub bought: BySeat<Set<Pack>>,
    /// Only those whose secrets the viewer may know.
    pub desks: BySeat<Option<Desk>>,
    #[last(4)]
    pub offers: Vec<Offer<Trade<Card>>>,
}

#[view]
pub struct Desk {
    pub cards: Cards,
    /// Once a deck is handed in.
    pub deal: Option<Deal>,
}

#[view]
pub struct Deal {
    pub upright: Cards,
    pub flipped: Cards,
    pub reshuffles: u8,
    pub left: u8,
    /// How many more cards can be passed.
    #[unobserved]
    pub to_spare: u8,
    pub top: Option<Back>,
    /// Oldest first.
    #[last(10)]
    pub opened: Vec<Card>,
    #[last(10)]
    pub discards: Vec<Back>,
    /// Once the line is full.
    pub sum: Option<Sum>,
}

/// A full line, worked out.
#[view]
pub struct Sum {
    /// What is left of the line.
    pub kept: Text,
    /// A whole number or a fraction. `None` divides by zero.
    pub value: Option<Text>,
}

impl Sum {
    pub(super) fn of(line: &[ExpressionToken]) -> Self {
        Self {
            kept: ExpressionToken::write(&cards::tidy(line)).as_str().into(),
            value: cards::value(line).map(|value| value.to_string().replace('-', "−").as_str().into()),
        }
    }
}

impl View {
    pub(super) fn new(game: &OpenPass, viewer: Viewer) -> Self {
        let right_to_left = game.options.right_to_left;
        let deal = |pile: &Pile| Deal {
            upright: pile.handed_in(false),
            flipped: pile.handed_in(true),
            reshuffles: pile.reshuffles,
            left: pile.left() as u8,
            to_spare: (pile.left() - pile.empty_slots()) as u8,
            top: pile.top(),
            opened: pile.faces(),
            discards: pile.discards(),
            sum: (pile.empty_slots() == 0).then(|| Sum::of(&pile.line(right_to_left))),
        };
        let offers = if let Phase::Market(offers) = &game.phase {
            Some(offers.seen_by(viewer, |offer| offer.terms))
        } else {
            None
        };
        Self {
            is_market: offers.is_some(),
            right_to_left,
            deck_size: DECK as u8,
            line_length: SLOTS as u8,
            shop: [1, 2, 3].map(cards::deck),
            bought: game.bought.clone(),
            desks: game.hands.map(|seat, &cards| {
                viewer.sees(seat).then(|| Desk { cards, deal: game.pile(seat).map(deal) })
            }),
            offers: offers.unwrap_or_default(),
        }
    }
}
