use garnet_core::prelude::*;

use super::{Digit, Exchange, Password, View};

#[events]
pub enum Event {
    #[say("{seat} will ask two questions.")]
    Doubled { seat: Seat },
    #[say("{seat} asks: is it true that {question}?")]
    Asked { seat: Seat, question: Text },
    #[say("{seat} asks: “{question}”")]
    Questioned { seat: Seat, question: Text },
    #[say("{seat} answers: “{answer}”")]
    Answered { seat: Seat, answer: Text },
    #[say("{seat} gives no answer.")]
    Declined { seat: Seat },
    #[say("{seat} challenges the answer.")]
    Challenged { seat: Seat },
    #[say("{seat} stands by it.")]
    Denied { seat: Seat },
    #[say("{seat} has not answered with a lie, and must give up a digit.")]
    Slipped { seat: Seat },
    #[say("{seat}'s password has no {digit}.")]
    Paid { seat: Seat, digit: Digit },
    #[say("{seat} uses an item, and gives nothing away.")]
    Shielded { seat: Seat },
    #[say("{seat} guesses {guess}: {}.", if is_right { "right" } else { "wrong" })]
    Guessed { seat: Seat, guess: Password, is_right: bool },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("A bot takes only questions that the referee can check. Use \"ask\".")]
    FreeQuestionToBot,
}

impl Reason for Objection {}

impl Exchange {
    fn words(&self, cast: &Cast) -> String {
        let (asker, slip) = (&cast[self.by], if self.slipped { " (the truth)" } else { "" });
        match (self.guess, &self.answer) {
            (Some(guess), _) => format!("{asker} guessed {guess}."),
            (None, Some(answer)) => format!("{asker} asked: {}? Answer: {answer}{slip}.", self.question),
            (None, None) => format!("{asker} asks: {}?", self.question),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let password = |seat| {
            let code = self.passwords[seat].map_or("secret".to_owned(), |password| password.to_string());
            format!(
                "{}'s password: {code}. Shown not to be in it: {}.",
                &cast[seat],
                self.excluded[seat].narrate(cast)
            )
        };
        lines(
            self.exchanges
                .iter()
                .map(|exchange| exchange.words(cast))
                .chain(Seats::DUEL.iter().map(password)),
        )
    }
}
