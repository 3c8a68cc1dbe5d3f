use garnet_core::parts::Offer;
use garnet_core::prelude::*;

use super::view::Proposal;
use super::{Card, Cards, View};

/// In each event about an offer, `from` is who made it.
#[events]
pub enum Event {
    Challenged { from: Seat, to: Seat },
    Laid { seat: Seat, card: Card },
    Played { seats: [Seat; 2], cards: [Card; 2], winner: Option<Seat> },
    Proposed { from: Seat, to: Seat, give: Cards, take: Cards },
    Traded { from: Seat, to: Seat, give: Cards, take: Cards },
    Declined { from: Seat, to: Seat },
    Withdrawn { from: Seat, to: Seat },
    Lapsed { from: Seat, to: Seat },
    Closed { holding: Seats },
}

impl Narrate for Event {
    fn narrate(&self, cast: &Cast) -> String {
        match *self {
            Self::Challenged { from, to } => format!("{} lays a card against {}.", &cast[from], &cast[to]),
            Self::Laid { seat, card } => format!("{}'s card is a {card}.", &cast[seat]),
            Self::Played { seats: [a, b], cards: [first, second], winner } => {
                let result = winner.map_or("Nobody", |seat| &cast[seat]);
                format!("{}'s {first} meets {}'s {second}. {result} scores.", &cast[a], &cast[b])
            }
            Self::Proposed { from, to, give, take } => {
                format!("{} offers {} {give} for {take}.", &cast[from], &cast[to])
            }
            Self::Traded { from, to, give, take } => {
                format!("{} trades {give} for {take} with {}.", &cast[from], &cast[to])
            }
            Self::Declined { from, to } => format!("{} declines {}'s offer.", &cast[to], &cast[from]),
            Self::Withdrawn { from, to } => format!("{} withdraws the offer to {}.", &cast[from], &cast[to]),
            Self::Lapsed { from, to } => format!("{}'s offer to {} lapses.", &cast[from], &cast[to]),
            Self::Closed { holding } if holding.is_empty() => {
                "The floor closes, with every card played.".to_owned()
            }
            Self::Closed { holding } => {
                format!("The floor closes. Cards in hand mean zero for {}.", cast.names(holding))
            }
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let players = self.players.iter().map(|(seat, player)| {
            let cards = if player.cards.is_empty() {
                count(player.holding, "card")
            } else {
                player.cards.to_string()
            };
            format!("{}: {}, holding {cards}.", &cast[seat], count(player.points, "point"))
        });
        let offers = self.offers.iter().map(|&Offer { from, to, terms }| match terms {
            Proposal::Hand { .. } => Event::Challenged { from, to }.narrate(cast),
            Proposal::Trade { give, take } => Event::Proposed { from, to, give, take }.narrate(cast),
        });
        players.chain(offers.map(|offer| format!("Open: {offer}"))).collect::<Vec<_>>().join("\n")
    }
}
