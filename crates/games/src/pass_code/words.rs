use garnet_core::prelude::*;

use super::{Exchange, View};

#[events]
pub enum Event {
    #[say("{}", exchange.words(cast))]
    Exchanged { exchange: Exchange },
    #[say("{seat} will take only a question that the referee can check.")]
    Declined { seat: Seat },
    #[say("The host corrects an answer. {}", exchange.words(cast))]
    Corrected { exchange: Exchange },
    #[say("{seat}'s twelfth turn is two questions.")]
    Doubled { seat: Seat },
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Objection {
    #[error("Your last question was about a range. This time name at most three characters, and not a run.")]
    AskedSecondRange,
    #[error("Their last question was about a range, so decline this one.")]
    AnsweredSecondRange,
}

impl Reason for Objection {}

impl Exchange {
    fn words(&self, cast: &Cast) -> String {
        let (asker, answer) =
            (&cast[self.by], self.answer.map_or("", |yes| if yes { " Yes." } else { " No." }));
        match self.guess {
            Some(guess) => {
                let marked: String = guess
                    .to_string()
                    .chars()
                    .zip(self.marks)
                    .map(|(each, is_right)| if is_right { each } else { '·' })
                    .collect();
                format!("{asker} guesses {guess}. Right: {marked}.")
            }
            None if self.is_free => format!("{asker} asks: “{}”{answer}", self.question),
            None => format!("{asker} asks: is it true that {}?{answer}", self.question),
        }
    }
}

impl Narrate for View {
    fn narrate(&self, cast: &Cast) -> String {
        let passwords = Seats::DUEL
            .iter()
            .filter_map(|seat| Some(format!("{}'s password is {}.", &cast[seat], self.passwords[seat]?)));
        let turn =
            format!("Turn {}. Barred from a range question: {}.", self.round, cast.names(self.range_banned));
        lines(self.exchanges.iter().map(|exchange| exchange.words(cast)).chain(passwords).chain([turn]))
    }
}
