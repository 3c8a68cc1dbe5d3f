use garnet_core::prelude::*;

use super::View;
use super::cards::{self, Card};

#[events]
pub enum Event {
    #[say("{seat} is dealt {hand}.")]
    Dealt { seat: Seat, hand: Set<Card> },
    #[say("{seat} changes their hand.")]
    Redrew { seat: Seat },
    #[say("{seat} looks at {helper}'s hand.")]
    Looked { seat: Seat, helper: Seat },
    #[say("{helper} holds {hand}.")]
    Saw { helper: Seat, hand: Set<Card> },
    #[say("The cards shown: {cards}.")]
    Shown { cards: Pair<Card> },
    #[say("{seat} trades with {helper}.")]
    Approached { seat: Seat, helper: Seat },
    #[say("{seat} gives the {}, and gets the {}.", gave.name(), got.name())]
    Traded { seat: Seat, gave: Card, got: Card },
    #[say("{seat} stops trading for now.")]
    Stopped { seat: Seat },
    #[say("{seat} uses an item, and takes the 0.")]
    Zeroed { seat: Seat },
    #[say("{}", Seats::DUEL.iter().map(|seat| verdict(seat, hands[seat], cast)).collect::<Vec<_>>().join(" "))]
    Showdown { hands: Pair<Set<Card>> },
}

fn verdict(seat: Seat, hand: Set<Card>, cast: &Cast) -> String {
    let worth = if cards::is_quattro(hand) {
        format!("all different, for {}", cards::total(hand))
    } else {
        "no quattro".to_owned()
    };
    format!("{} has {}: {worth}.", &cast[seat], hand.narrate(cast))
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let competitors = Seats::DUEL.iter().map(|seat| {
            let (shown, left) = (self.shown[seat].narrate(cast), count(self.trades_left[seat], "trade"));
            format!(
                "{} shows {shown}, has {left} left, and has traded with {}.",
                &cast[seat],
                cast.names(self.visited[seat])
            )
        });
        let held = |verb: &'static str| {
            move |(seat, hand): (Seat, &Set<Card>)| {
                (!hand.is_empty()).then(|| format!("{} {verb} {}.", &cast[seat], hand.narrate(cast)))
            }
        };
        let offered = self.offered.map(|card| format!("The card on offer is {card}."));
        lines(
            competitors
                .chain(self.hands.iter().filter_map(held("holds")))
                .chain(self.noted.iter().filter_map(held("was seen with")))
                .chain(offered),
        )
    }
}
