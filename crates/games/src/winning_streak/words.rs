use garnet_core::prelude::*;

use super::{Hand, Throw, View};

#[events]
pub enum Event {
    Lined {
        order: Vec<Seat>,
    },
    Returned {
        seats: Seats,
        order: Vec<Seat>,
    },
    Drew {
        runner: Seat,
        opponent: Seat,
        throw: Throw,
    },
    #[say(Message::spaced([
        message!(cast, "event-thrown", runner, opponent, throw = hand.throw, answer = hand.answer),
        verdict(hand, streak),
    ]))]
    Thrown {
        runner: Seat,
        opponent: Seat,
        hand: Hand,
        streak: u8,
    },
}

fn verdict(hand: Hand, streak: u8) -> Message {
    match hand {
        Hand { won: true, .. } => message!("verdict-won", streak),
        Hand { throw, answer, .. } if throw == answer => message!("verdict-drawn-out"),
        Hand { .. } => message!("verdict-lost"),
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let order = message!(cast, "view-order", order = self.order);
        let returning =
            (!self.returning.is_empty()).then(|| message!(cast, "view-returning", seats = self.returning));
        let runs = Seats::DUEL.iter().map(|seat| {
            let run = &self.runs[seat];
            if run.hands.is_empty() {
                return message!(cast, "view-run", seat, best = run.best);
            }
            let marks: String = run.hands.iter().map(|hand| if hand.won { 'W' } else { 'L' }).collect();
            message!(cast, "view-run-with-marks", seat, best = run.best, marks)
        });
        let now = self.runner.and_then(|runner| {
            let opponent = *self.order.get(self.runs[runner].hands.len())?;
            Some(message!(cast, "view-facing", runner, opponent))
        });
        Message::lines([order].into_iter().chain(returning).chain(runs).chain(now))
    }
}
