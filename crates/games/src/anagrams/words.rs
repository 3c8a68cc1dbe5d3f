use garnet_core::prelude::*;

use super::{Call, Element, Fault, Round, View};

#[events]
pub enum Event {
    #[say(opened(elements, &letters, cast))]
    Opened {
        elements: Pair<Element>,
        letters: Text,
    },
    Passed {
        seat: Seat,
    },
    #[say(round.message(cast))]
    Judged {
        round: Round,
    },
}

#[reasons]
pub(super) enum Objection {
    ElementUsed(Element),
    #[say(message!("objection-symbol-not-two-letters", name = value.name(), symbol = value))]
    SymbolNotTwoLetters(Element),
    NotOneWord,
}

fn spaced(letters: &Text) -> String {
    Vec::from_iter(letters.as_str().chars().map(|letter| letter.to_ascii_uppercase().to_string())).join(" ")
}

fn opened(elements: Pair<Element>, letters: &Text, cast: &Cast) -> Message {
    message!(
        cast,
        "event-opened",
        first = Seat::FIRST,
        first_element = elements[Seat::FIRST].name(),
        second = Seat::SECOND,
        second_element = elements[Seat::SECOND].name(),
        letters = spaced(letters),
    )
}

impl Narrate for Call {
    fn message(&self, cast: &Cast) -> Message {
        let seat = self.seat;
        let verdict = match (self.word.as_ref().map(|word| word.as_str().to_uppercase()), self.fault) {
            (None, None) => message!(cast, "call-none-right", seat),
            (Some(word), None) => message!(cast, "call-right", seat, word),
            (Some(word), Some(Fault::Short)) => message!(cast, "call-short", seat, word),
            (Some(word), Some(Fault::Letters)) => message!(cast, "call-letters", seat, word),
            (Some(word), Some(Fault::Unlisted)) => message!(cast, "call-unlisted", seat, word),
            (None, Some(_)) | (_, Some(Fault::Overlooked)) => message!(cast, "call-overlooked", seat),
        };
        Message::spaced([verdict, message!(cast, "call-scores", seat = self.scorer)])
    }
}

impl Narrate for Round {
    fn message(&self, cast: &Cast) -> Message {
        let result = self.call.as_ref().map_or_else(|| message!("round-void"), |call| call.message(cast));
        if self.missed.is_empty() {
            return result;
        }
        Message::spaced([result, message!("round-missed", words = Message::all_of(self.missed.clone()))])
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let standing = message!(cast, "view-standing", round = self.round, points = self.points);
        let task = match &self.letters {
            Some(letters) => message!("view-letters", letters = spaced(letters)),
            None => message!("view-vowel", vowel = self.vowel.to_string().to_uppercase(), used = self.used),
        };
        Message::lines([standing, task])
    }
}
