use garnet_core::prelude::*;

use super::dice::{Die, Face, Make};
use super::{Swap, Turn, View};

#[events]
pub enum Event {
    #[say("{seat} rents die {die}, a {make} one.")]
    Rented { seat: Seat, die: Die, make: Make },
    #[say("{from} hands die {die} to {to}.")]
    Handed { from: Seat, to: Seat, die: Die },
    #[say("{}", swap.words(from, to, cast))]
    Offered { from: Seat, to: Seat, swap: Swap },
    #[say("{from} trades die {give} for die {take} with {to}.")]
    Traded { from: Seat, to: Seat, give: Die, take: Die },
    #[say("{seat} rebuilds two dice, as {first} and {second}.")]
    Refitted { seat: Seat, first: Bag<Face>, second: Bag<Face> },
    #[say("The order of throwing is {order}.")]
    Ordered { order: Vec<Seat> },
    #[say("{}", turn.words(cast))]
    Rolled { turn: Turn },
}

impl Swap {
    fn words(self, from: Seat, to: Seat, cast: &Cast) -> String {
        format!(
            "{} offers {} die {} ({}) for die {}.",
            &cast[from],
            &cast[to],
            self.give,
            self.faces.narrate(cast),
            self.take
        )
    }
}

impl Turn {
    fn words(&self, cast: &Cast) -> String {
        let throws: Vec<String> = self.throws.iter().map(|[a, b]| format!("{a}+{b}")).collect();
        let totals = list(self.totals.iter(), "or");
        format!(
            "{} throws for {totals}: {}. That is {}.",
            &cast[self.seat],
            throws.join(", "),
            count(self.points, "point")
        )
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let holdings = self.rented.seats().iter().filter_map(|seat| {
            let own = Die::every().zip(&self.dice).filter(|(_, die)| die.holder == Some(seat));
            let dice: Vec<String> = own
                .map(|(number, die)| match die.faces.is_empty() {
                    true => format!("die {number} ({})", die.make),
                    false => format!("die {number} ({})", die.faces.narrate(cast)),
                })
                .collect();
            (!dice.is_empty()).then(|| format!("{} has {}.", &cast[seat], list(dice, "and")))
        });
        let offers = self.offers.iter().map(|offer| offer.terms.words(offer.from, offer.to, cast));
        lines(self.turns.iter().map(|turn| turn.words(cast)).chain(holdings).chain(offers))
    }
}
