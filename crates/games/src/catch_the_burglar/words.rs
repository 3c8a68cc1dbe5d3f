use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    #[say("In the large village: {large}. In the small: {small}.")]
    Settled { large: Seats, small: Seats },
    #[say("{seat} is {}.", if is_burglar { "the burglar" } else { "honest" })]
    Cast { seat: Seat, is_burglar: bool },
    #[say("Round {round}: the large village exiles {from_large}, and the small exiles {from_small}.")]
    Exiled { round: u8, from_large: Seat, from_small: Seat },
    #[say("The gold, without names: {gold}.")]
    Tallied { gold: Vec<u32> },
    #[say("The burglar was {burglar}. Gold: {gold}.")]
    Unmasked { burglar: Seat, gold: BySeat<u32> },
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let ([large, small], record) = (self.villages, &self.record);
        let history = (1..).zip(&record.exiles).map(|(round, &[from_large, from_small])| {
            let tally = record.tallies.get(usize::from(round - 1) / 2).filter(|_| round % 2 == 0);
            let tally =
                tally.map(|tally| format!(" Gold: {}.", tally.gold.narrate(cast))).unwrap_or_default();
            Event::Exiled { round, from_large, from_small }.narrate(cast) + &tally
        });
        let secret = self
            .burglar
            .map(|burglar| format!("{} is the burglar. Gold: {}.", &cast[burglar], self.gold.narrate(cast)));
        lines(history.chain([Event::Settled { large, small }.narrate(cast)]).chain(secret))
    }
}
