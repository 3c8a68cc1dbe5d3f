use garnet_core::prelude::*;

use super::{Call, Element, Fault, Round, View};

#[events]
pub enum Event {
    #[say("{} names {} and {} names {}. The letters are {}.", &cast[Seat::FIRST], elements[Seat::FIRST].name(), &cast[Seat::SECOND], elements[Seat::SECOND].name(), spaced(&letters))]
    Opened { elements: Pair<Element>, letters: Text },
    #[say("{seat} is stuck.")]
    Passed { seat: Seat },
    #[say("{}", round.words(cast))]
    Judged { round: Round },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("{0} was named in an earlier round.")]
    ElementUsed(Element),
    #[error("The symbol of {name} is {0}, and you need one of two letters.", name = .0.name())]
    SymbolNotTwoLetters(Element),
    #[error("Give one word, in letters only.")]
    NotOneWord,
}

impl Reason for Objection {}

fn spaced(letters: &Text) -> String {
    Vec::from_iter(letters.as_str().chars().map(|letter| letter.to_ascii_uppercase().to_string())).join(" ")
}

impl Round {
    fn words(&self, cast: &Cast) -> String {
        let result = match &self.call {
            None => "Nobody answers, so the round is void.".to_owned(),
            Some(Call { seat, word, fault, scorer }) => {
                let said = word
                    .as_ref()
                    .map_or("that there is no word".to_owned(), |word| word.as_str().to_uppercase());
                let verdict = match fault {
                    None => "and is right",
                    Some(Fault::Short) => "which is too short",
                    Some(Fault::Letters) => "which the letters do not make",
                    Some(Fault::Unlisted) => "which is not in the word list",
                    Some(Fault::Overlooked) => "but there is",
                };
                format!("{} says {said}, {verdict}. {} scores.", &cast[*seat], &cast[*scorer])
            }
        };
        match &self.missed[..] {
            [] => result,
            missed => format!("{result} Missed: {}.", list(missed, "and")),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let standing = format!("Round {}. Points: {}.", self.round, self.points.narrate(cast));
        let task = match &self.letters {
            Some(letters) => format!("The letters are {}.", spaced(letters)),
            None => format!(
                "The vowel is {}. Used: {}.",
                spaced(&self.vowel.narrate(cast).as_str().into()),
                self.used.narrate(cast)
            ),
        };
        lines([standing, task])
    }
}
