use garnet_core::prelude::*;

use super::{Letter, Noise, Puzzle, Round, View};

#[events]
pub enum Event {
    #[say("Round {round}: {}", puzzle.noises())]
    Posed { round: u8, puzzle: Puzzle },
    #[say("Letter {place} is {letter}, so that is what {noise} means.")]
    Shown { place: u8, noise: Noise, letter: Letter },
    #[say("{seat} asks for the next letter.")]
    Passed { seat: Seat },
    #[say("{seat} answers: “{answer}”")]
    Tried { seat: Seat, answer: Text },
    #[say("{seat} is wrong, and must wait for the next letter.")]
    Wrong { seat: Seat },
    #[say("{}: “{}”", round.winner.map_or("Every letter is out, so the round is void".to_owned(), |seat| format!("{} has it", &cast[seat])), round.sentence)]
    Ended { round: Round },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("You were wrong, and must wait for the next letter.")]
    LockedOut,
}

impl Reason for Objection {}

impl Puzzle {
    fn noises(&self) -> String {
        let word = |noises: &[Option<Noise>]| {
            Vec::from_iter(noises.iter().flatten().map(Noise::to_string)).join("-")
        };
        Vec::from_iter(self.code.split(Option::is_none).map(word)).join(" / ")
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let known = format!("So far: {}", self.puzzle.decode(&self.puzzle.key()));
        let locked = (!self.locked.is_empty()).then(|| format!("Locked out: {}.", cast.names(self.locked)));
        let sentence = self.sentence.as_ref().map(|sentence| format!("The sentence is “{sentence}”"));
        let standing = [format!("Points: {}.", self.points.narrate(cast)), self.puzzle.noises(), known];
        lines(standing.into_iter().chain(locked).chain(sentence))
    }
}
