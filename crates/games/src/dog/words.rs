use garnet_core::prelude::*;

use super::{Letter, Noise, Puzzle, Round, View};

#[events]
pub enum Event {
    #[say(message!("event-posed", round, noises = puzzle.noises()))]
    Posed {
        round: u8,
        puzzle: Puzzle,
    },
    Shown {
        place: u8,
        noise: Noise,
        letter: Letter,
    },
    Passed {
        seat: Seat,
    },
    Tried {
        seat: Seat,
        answer: Text,
    },
    Wrong {
        seat: Seat,
    },
    #[say(round.message(cast))]
    Ended {
        round: Round,
    },
}

#[reasons]
pub(super) enum Objection {
    LockedOut,
}

impl Puzzle {
    fn noises(&self) -> String {
        let word = |noises: &[Option<Noise>]| {
            Vec::from_iter(noises.iter().flatten().map(Noise::to_string)).join("-")
        };
        Vec::from_iter(self.code.split(Option::is_none).map(word)).join(" / ")
    }
}

impl Narrate for Round {
    fn message(&self, cast: &Cast) -> Message {
        match self.winner {
            Some(seat) => message!(cast, "round-won", seat, sentence = self.sentence),
            None => message!(cast, "round-void", sentence = self.sentence),
        }
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let mut lines = vec![
            message!(cast, "view-points", points = self.points),
            self.puzzle.noises().into(),
            message!("view-known", letters = self.puzzle.decode(&self.puzzle.key())),
        ];
        if !self.locked.is_empty() {
            lines.push(message!(cast, "view-locked", seats = self.locked));
        }
        lines.extend(self.sentence.clone().map(|sentence| message!("view-sentence", sentence)));
        Message::lines(lines)
    }
}
