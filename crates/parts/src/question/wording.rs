//! A question as a message, so that each player reads it in their own language.

use std::cmp::Ordering;

use garnet_core::Message;
use garnet_core::prelude::message;

use super::{CharacterClass, Clause, Operand, PasswordQuestion, Predicate, spell};

impl<const BASE: u32> PasswordQuestion<BASE> {
    /// The statement whose truth is asked, such as "the first digit is above 4".
    pub fn message(&self) -> Message {
        let group = |group: &Vec<Clause>| {
            let clauses = group.iter().map(|clause| clause.message(BASE > 10));
            clauses.reduce(|first, second| message!("question-and", first, second))
        };
        let groups = self.0.iter().filter_map(group);
        groups.reduce(|first, second| message!("question-or", first, second)).unwrap_or_default()
    }
}

fn character(character: u8) -> Message {
    spell(character).to_string().into()
}

impl Operand {
    fn message(self, has_letters: bool) -> Message {
        match self {
            Self::Place(at) if has_letters => message!("question-character", place = at + 1),
            Self::Place(at) => message!("question-digit", place = at + 1),
            Self::Sum => message!("question-sum"),
            Self::Number(number) => number.into(),
            Self::Character(value) => character(value),
        }
    }
}

impl Clause {
    fn message(&self, has_letters: bool) -> Message {
        let negated = self.is_negated;
        let name = |operand: Operand| operand.message(has_letters);
        match self.predicate {
            Predicate::Contains(value) => message!("question-contains", value = character(value), negated),
            Predicate::Is(operand, class) => {
                let subject = name(operand);
                match class {
                    CharacterClass::Even => message!("question-even", subject, negated),
                    CharacterClass::Odd => message!("question-odd", subject, negated),
                    CharacterClass::Digit => message!("question-a-digit", subject, negated),
                    CharacterClass::Letter => message!("question-a-letter", subject, negated),
                    CharacterClass::Vowel => message!("question-a-vowel", subject, negated),
                }
            }
            Predicate::Compares(left, order, right) => {
                let (subject, value) = (name(left), name(right));
                match order {
                    Ordering::Equal => message!("question-equal", subject, value, negated),
                    Ordering::Greater => message!("question-above", subject, value, negated),
                    Ordering::Less => message!("question-below", subject, value, negated),
                }
            }
            Predicate::Among(at, ref list) => {
                let value = Message::spaced(list.iter().copied().map(character));
                message!("question-one-of", subject = name(Operand::Place(at)), value, negated)
            }
            Predicate::Between(at, low, high) => {
                let (low, high) = (character(low), character(high));
                message!("question-between", subject = name(Operand::Place(at)), low, high, negated)
            }
        }
    }
}

#[test]
fn a_question_is_read_in_korean() {
    use garnet_core::{Language, Reader};

    let reader = Reader::new(Language::nearest("ko").unwrap(), None);
    let question = PasswordQuestion::<10>::read("first > 4 and sum is not 12 or contains 7").unwrap();
    assert_eq!(
        reader.word(&question.message()),
        "첫째 자리가 4보다 크다 그리고 숫자의 합이 12가 아니다, 또는 비밀번호에 7이 있다"
    );
}
