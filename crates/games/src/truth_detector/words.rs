use garnet_core::prelude::*;

use super::{Digit, Exchange, Password, View};
use crate::password_duel::checked_question;

#[events]
pub enum Event {
    Doubled {
        seat: Seat,
    },
    #[say(message!(cast, "event-asked", seat, question = checked_question::<10>(&question)))]
    Asked {
        seat: Seat,
        question: Text,
    },
    Questioned {
        seat: Seat,
        question: Text,
    },
    #[say(message!(cast, "event-answered", seat, answer = spoken(&answer)))]
    Answered {
        seat: Seat,
        answer: Text,
    },
    Declined {
        seat: Seat,
    },
    Challenged {
        seat: Seat,
    },
    Denied {
        seat: Seat,
    },
    Slipped {
        seat: Seat,
    },
    Paid {
        seat: Seat,
        digit: Digit,
    },
    Shielded {
        seat: Seat,
    },
    Guessed {
        seat: Seat,
        guess: Password,
        is_right: bool,
    },
}

#[reasons]
pub(super) enum Objection {
    FreeQuestionToBot,
}

/// A plain yes or no is read in each player's language, and anything else as it was typed.
fn spoken(answer: &Text) -> Message {
    match answer.as_str() {
        word @ ("yes" | "no") => Message::word(word.to_owned()),
        typed => typed.into(),
    }
}

impl Narrate for Exchange {
    fn message(&self, cast: &Cast) -> Message {
        let seat = self.by;
        if let Some(guess) = self.guess {
            return message!(cast, "exchange-guess", seat, guess);
        }
        let question =
            if self.is_free { self.question.clone().into() } else { checked_question::<10>(&self.question) };
        match self.answer.as_ref().map(spoken) {
            Some(answer) if self.slipped => message!(cast, "exchange-slipped", seat, question, answer),
            Some(answer) => message!(cast, "exchange-answered", seat, question, answer),
            None => message!(cast, "exchange-open", seat, question),
        }
    }
}

impl Narrate for View {
    fn message(&self, cast: &Cast) -> Message {
        let password = |seat: Seat| {
            let excluded = self.excluded[seat];
            match self.passwords[seat] {
                Some(password) => message!(cast, "view-password", seat, password, excluded),
                None => message!(cast, "view-secret-password", seat, excluded),
            }
        };
        let exchanges = self.exchanges.iter().map(|exchange| exchange.message(cast));
        Message::lines(exchanges.chain(Seats::DUEL.iter().map(password)))
    }
}
