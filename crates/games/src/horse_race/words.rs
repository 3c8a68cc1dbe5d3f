use garnet_core::prelude::*;

use super::race::{FINISH, Field, Horse};
use super::{Clue, Envelope, HorseBet, View};

#[events]
pub enum Event {
    Shown {
        seat: Seat,
        clue: Clue,
    },
    Announced {
        clue: Clue,
    },
    Sold {
        envelope: Envelope,
    },
    #[say(message!("event-ran", round, spaces = spaces(&field)))]
    Ran {
        round: u8,
        field: Field,
    },
    Ordered {
        seat: Seat,
        own: HorseBet,
        guests: HorseBet,
    },
    Backed {
        totals: Vec<u32>,
    },
    Visited {
        seat: Seat,
        host: Seat,
    },
    Finished {
        order: Vec<Horse>,
        chips: BySeat<u32>,
    },
    Shielded {
        seat: Seat,
        other: Seat,
    },
}

#[reasons]
pub(super) enum Objection {
    HorseClosed { from_space: u8 },
    TooManyChips { most: u32 },
}

fn spaces(field: &Field) -> Message {
    Message::commas(
        field.iter().map(|&space| if space >= FINISH { message!("space-home") } else { space.into() }),
    )
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let track = (1..).zip(&self.run).map(|(round, &field)| Event::Ran { round, field }.message(cast));
        let totals = Event::Backed { totals: self.totals.to_vec() }.message(cast);
        let shop = message!("view-shop", price = self.price, sold = Message::commas(self.sold));
        let clues = self.clues.iter().map(|card| message!(cast, "view-clue", clue = card.clue));
        let purses = self.purses.iter().filter_map(|(seat, purse)| {
            let purse = purse.as_ref()?;
            Some(message!(cast, "view-purse", seat, chips = purse.chips, staked = purse.staked))
        });
        let order = (!self.order.is_empty()).then(|| message!(cast, "view-result", order = self.order));
        Message::lines(track.chain([totals, shop]).chain(clues).chain(purses).chain(order))
    }
}
