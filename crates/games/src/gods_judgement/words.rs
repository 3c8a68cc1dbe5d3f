use garnet_core::prelude::*;

use super::dice::{Die, Face, Make};
use super::{Swap, Turn, View};

#[events]
pub enum Event {
    Rented {
        seat: Seat,
        die: Die,
        make: Make,
    },
    Handed {
        from: Seat,
        to: Seat,
        die: Die,
    },
    #[say(swap.words(from, to, cast))]
    Offered {
        from: Seat,
        to: Seat,
        swap: Swap,
    },
    Traded {
        from: Seat,
        to: Seat,
        give: Die,
        take: Die,
    },
    Refitted {
        seat: Seat,
        first: Bag<Face>,
        second: Bag<Face>,
    },
    Ordered {
        order: Vec<Seat>,
    },
    #[say(turn.words(cast))]
    Rolled {
        turn: Turn,
    },
}

impl Swap {
    fn words(self, from: Seat, to: Seat, cast: &Cast) -> Message {
        let Self { give, faces, take } = self;
        message!(cast, "event-offered", from, to, give, faces, take)
    }
}

impl Turn {
    fn words(&self, cast: &Cast) -> Message {
        let throws = Message::commas(self.throws.iter().map(|[a, b]| format!("{a}+{b}")));
        let totals = Message::any_of(self.totals.iter());
        message!(cast, "event-rolled", seat = self.seat, totals, throws, points = self.points)
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let holdings = self.rented.seats().iter().filter_map(|seat| {
            let own = Die::every().zip(&self.dice).filter(|(_, die)| die.holder == Some(seat));
            let dice: Vec<Message> = own
                .map(|(number, die)| match die.faces.is_empty() {
                    true => message!(cast, "view-die", number, look = die.make),
                    false => message!(cast, "view-die", number, look = die.faces),
                })
                .collect();
            (!dice.is_empty()).then(|| message!(cast, "view-dice", seat, dice = Message::all_of(dice)))
        });
        let offers = self.offers.iter().map(|offer| offer.terms.words(offer.from, offer.to, cast));
        Message::lines(self.turns.iter().map(|turn| turn.words(cast)).chain(holdings).chain(offers))
    }
}
