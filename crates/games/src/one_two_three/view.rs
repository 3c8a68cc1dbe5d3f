use garnet_core::prelude::*;
use garnet_parts::{Offer, Trade};

use super::{Card, Cards, OneTwoThree, Terms};

#[view]
pub struct View {
    pub players: BySeat<Player>,
    /// The offers that the viewer has made or received, oldest first.
    #[last(8)]
    pub offers: Vec<Offer<OfferTerms>>,
}

#[view]
pub struct Player {
    pub points: u8,
    /// How many cards they hold.
    pub holding: u8,
    /// Empty unless the viewer may know them.
    pub cards: Cards,
}

#[view]
#[derive(Copy)]
#[serde(rename = "Proposal")]
pub enum OfferTerms {
    Hand {
        card: Option<Card>,
    },
    /// As the proposer sees it.
    Trade {
        give: Cards,
        take: Cards,
    },
}

impl View {
    pub(super) fn new(game: &OneTwoThree, viewer: Viewer) -> Self {
        let player = |seat, cards: &Cards| Player {
            points: game.points[seat],
            holding: cards.len() as u8,
            cards: if viewer.sees(seat) { *cards } else { Bag::EMPTY },
        };
        let proposal = |offer: &Offer<Terms>| match offer.terms {
            Terms::Hand(card) => OfferTerms::Hand { card: viewer.sees(offer.from).then_some(card) },
            Terms::Trade(Trade { give, take }) => OfferTerms::Trade { give, take },
        };
        Self { players: game.hands.map(player), offers: game.offers.seen_by(viewer, proposal) }
    }
}
