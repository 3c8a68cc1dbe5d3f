use garnet_core::prelude::*;

use super::{Land, Sales, Traveller, View};

#[events]
pub enum Event {
    Bought { seat: Seat, land: Land, tickets: u32 },
    Sold { round: u8, sales: Sales },
    Fed { seat: Seat, bread: u32 },
}

impl Narrate for Sales {
    fn message(&self, _: &Cast) -> Message {
        let [abundance, famine] = self.sold;
        let [abundance_share, famine_share] = self.share;
        message!("sales", abundance, abundance_share, famine, famine_share)
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let history =
            (1..).zip(&self.history).map(|(round, sales)| Event::Sold { round, sales: *sales }.message(cast));
        let round = (self.history.len() + 1).min(self.rounds.into());
        let now = message!("view-round", round, rounds = self.rounds);
        let travellers = self.travellers.iter().filter_map(|(seat, &traveller)| {
            let Traveller { coupons, tickets: [abundance, famine], bread } = traveller?;
            Some(message!(cast, "view-traveller", seat, bread, coupons, abundance, famine))
        });
        Message::lines(history.chain([now]).chain(travellers))
    }
}
