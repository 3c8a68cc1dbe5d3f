use garnet_core::prelude::*;

use super::{Animal, Letter, Pairing, View};

#[events]
pub enum Event {
    #[say(message!("event-told", letter = pair.letter, animal = pair.animal))]
    Told {
        pair: Pairing,
    },
    Right {
        seat: Seat,
        letter: Letter,
    },
    #[say(message!(cast, "event-corrected", seat, said, letter = pair.letter, animal = pair.animal))]
    Corrected {
        seat: Seat,
        said: Animal,
        pair: Pairing,
    },
    Finished {
        seat: Seat,
    },
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let telling = self.telling.map(|pair| Event::Told { pair }.message(cast));
        let runs = Seats::DUEL.iter().map(|seat| {
            let run = &self.runs[seat];
            let left: String = run.letters[run.done.into()..].iter().map(Letter::to_string).collect();
            message!(cast, "view-run", seat, done = run.done, left)
        });
        Message::lines(telling.into_iter().chain(runs))
    }
}
