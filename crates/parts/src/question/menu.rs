//! The choices from which the site's form builds a question.

use garnet_core::values::CODE_LENGTH;
use serde::Serialize;

use super::{MOST_CLAUSES, PLACES, PasswordQuestion, spell};

/// A clause is a subject, one of its tests, and whatever that test takes, with spaces between them.
#[derive(Serialize)]
pub struct QuestionMenu {
    /// The characters that a password can hold.
    alphabet: String,
    has_letters: bool,
    places: [&'static str; CODE_LENGTH],
    most_clauses: usize,
    groups: [SubjectGroup; 3],
}

/// Subjects that have the same tests.
#[derive(Serialize)]
struct SubjectGroup {
    subjects: Vec<&'static str>,
    tests: Vec<ClauseTest>,
    /// What can follow a test that takes one value.
    values: Vec<String>,
}

#[derive(Serialize)]
struct ClauseTest {
    words: String,
    takes: TestObject,
    /// Whether it makes any question one about a range.
    is_range: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum TestObject {
    Nothing,
    Value,
    /// Some characters of the alphabet.
    List,
}

impl<const BASE: u32> PasswordQuestion<BASE> {
    pub fn menu() -> QuestionMenu {
        use TestObject::{List, Nothing, Value};

        let has_letters = BASE > 10;
        let characters: Vec<String> = (0..BASE as u8).map(|character| spell(character).into()).collect();
        let sums = (0..=9 * CODE_LENGTH).map(|sum| sum.to_string()).collect();
        let characters_and_places = [characters.clone(), PLACES.map(String::from).to_vec()].concat();

        let of_sum =
            vec![("", Value), (" above", Value), (" below", Value), (" even", Nothing), (" odd", Nothing)];
        let mut of_place = of_sum.clone();
        of_place.push((" one of", List));
        if has_letters {
            of_place.extend([(" a letter", Nothing), (" a vowel", Nothing)]);
        }
        let of_password = vec![("contains".to_owned(), Value), ("does not contain".to_owned(), Value)];

        QuestionMenu {
            alphabet: characters.concat(),
            has_letters,
            places: PLACES,
            most_clauses: MOST_CLAUSES,
            groups: [
                Self::subject_group(&PLACES, affirmed_and_denied(&of_place), characters_and_places),
                Self::subject_group(&["sum"], affirmed_and_denied(&of_sum), sums),
                Self::subject_group(&["it"], of_password, characters),
            ],
        }
    }

    fn subject_group(
        subjects: &[&'static str],
        tests: Vec<(String, TestObject)>,
        values: Vec<String>,
    ) -> SubjectGroup {
        let classify = |(words, takes)| {
            let object = if takes == TestObject::Nothing { "" } else { &values[0] };
            let sample = Self::read(&format!("{} {words} {object}", subjects[0]));
            ClauseTest { words, takes, is_range: sample.expect("the menu's tests can be read").is_range() }
        };
        let tests = tests.into_iter().map(classify).collect();
        SubjectGroup { subjects: subjects.to_vec(), tests, values }
    }
}

/// Each ending after "is", and then each after "is not".
fn affirmed_and_denied(endings: &[(&str, TestObject)]) -> Vec<(String, TestObject)> {
    let after = |verb| endings.iter().map(move |&(ending, takes)| (format!("{verb}{ending}"), takes));
    after("is").chain(after("is not")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_menu<const BASE: u32>() {
        let menu = PasswordQuestion::<BASE>::menu();
        for group in &menu.groups {
            for test in &group.tests {
                let objects = match test.takes {
                    TestObject::Nothing => vec![String::new()],
                    TestObject::Value => group.values.clone(),
                    TestObject::List => menu.alphabet.chars().map(|first| format!("{first} 7")).collect(),
                };
                for subject in &group.subjects {
                    for object in &objects {
                        let text = format!("{subject} {} {object}", test.words);
                        let read = PasswordQuestion::<BASE>::read(&text);
                        assert_eq!(read.map(|question| question.is_range()), Ok(test.is_range), "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn every_clause_on_the_menu_can_be_read_and_is_a_range_as_marked() {
        check_menu::<10>();
        check_menu::<36>();
    }
}
