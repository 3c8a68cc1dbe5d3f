//! Reading a text as the answer to a question that the hearer has just asked, such as "Whom are you with?".

use garnet_core::Seat;
use garnet_match::{Act, Command, Speech};

use crate::commands::Utterance;
use crate::game_words::speaks_of_move;

/// Signs that a text has moved on to other business.
const OTHER_BUSINESS: [&str; 9] =
    ["question-mark", "wh", "you", "number", "garnet", "lets", "wanna", "yours", "reported"];

impl Utterance<'_> {
    pub(crate) fn answer_to_question(&self) -> Option<Command> {
        let question = self.played.open_question(self.seat, self.address)?;
        if self.sentence.tokens.iter().any(|token| token.is_any(&OTHER_BUSINESS) || speaks_of_move(token)) {
            return None;
        }
        let act = match question {
            Act::AskSide => self.own_side()?,
            &Act::AskAbout(other) => self.opinion_of(other)?,
            _ => return None,
        };
        Some(Command::Speech(Speech::new(self.address, act)))
    }

    fn own_side(&self) -> Option<Act> {
        let allies = self.about();
        if allies.is_empty() {
            return ["nobody", "alone", "absent"].iter().any(|tag| self.has(tag)).then_some(Act::Alone);
        }
        let is_plain = !["not", "danger", "wrong", "be", "past"].iter().any(|tag| self.has(tag));
        is_plain.then(|| Act::AlliedWith(allies.iter().collect()))
    }

    fn opinion_of(&self, other: Seat) -> Option<Act> {
        if !self.about().without(other).is_empty() {
            return None;
        }
        let is_negated = self.has("not") || self.has("cant");
        if self.has("unsure") {
            Some(Act::UnsureOf(other))
        } else if ["danger", "wrong", "distrust", "bad"].iter().any(|tag| self.has(tag)) {
            Some(if is_negated { Act::UnsureOf(other) } else { Act::WarnOf(other) })
        } else if ["good", "trust", "decent"].iter().any(|tag| self.has(tag)) {
            Some(if is_negated { Act::WarnOf(other) } else { Act::Praise(other) })
        } else {
            None
        }
    }
}
