use garnet_core::prelude::*;

use super::{Land, Sales, View};

#[events]
pub enum Event {
    #[say("{seat} buys {} to {land}.", count(tickets, "ticket"))]
    Bought { seat: Seat, land: Land, tickets: u32 },
    #[say("Round {round}. {}", sales.narrate(cast))]
    Sold { round: u8, sales: Sales },
    #[say("{seat} gets {bread} bread.")]
    Fed { seat: Seat, bread: u32 },
}

impl Narrate for Sales {
    fn narrate(&self, _: &Cast) -> String {
        let land = |at: usize| format!("{}, {} bread each", count(self.sold[at], "ticket"), self.share[at]);
        format!("Abundance: {}. Famine: {}.", land(0), land(1))
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let round = (self.history.len() + 1).min(self.rounds.into());
        let history =
            (1..).zip(&self.history).map(|(round, sales)| Event::Sold { round, sales: *sales }.narrate(cast));
        let travellers = self.travellers.iter().filter_map(|(seat, traveller)| {
            let (traveller, name) = (traveller.as_ref()?, &cast[seat]);
            let (coupons, [abundance, famine]) = (count(traveller.coupons, "coupon"), traveller.tickets);
            Some(format!(
                "{name}: {} bread, {coupons}. Tickets: abundance {abundance}, famine {famine}.",
                traveller.bread
            ))
        });
        lines(history.chain([format!("This is round {round} of {}.", self.rounds)]).chain(travellers))
    }
}
