use garnet_core::prelude::*;

use super::{Animal, Letter, Pairing, View};

#[events]
pub enum Event {
    #[say("{} is the {}.", pair.letter, pair.animal)]
    Told { pair: Pairing },
    #[say("{seat} is right.")]
    Right { seat: Seat, letter: Letter },
    #[say("{seat} says {said}, but {} is the {}.", pair.letter, pair.animal)]
    Corrected { seat: Seat, said: Animal, pair: Pairing },
    #[say("{seat} is through all the letters.")]
    Finished { seat: Seat },
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let telling = self.telling.map(|pair| Event::Told { pair }.narrate(cast));
        let runs = Seats::DUEL.iter().map(|seat| {
            let run = &self.runs[seat];
            let left: String = run.letters[run.done.into()..].iter().map(Letter::to_string).collect();
            format!("{} has named {}, with these to go: {left}", &cast[seat], run.done)
        });
        lines(telling.into_iter().chain(runs))
    }
}
