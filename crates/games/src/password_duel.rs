//! What Truth Detector and Pass Code share. Each player hides a password of four characters, and asks yes-or-no
//! questions about their rival's.

use garnet_core::prelude::*;
use garnet_parts::{PasswordQuestion, Sealed};
use serde::{Serialize, Serializer};

/// The most characters in a question, whether or not the referee checks it.
pub(crate) const LONGEST_QUESTION: usize = 200;

#[piece]
pub enum Reply {
    Yes,
    No,
}

/// A question from the record, with its true answer. `None` if the referee cannot read the question.
pub(crate) fn checked_fact<const BASE: u32>(
    question: &Text,
    truth: bool,
) -> Option<(PasswordQuestion<BASE>, bool)> {
    Some((PasswordQuestion::read(question.as_str()).ok()?, truth))
}

/// A question from the record that the referee has checked, for each player to read in their own language.
pub(crate) fn checked_question<const BASE: u32>(question: &Text) -> Message {
    let read = PasswordQuestion::<BASE>::read(question.as_str());
    read.map_or_else(|_| question.clone().into(), |question| question.message())
}

#[view]
pub(crate) struct SentQuestion {
    question: Text,
    /// The question in the reader's language. Use it only for a question that the referee has checked.
    #[unobserved]
    statement: Message,
}

/// Sends a question along with its wording. That is worked out here and not in the view, since bots have no use for it.
pub(crate) fn with_statement<const BASE: u32, S: Serializer>(
    question: &Text,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    SentQuestion { question: question.clone(), statement: checked_question::<BASE>(question) }
        .serialize(serializer)
}

/// The two players' passwords.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Passwords<const BASE: u32>(Sealed<Code<BASE>>);

impl<const BASE: u32> Passwords<BASE> {
    /// Opens the window in which both players choose.
    pub fn begin_choosing(table: &mut Table) -> Self {
        table.begin(Clock::WINDOW);
        Self(Sealed::new(Seats::DUEL))
    }

    /// The players who have yet to choose.
    pub fn missing(&self) -> Seats {
        self.0.missing()
    }

    pub fn choose(&mut self, seat: Seat, password: Code<BASE>) {
        self.0.put(seat, password);
    }

    pub fn of(&self, seat: Seat) -> Option<Code<BASE>> {
        self.0.of(seat)
    }

    /// A player's password, from the left. Call it only after the choosing.
    pub fn characters(&self, seat: Seat) -> [u8; 4] {
        self.of(seat).expect("both passwords are chosen before the first turn").digits()
    }

    pub fn seen_by(&self, viewer: Viewer) -> Pair<Option<Code<BASE>>> {
        Pair::from_fn(|seat| self.0.seen_by(viewer, seat))
    }

    /// The cause of a match that was won by a right guess.
    pub fn cause(&self, end: &MatchEnd) -> Message {
        let loser = end.best.rival();
        let password = Message::from(self.of(loser).expect("only a password that was chosen can be guessed"));
        message!(end.cast, "cause-guessed", winner = end.best, loser, password)
    }

    /// Replaces each password that `seat` cannot see with one from `draw`.
    pub fn redeal(&mut self, seat: Seat, mut draw: impl FnMut() -> Option<Code<BASE>>) {
        self.0.redeal(seat, |_| draw());
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Json;

    use super::*;

    #[derive(Serialize)]
    struct Asked {
        #[serde(flatten, serialize_with = "with_statement::<10, _>")]
        question: Text,
    }

    #[test]
    fn a_question_is_sent_with_its_statement() {
        let sent = Json::of(&Asked { question: "first > 4".into() }).value();
        assert_eq!(sent["question"], "first > 4");
        assert_eq!(sent["statement"], "the first digit is above 4");
    }
}
