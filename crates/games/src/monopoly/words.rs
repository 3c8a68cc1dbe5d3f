use garnet_core::prelude::*;

use super::{Good, Pitch, View};

#[events]
pub enum Event {
    #[say("{seat} is dealt {hand}.")]
    Dealt { seat: Seat, hand: Bag<Good> },
    #[say("{}", offer([from, to], size, pitch, cast))]
    Offered { from: Seat, to: Seat, size: u8, pitch: Option<Pitch> },
    #[say("{seat} gives {other} {gave}, and gets {got}.")]
    Traded { seat: Seat, other: Seat, gave: Bag<Good>, got: Bag<Good> },
    #[say("{seat} has a bomb voided.")]
    Voided { seat: Seat },
    #[say("{seat} holds {}.", if good == Good::Bomb { "every bomb".to_owned() } else { format!("all the {good}") })]
    Cornered { seat: Seat, good: Good },
}

fn offer([from, to]: [Seat; 2], size: u8, pitch: Option<Pitch>, cast: &Cast) -> String {
    let pitch = pitch.map(|Pitch { claim, wish }| format!(", said to be {claim}, and asks for {wish}"));
    format!("{} offers {} {}{}.", &cast[from], &cast[to], count(size, "card"), pitch.unwrap_or_default())
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let sets =
            list(self.deck.kinds().iter().map(|good| format!("{} {good}", self.deck.count(good))), "and");
        let hands = self.hands.iter().filter_map(|(seat, hand)| {
            Some(format!("{} holds {}.", &cast[seat], hand.as_ref()?.narrate(cast)))
        });
        let offers = self
            .offers
            .iter()
            .map(|open| offer([open.from, open.to], open.terms.size, open.terms.pitch, cast));
        lines([format!("The deck: {sets}.")].into_iter().chain(hands).chain(offers))
    }
}
