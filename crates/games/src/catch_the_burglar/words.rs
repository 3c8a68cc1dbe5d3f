use garnet_core::prelude::*;

use super::View;

#[events]
pub enum Event {
    Settled { large: Seats, small: Seats },
    Cast { seat: Seat, is_burglar: bool },
    Exiled { round: u8, from_large: Seat, from_small: Seat },
    Tallied { gold: Vec<u32> },
    Unmasked { burglar: Seat, gold: BySeat<u32> },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let ([large, small], record) = (self.villages, &self.record);
        let history = (1..).zip(&record.exiles).map(|(round, &[from_large, from_small])| {
            let exiled = Event::Exiled { round, from_large, from_small }.message(cast);
            let tally = record.tallies.get(usize::from(round - 1) / 2).filter(|_| round % 2 == 0);
            let tally = tally.map(|tally| message!(cast, "view-tally", gold = tally.gold));
            Message::spaced([exiled].into_iter().chain(tally))
        });
        let secret = self.burglar.map(|burglar| message!(cast, "view-secret", burglar, gold = self.gold));
        Message::lines(history.chain([Event::Settled { large, small }.message(cast)]).chain(secret))
    }
}
