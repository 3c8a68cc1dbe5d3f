use garnet_core::prelude::*;

use super::{Hand, Throw, View};

#[events]
pub enum Event {
    #[say("The order is: {order}.")]
    Lined { order: Vec<Seat> },
    #[say("Back from elimination, and joining the line: {seats}. The order is now {order}.")]
    Returned { seats: Seats, order: Vec<Seat> },
    #[say("{runner} and {opponent} both throw {throw}, and go again.")]
    Drew { runner: Seat, opponent: Seat, throw: Throw },
    #[say("{runner}'s {} meets {opponent}'s {}. {}", hand.throw, hand.answer, verdict(hand, streak))]
    Thrown { runner: Seat, opponent: Seat, hand: Hand, streak: u8 },
}

fn verdict(hand: Hand, streak: u8) -> String {
    match hand {
        Hand { won: true, .. } => format!("A win: {streak} in a row."),
        Hand { throw, answer, .. } if throw == answer => "A tenth draw counts as a loss.".to_owned(),
        Hand { .. } => "A loss.".to_owned(),
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let runs = Seats::DUEL.iter().map(|seat| {
            let run = &self.runs[seat];
            let marks: String = run.hands.iter().map(|hand| if hand.won { 'W' } else { 'L' }).collect();
            format!("{}: best streak {}. {marks}", &cast[seat], run.best).trim_end().to_owned()
        });
        let now = self.runner.and_then(|runner| {
            let opponent = *self.order.get(self.runs[runner].hands.len())?;
            Some(format!("{} faces {}.", &cast[runner], &cast[opponent]))
        });
        let returning = (!self.returning.is_empty())
            .then(|| format!("Joining the line: {}.", cast.names(self.returning)));
        lines(
            [format!("Order: {}.", self.order.narrate(cast))]
                .into_iter()
                .chain(returning)
                .chain(runs)
                .chain(now),
        )
    }
}
