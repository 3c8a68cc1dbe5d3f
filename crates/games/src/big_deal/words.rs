use garnet_core::prelude::*;

use super::View;
use super::lead::{Colour, Terms};

#[events]
pub enum Event {
    Paired {
        seat: Seat,
        partner: Seat,
    },
    Led {
        leader: Seat,
        combination: Set<Colour>,
        points: u32,
    },
    #[say(message!(cast, "event-bid", from, to, colour = terms.colour, points = terms.points))]
    Bid {
        from: Seat,
        to: Seat,
        terms: Terms,
    },
    #[say(message!(cast, "event-agreed", seat, colour = terms.colour, points = terms.points))]
    Agreed {
        seat: Seat,
        terms: Terms,
    },
    Passed {
        seat: Seat,
    },
    Released {
        leader: Seat,
        seat: Seat,
    },
    #[say(message!(cast, "event-completed", leader, gains = shares(&gains, cast)))]
    Completed {
        leader: Seat,
        gains: BySeat<Option<u32>>,
    },
    Folded {
        leader: Seat,
        points: u32,
    },
}

/// What each party to a deal gets.
fn shares(gains: &BySeat<Option<u32>>, cast: &Cast) -> Message {
    cast.with_values(gains.such_that(Option::is_some), |seat| gains[seat].unwrap_or(0))
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![message!("view-round", round = self.round, rounds = self.rounds)];
        lines.extend(self.blocks.iter().map(|(seat, &blocks)| {
            let holdings = message!(cast, "view-player", seat, blocks, points = self.points[seat]);
            let partner = self.partners[seat].map(|partner| message!(cast, "view-partner", partner));
            Message::spaced([holdings].into_iter().chain(partner))
        }));
        lines.extend(self.lead.iter().map(|lead| {
            message!(cast, "view-lead", leader = lead.leader, missing = lead.missing, left = lead.left())
        }));
        lines.extend(
            self.offers
                .iter()
                .map(|offer| Event::Bid { from: offer.from, to: offer.to, terms: offer.terms }.message(cast)),
        );
        Message::lines(lines)
    }
}
