use garnet_core::prelude::*;

use super::View;
use super::lead::{Colour, Terms};

#[events]
pub enum Event {
    #[say("{seat}'s partner is {partner}.")]
    Paired { seat: Seat, partner: Seat },
    #[say("{leader} needs {combination}, and has {points} points to deal with.")]
    Led { leader: Seat, combination: Set<Colour>, points: u32 },
    #[say("{from} to {to}: {}?", terms.narrate(cast))]
    Bid { from: Seat, to: Seat, terms: Terms },
    #[say("{seat} will lend {}.", terms.narrate(cast))]
    Agreed { seat: Seat, terms: Terms },
    #[say("{seat} keeps out of it.")]
    Passed { seat: Seat },
    #[say("{leader} lets {seat} go.")]
    Released { leader: Seat, seat: Seat },
    #[say("{leader} completes the deal: {}.", cast.each(gains.such_that(Option::is_some), |seat| gains[seat].unwrap_or(0)))]
    Completed { leader: Seat, gains: BySeat<Option<u32>> },
    #[say("{leader} makes no deal, and takes {points}.")]
    Folded { leader: Seat, points: u32 },
}

impl Narrate for Terms {
    fn narrate(&self, _: &Cast) -> String {
        format!("{} for {}", self.colour, self.points)
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let people = self.blocks.iter().map(|(seat, blocks)| {
            let partner = self.partners[seat]
                .map(|partner| format!(" Partner: {}.", &cast[partner]))
                .unwrap_or_default();
            format!(
                "{} has {}, and {}.{partner}",
                &cast[seat],
                blocks.narrate(cast),
                count(self.points[seat], "point")
            )
        });
        let lead = self.lead.as_ref().map(|lead| {
            format!(
                "{} still needs {}, and has {} left.",
                &cast[lead.leader],
                lead.missing.narrate(cast),
                count(lead.left(), "point")
            )
        });
        let bids = self
            .offers
            .iter()
            .map(|offer| Event::Bid { from: offer.from, to: offer.to, terms: offer.terms }.narrate(cast));
        lines(
            [format!("Round {} of {}.", self.round, self.rounds)]
                .into_iter()
                .chain(people)
                .chain(lead)
                .chain(bids),
        )
    }
}
