use garnet_core::prelude::*;

use super::{Play, View};

#[events]
pub enum Event {
    #[say("The cards: {plays}. {winner} wins the hand.")]
    Played { plays: Pair<Play>, winner: Option<Seat> },
    #[say("{seat}'s 1 goes to the emergency pile. {seat} must win one of the next two hands.")]
    Endangered { seat: Seat },
    #[say("{seat} rescues the 1.")]
    Rescued { seat: Seat },
    #[say("{seat}'s 1 is lost.")]
    Lost { seat: Seat },
    #[say("{seat} takes back their discards.")]
    Refilled { seat: Seat },
    #[say("Both players' boosts are renewed.")]
    Renewed,
}

impl Narrate for Play {
    fn narrate(&self, _: &Cast) -> String {
        format!("{}{}", self.card, self.boost.map(|boost| boost.to_string()).unwrap_or_default())
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let sides = Seats::DUEL.iter().map(|seat| {
            let side = self.sides[seat];
            let [hand, discards] = [side.hand, side.discards].map(|cards| cards.narrate(cast));
            format!(
                "{} holds {hand}. Discards: {discards}. Boosts: {}.",
                &cast[seat],
                side.boosts.narrate(cast)
            )
        });
        let emergency = self.emergency.map(|pile| {
            format!(
                "{} has {} to rescue {}.",
                &cast[pile.owner],
                count(pile.chances, "hand"),
                pile.cards.narrate(cast)
            )
        });
        lines(sides.chain(emergency))
    }
}
