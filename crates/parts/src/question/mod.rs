//! Yes-or-no questions about a password, which the referee can check.

mod menu;
mod wording;

use std::cmp::Ordering;
use std::fmt;

use garnet_core::notation::Text;
use garnet_core::prelude::{message, reasons};
use garnet_core::words::{fold, quote};

pub use self::menu::QuestionMenu;

const PLACES: [&str; 4] = ["first", "second", "third", "fourth"];
const ORDINALS: [&str; 4] = ["1st", "2nd", "3rd", "4th"];
const MOST_CLAUSES: usize = 4;
/// A list of more than this many characters tests a range.
const LONGEST_LIST: usize = 3;

/// Words that make a question read well, and change nothing.
const FILLERS: [&str; 10] =
    ["is", "the", "character", "does", "it", "your", "password", "than", "equal", "equals"];

/// Why some text is not a question that the referee can check.
#[reasons]
#[derive(PartialEq, Eq)]
pub enum QuestionError {
    #[say(message!("question-unreadable", typed = quote(&typed)))]
    Unreadable { typed: String },
    #[say(message!("question-too-long", most = MOST_CLAUSES))]
    TooManyClauses,
}

/// A value that a question compares or classifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operand {
    /// The character at this place in the password, from 0.
    Place(usize),
    /// The sum of the password's digits. Letters add nothing.
    Sum,
    Number(u8),
    Character(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CharacterClass {
    Even,
    Odd,
    Digit,
    Letter,
    Vowel,
}

const CLASSES: [(CharacterClass, &str); 5] = [
    (CharacterClass::Even, "even"),
    (CharacterClass::Odd, "odd"),
    (CharacterClass::Digit, "a digit"),
    (CharacterClass::Letter, "a letter"),
    (CharacterClass::Vowel, "a vowel"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
enum Predicate {
    Contains(u8),
    Is(Operand, CharacterClass),
    Compares(Operand, Ordering, Operand),
    Among(usize, Vec<u8>),
    Between(usize, u8, u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Clause {
    predicate: Predicate,
    is_negated: bool,
}

/// A yes-or-no question about a [`Code`](garnet_core::values::Code) in the same base.
///
/// It holds if all the clauses of any one group do: "and" binds tighter than "or".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasswordQuestion<const BASE: u32>(Vec<Vec<Clause>>);

fn character(word: &str, base: u32) -> Option<u8> {
    Some(word.parse::<char>().ok()?.to_digit(base)? as u8)
}

fn place(word: &str) -> Option<usize> {
    (0..4).find(|&at| [PLACES[at], ORDINALS[at]].contains(&word))
}

fn spell(character: u8) -> char {
    char::from_digit(character.into(), 36).unwrap_or('?').to_ascii_uppercase()
}

impl Operand {
    fn of(self, code: [u8; 4]) -> u8 {
        match self {
            Self::Place(at) => code[at],
            Self::Sum => code.iter().filter(|&&character| character < 10).sum(),
            Self::Number(value) | Self::Character(value) => value,
        }
    }

    fn words(self, noun: &str) -> String {
        match self {
            Self::Place(at) => format!("the {} {noun}", PLACES[at]),
            Self::Sum => "the sum".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Character(character) => spell(character).to_string(),
        }
    }
}

impl Predicate {
    fn read(words: &[&str], base: u32) -> Option<Self> {
        let character = |word| character(word, base);
        let subject = |word| if word == "sum" { Some(Operand::Sum) } else { place(word).map(Operand::Place) };
        let compares = |left, order, right: &str| {
            let left = subject(left)?;
            let right = if left == Operand::Sum {
                Operand::Number(right.parse().ok()?)
            } else if let Some(at) = place(right) {
                Operand::Place(at)
            } else {
                Operand::Character(self::character(right, base)?)
            };
            Some(Self::Compares(left, order, right))
        };
        let class = |word| {
            CLASSES.iter().find(|(_, name)| name.trim_start_matches("a ") == word).map(|&(class, _)| class)
        };
        match *words {
            ["contains" | "contain", what] => character(what).map(Self::Contains),
            [what, "from" | "in" | "of", low, "to", high] | [what, low, "to", high] => {
                Some(Self::Between(place(what)?, character(low)?, character(high)?))
            }
            [what, "in" | "of", ref list @ ..] if !list.is_empty() => Some(Self::Among(
                place(what)?,
                list.iter().map(|&word| character(word)).collect::<Option<_>>()?,
            )),
            [what, other] => match class(other) {
                Some(class) => Some(Self::Is(subject(what)?, class)),
                None => compares(what, Ordering::Equal, other),
            },
            [what, ">" | "above" | "after" | "greater" | "more", other] => {
                compares(what, Ordering::Greater, other)
            }
            [what, "<" | "below" | "before" | "less", other] => compares(what, Ordering::Less, other),
            _ => None,
        }
    }

    fn holds(&self, code: [u8; 4]) -> bool {
        match *self {
            Self::Contains(character) => code.contains(&character),
            Self::Is(operand, class) => {
                let value = operand.of(code);
                let is_number = value < 10 || operand == Operand::Sum;
                match class {
                    CharacterClass::Even | CharacterClass::Odd => {
                        is_number && value.is_multiple_of(2) == (class == CharacterClass::Even)
                    }
                    CharacterClass::Digit => is_number,
                    CharacterClass::Letter => !is_number,
                    CharacterClass::Vowel => !is_number && "AEIOU".contains(spell(value)),
                }
            }
            Self::Compares(left, order, right) => left.of(code).cmp(&right.of(code)) == order,
            Self::Among(place, ref list) => list.contains(&code[place]),
            Self::Between(place, low, high) => (low.min(high)..=high.max(low)).contains(&code[place]),
        }
    }

    fn place(&self) -> Option<usize> {
        match *self {
            Self::Is(Operand::Place(at), _)
            | Self::Compares(Operand::Place(at), _, Operand::Character(_)) => Some(at),
            Self::Among(at, _) | Self::Between(at, ..) => Some(at),
            _ => None,
        }
    }
}

impl Clause {
    fn read(words: &[&str], base: u32) -> Option<Self> {
        // "a", "digit", "letter", "to" and "one" can be fillers or carry meaning, as in "first is a" and "first is a digit".
        let is_filler = |at: usize| match words[at] {
            "a" => {
                words.get(at + 1).is_some_and(|next| next.len() > 1 && *next != "to")
                    || (at + 1 < words.len() && at > 0 && words[at - 1].starts_with("contain"))
            }
            "digit" | "letter" | "number" => {
                at + 1 < words.len() || (at > 0 && place(words[at - 1]).is_some())
            }
            "to" => at > 0 && words[at - 1] == "equal",
            "one" => words.get(at + 1) == Some(&"of"),
            word => word == "not" || FILLERS.contains(&word),
        };
        let rest: Vec<&str> = (0..words.len()).filter(|&at| !is_filler(at)).map(|at| words[at]).collect();
        // In "first in c, not d" it would be unclear what is denied.
        let before_not = 0..words.iter().rposition(|&word| word == "not").unwrap_or(0);
        if before_not.filter(|&at| !is_filler(at)).count() >= 2 {
            return None;
        }
        let negations = words.iter().filter(|&&word| word == "not").count();
        Some(Self { predicate: Predicate::read(&rest, base)?, is_negated: negations % 2 == 1 })
    }

    fn words(&self, noun: &str) -> String {
        let (subject, rest) = match &self.predicate {
            Predicate::Contains(character) if self.is_negated => {
                return format!("it does not contain {}", spell(*character));
            }
            Predicate::Contains(character) => return format!("it contains {}", spell(*character)),
            Predicate::Is(operand, class) => (*operand, CLASSES[*class as usize].1.to_owned()),
            Predicate::Compares(left, Ordering::Equal, right) => (*left, right.words(noun)),
            Predicate::Compares(left, Ordering::Greater, right) => {
                (*left, format!("above {}", right.words(noun)))
            }
            Predicate::Compares(left, Ordering::Less, right) => {
                (*left, format!("below {}", right.words(noun)))
            }
            Predicate::Among(at, list) => (
                Operand::Place(*at),
                format!(
                    "one of {}",
                    list.iter().map(|&each| spell(each).to_string()).collect::<Vec<_>>().join(" ")
                ),
            ),
            Predicate::Between(at, low, high) => {
                (Operand::Place(*at), format!("from {} to {}", spell(*low), spell(*high)))
            }
        };
        format!("{} is {}{rest}", subject.words(noun), if self.is_negated { "not " } else { "" })
    }
}

impl<const BASE: u32> PasswordQuestion<BASE> {
    pub fn read(text: &str) -> Result<Self, QuestionError> {
        let unreadable = || QuestionError::Unreadable { typed: text.to_owned() };
        let spaced = fold(text).replace('>', " > ").replace('<', " < ");
        // "=" only separates words, so ">=" would be taken for ">".
        let unspaced = spaced.replace(' ', "");
        if [">=", "<=", "=>", "=<"].iter().any(|sign| unspaced.contains(sign)) {
            return Err(unreadable());
        }
        let words: Vec<&str> = spaced.split([' ', ',', '?', '=']).filter(|word| !word.is_empty()).collect();
        let mut groups = vec![];
        for group in words.split(|&word| word == "or") {
            let clauses = group.split(|&word| word == "and").map(|words| Clause::read(words, BASE));
            groups.push(clauses.collect::<Option<Vec<_>>>().ok_or_else(unreadable)?);
        }
        if groups.iter().flatten().count() > MOST_CLAUSES {
            return Err(QuestionError::TooManyClauses);
        }
        Ok(Self(groups))
    }

    /// The question in its standard words, as a move or a record holds it.
    pub fn text(&self) -> Text {
        self.to_string().as_str().into()
    }

    fn single(predicate: Predicate) -> Self {
        Self(vec![vec![Clause { predicate, is_negated: false }]])
    }

    /// A question such as "the first digit is above 4".
    pub fn above(place: usize, character: u8) -> Self {
        Self::single(Predicate::Compares(
            Operand::Place(place),
            Ordering::Greater,
            Operand::Character(character),
        ))
    }

    /// A question such as "the first digit is one of 2 5 8".
    pub fn among(place: usize, list: Vec<u8>) -> Self {
        Self::single(Predicate::Among(place, list))
    }

    pub fn holds(&self, code: [u8; 4]) -> bool {
        self.0
            .iter()
            .any(|group| group.iter().all(|clause| clause.predicate.holds(code) != clause.is_negated))
    }

    fn predicates(&self) -> impl Iterator<Item = &Predicate> {
        self.0.iter().flatten().map(|clause| &clause.predicate)
    }

    /// The place in the password, from 0, if the whole question is about that one character.
    pub fn place(&self) -> Option<usize> {
        let mut places = self.predicates().map(Predicate::place);
        let first = places.next()?;
        if places.all(|place| place == first) { first } else { None }
    }

    /// Whether it compares order, tests a run or a class, or names more than three characters.
    pub fn is_range(&self) -> bool {
        let mut named = 0;
        for predicate in self.predicates() {
            match predicate {
                Predicate::Contains(_) | Predicate::Compares(_, Ordering::Equal, _) => named += 1,
                Predicate::Among(_, list) => named += list.len(),
                Predicate::Is(..) | Predicate::Compares(..) | Predicate::Between(..) => return true,
            }
        }
        named > LONGEST_LIST || self.predicates().any(|predicate| self.names_run(predicate.place()))
    }

    /// Whether the clauses about one place, or those about no single place, name three characters in a row.
    fn names_run(&self, place: Option<usize>) -> bool {
        let mut named = vec![];
        for predicate in self.predicates().filter(|predicate| predicate.place() == place) {
            match predicate {
                Predicate::Contains(character) | Predicate::Compares(_, _, Operand::Character(character)) => {
                    named.push(*character)
                }
                Predicate::Among(_, list) => named.extend_from_slice(list),
                _ => {}
            }
        }
        named.iter().any(|low| named.contains(&(low + 1)) && named.contains(&(low + 2)))
    }
}

/// Writes the question's notation: a statement, which [`PasswordQuestion::read`] reads back. Records hold it, so it
/// does not come from a catalogue.
impl<const BASE: u32> fmt::Display for PasswordQuestion<BASE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if BASE > 10 { "character" } else { "digit" };
        let group = |group: &Vec<Clause>| {
            group.iter().map(|clause| clause.words(noun)).collect::<Vec<_>>().join(" and ")
        };
        f.write_str(&self.0.iter().map(group).collect::<Vec<_>>().join(", or "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<const BASE: u32>(code: [u8; 4], text: &str, holds: bool) {
        let question = PasswordQuestion::<BASE>::read(text).unwrap();
        assert_eq!(question.holds(code), holds, "{text}");
        assert_eq!(question.message().to_string(), question.to_string());
        assert_eq!(PasswordQuestion::read(&question.to_string()), Ok(question));
    }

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
        cases.into_iter().for_each(|(text, holds)| check::<10>([3, 0, 7, 2], text, holds));
    }

    #[test]
    fn letters_follow_the_digits_and_a_can_be_one() {
        let cases = [
            ("first is a", true),
            ("first is a vowel", true),
            ("is the first character a digit", false),
            ("first is even", false),
            ("first > 9", true),
            ("first in a, b, c", true),
            ("second is not from a to m", true),
            ("is the 3rd letter before M", false),
            ("is the first letter A", true),
            ("contains a", true),
            ("second is one of 1 to 9", true),
            ("first in a to f", true),
            ("second is equal to 7", true),
            ("sum is 12", true),
        ];
        cases.into_iter().for_each(|(text, holds)| check::<36>([10, 7, 30, 5], text, holds));
    }

    #[test]
    fn a_range_is_an_order_a_run_or_a_list_of_four() {
        let is_range = |text| PasswordQuestion::<36>::read(text).unwrap().is_range();
        assert!(
            [
                "first > 5",
                "first in c a b",
                "first is a letter",
                "first in a q z 4",
                "first in a q or second in z 4",
                "first is a or first in b c"
            ]
            .map(is_range)
                == [true; 6]
        );
        assert!(
            ["first in a q z", "contains 7", "first is second", "first is a or second is b"].map(is_range)
                == [false; 4]
        );
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let unclear = [
            "",
            "first",
            "first >= 3",
            "first => 3",
            "first is 3 or 4",
            "3 is 3",
            "contains 12",
            "first is b",
            "first is prime",
            "sum is 1 and",
            "first in 3, not 4",
            "contains 1 to 5",
        ];
        for text in unclear {
            assert!(PasswordQuestion::<10>::read(text).is_err(), "{text}");
        }
        assert!(
            ["first is a, b", "first in one 2"]
                .iter()
                .all(|text| PasswordQuestion::<36>::read(text).is_err())
        );
        assert_eq!(
            PasswordQuestion::<10>::read(&["sum is 1"; 5].join(" or ")),
            Err(QuestionError::TooManyClauses)
        );
    }
}
