use garnet_core::prelude::*;

use super::{Round, Scores, View, Wish};

#[events]
pub enum Event {
    #[say(message!(cast, "event-opened", number, wishes = wishes_made(&round, cast), scores = round.after))]
    Opened { number: u8, round: Round },
    #[say(message!(cast, "event-tie-broken", winner, aim = wish.aim, amount = wish.amount))]
    TieBroken { winner: Seat, wish: Wish },
}

#[reasons]
pub(super) enum Objection {
    #[say(message!("objection-repeated-wish", aim = value.aim, amount = value.amount))]
    RepeatedWish(Wish),
    ReductionTooLarge {
        most: u32,
    },
}

fn wishes_made(round: &Round, cast: &Cast) -> Message {
    Message::commas(Seats::DUEL.iter().map(|seat| {
        let Wish { aim, amount } = round.wishes[seat];
        message!(cast, "wish-made", seat, aim, amount, granted = round.granted[seat])
    }))
}

impl Narrate for Scores {
    fn message(&self, cast: &Cast) -> Message {
        message!(cast, "scores", points = self.points, target = self.target)
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let played = message!(
            cast,
            "view-played",
            played = self.history.len(),
            rounds = self.rounds,
            scores = self.scores
        );
        let sealed = Seats::DUEL.iter().filter_map(|seat| {
            let Wish { aim, amount } = self.sealed[seat]?;
            Some(message!(cast, "view-sealed", seat, aim, amount))
        });
        Message::lines([played].into_iter().chain(sealed))
    }
}
