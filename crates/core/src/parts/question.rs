//! Yes-or-no questions about a password, which the referee can check.

use std::cmp::Ordering;
use std::fmt;

use crate::words::{fold, quote};

const PLACES: [&str; 4] = ["first", "second", "third", "fourth"];
const MOST_CLAUSES: usize = 4;

/// Words that make a question read well, and change nothing.
const FILLERS: [&str; 12] =
    ["is", "the", "digit", "does", "it", "your", "password", "a", "than", "to", "equal", "equals"];

const FORMS: &str = "Ask such as \"first is 3\", \"second is even\", \"third > fourth\", \"sum < 20\" or \"contains 7\", \
                     with \"not\", \"and\" and \"or\".";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Amount {
    Place(usize),
    Sum,
    Number(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Test {
    Contains(u8),
    Even(Amount),
    Odd(Amount),
    Compares(Amount, Ordering, Amount),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Clause {
    test: Test,
    is_negated: bool,
}

/// It holds if all the clauses of any one group do: "and" binds tighter than "or".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question(Vec<Vec<Clause>>);

impl Amount {
    fn read(word: &str) -> Option<Self> {
        let place = PLACES.iter().position(|place| *place == word).map(Self::Place);
        place.or((word == "sum").then_some(Self::Sum)).or(word.parse().ok().map(Self::Number))
    }

    fn of(self, digits: [u8; 4]) -> u8 {
        match self {
            Self::Place(at) => digits[at],
            Self::Sum => digits.iter().sum(),
            Self::Number(number) => number,
        }
    }
}

impl Clause {
    fn read(words: &[&str]) -> Option<Self> {
        let rest: Vec<&str> = words.iter().copied().filter(|&word| word != "not").collect();
        let subject = |word| Amount::read(word).filter(|amount| !matches!(amount, Amount::Number(_)));
        let test = match rest[..] {
            ["contains" | "contain", digit] => {
                Test::Contains(digit.parse().ok().filter(|&digit| digit < 10)?)
            }
            [what, "even"] => Test::Even(subject(what)?),
            [what, "odd"] => Test::Odd(subject(what)?),
            [what, other] => Test::Compares(subject(what)?, Ordering::Equal, Amount::read(other)?),
            [what, ">" | "above" | "greater" | "more", other] => {
                Test::Compares(subject(what)?, Ordering::Greater, Amount::read(other)?)
            }
            [what, "<" | "below" | "less", other] => {
                Test::Compares(subject(what)?, Ordering::Less, Amount::read(other)?)
            }
            _ => return None,
        };
        Some(Self { test, is_negated: (words.len() - rest.len()) % 2 == 1 })
    }

    fn holds(self, digits: [u8; 4]) -> bool {
        let is_so = match self.test {
            Test::Contains(digit) => digits.contains(&digit),
            Test::Even(amount) => amount.of(digits).is_multiple_of(2),
            Test::Odd(amount) => !amount.of(digits).is_multiple_of(2),
            Test::Compares(left, order, right) => left.of(digits).cmp(&right.of(digits)) == order,
        };
        is_so != self.is_negated
    }

    fn place(self) -> Option<usize> {
        match self.test {
            Test::Even(Amount::Place(at)) | Test::Odd(Amount::Place(at)) => Some(at),
            Test::Compares(Amount::Place(at), _, Amount::Number(_)) => Some(at),
            _ => None,
        }
    }
}

impl Question {
    pub fn read(text: &str) -> Result<Self, String> {
        let spaced = fold(text).replace('>', " > ").replace('<', " < ");
        // "=" only parts words, so ">=" would be taken for ">".
        let is_plain = [">=", "<=", "=>", "=<"].iter().all(|sign| !spaced.replace(' ', "").contains(sign));
        let words: Vec<&str> = spaced
            .split([' ', ',', '?', '='])
            .filter(|word| !word.is_empty() && !FILLERS.contains(word))
            .collect();
        let group =
            |words: &[&str]| words.split(|&word| word == "and").map(Clause::read).collect::<Option<Vec<_>>>();
        let groups: Option<Vec<_>> = words.split(|&word| word == "or").map(group).collect();
        match groups.filter(|_| is_plain) {
            None => Err(format!("The referee cannot check {}. {FORMS}", quote(text))),
            Some(groups) if groups.iter().flatten().count() > MOST_CLAUSES => {
                Err(format!("A question has at most {MOST_CLAUSES} parts."))
            }
            Some(groups) => Ok(Self(groups)),
        }
    }

    pub fn holds(&self, digits: [u8; 4]) -> bool {
        self.0.iter().any(|group| group.iter().all(|clause| clause.holds(digits)))
    }

    /// The place, from 0, if it is about that digit alone.
    pub fn place(&self) -> Option<usize> {
        let mut places = self.0.iter().flatten().map(|clause| clause.place());
        let first = places.next()?;
        first.filter(|_| places.all(|place| place == first))
    }

    /// "the first digit is above 4".
    pub fn above(place: usize, number: u8) -> Self {
        let test = Test::Compares(Amount::Place(place), Ordering::Greater, Amount::Number(number));
        Self(vec![vec![Clause { test, is_negated: false }]])
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(at) => write!(f, "the {} digit", PLACES[at]),
            Self::Sum => f.write_str("the sum"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is = if self.is_negated { "is not" } else { "is" };
        match self.test {
            Test::Contains(digit) if self.is_negated => write!(f, "it does not contain {digit}"),
            Test::Contains(digit) => write!(f, "it contains {digit}"),
            Test::Even(amount) => write!(f, "{amount} {is} even"),
            Test::Odd(amount) => write!(f, "{amount} {is} odd"),
            Test::Compares(left, Ordering::Equal, right) => write!(f, "{left} {is} {right}"),
            Test::Compares(left, Ordering::Greater, right) => write!(f, "{left} {is} above {right}"),
            Test::Compares(left, Ordering::Less, right) => write!(f, "{left} {is} below {right}"),
        }
    }
}

/// As a statement, which [`Question::read`] reads back.
impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group =
            |group: &Vec<Clause>| group.iter().map(Clause::to_string).collect::<Vec<_>>().join(" and ");
        f.write_str(&self.0.iter().map(group).collect::<Vec<_>>().join(", or "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn questions_read_as_people_write_them_and_read_back() {
        let cases = [
            ("Is the first digit even?", false),
            ("second=0", true),
            ("third>fourth", true),
            ("is the sum greater than 12", false),
            ("sum is 12", true),
            ("Does your password contain a 7?", true),
            ("not contains 7", false),
            ("fourth is not odd", true),
            ("first is 3 or second is 1 and third is 1", true),
            ("first is 4 and second is 0 or third < 7", false),
        ];
        for (text, holds) in cases {
            let question = Question::read(text).unwrap();
            assert_eq!(question.holds([3, 0, 7, 2]), holds, "{text}");
            assert_eq!(Question::read(&question.to_string()), Ok(question));
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for text in [
            "",
            "first",
            "first >= 3",
            "first => 3",
            "first is 3 or 4",
            "3 is 3",
            "contains 12",
            "first is prime",
            "sum is 1 and",
        ] {
            assert!(Question::read(text).is_err(), "{text}");
        }
        assert!(Question::read(&["sum is 1"; 5].join(" or ")).unwrap_err().contains("at most 4"));
    }
}
