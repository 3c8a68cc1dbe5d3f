use garnet_core::prelude::*;

use super::race::{FINISH, Field, Horse};
use super::{Clue, Envelope, HorseBet, View};

#[events]
pub enum Event {
    #[say("A clue for {seat}: {clue}")]
    Shown { seat: Seat, clue: Clue },
    #[say("A clue for everyone: {clue}")]
    Announced { clue: Clue },
    #[say("Somebody buys clue {envelope}.")]
    Sold { envelope: Envelope },
    #[say("Round {round}. {}", spaces(&field))]
    Ran { round: u8, field: Field },
    #[say("{seat} asks for {own} with their own chips, and {guests} with their guest's.")]
    Ordered { seat: Seat, own: HorseBet, guests: HorseBet },
    #[say("Chips on horses 1 to 8: {totals}.")]
    Backed { totals: Vec<u32> },
    #[say("{seat} goes to {host}'s room.")]
    Visited { seat: Seat, host: Seat },
    #[say("The horses finish {order}. Chips won: {chips}.")]
    Finished { order: Vec<Horse>, chips: BySeat<u32> },
    #[say("{seat} is safe twice over, and shields {other}.")]
    Shielded { seat: Seat, other: Seat },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("Betting closes on a horse from space {from_space}.")]
    HorseClosed { from_space: u8 },
    #[error("You can bet {} this round.", count(most, "chip"))]
    TooManyChips { most: u32 },
}

impl Reason for Objection {}

fn spaces(field: &Field) -> String {
    let space = |&space: &u8| if space >= FINISH { "home".to_owned() } else { space.to_string() };
    format!("Horses 1 to 8 are on: {}.", field.iter().map(space).collect::<Vec<_>>().join(", "))
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let track = (1..).zip(&self.run).map(|(round, &field)| Event::Ran { round, field }.narrate(cast));
        let totals = Event::Backed { totals: self.totals.to_vec() }.narrate(cast);
        let shop = format!(
            "A clue costs {}. Sales of clues 1 to 3: {}.",
            count(self.price, "garnet"),
            self.sold.to_vec().narrate(cast)
        );
        let clues = self.clues.iter().map(|card| format!("Clue: {}", card.words));
        let purses = self.purses.iter().filter_map(|(seat, purse)| {
            let purse = purse.as_ref()?;
            Some(format!(
                "{} has {}, and has backed {}.",
                &cast[seat],
                count(purse.chips, "chip"),
                purse.staked.narrate(cast)
            ))
        });
        let order = (!self.order.is_empty()).then(|| format!("The result is {}.", self.order.narrate(cast)));
        lines(track.chain([totals, shop]).chain(clues).chain(purses).chain(order))
    }
}
