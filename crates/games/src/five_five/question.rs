//! A scored question: built from a subject, or in the asker's own words.

use std::sync::LazyLock;

use garnet_core::prelude::*;
use garnet_core::words::fold;

use super::lives::{Number, Subject};

/// What the random bot writes. There are more than a match has questions, and they suit the shortest limit.
const STOCK: [&str; 14] = [
    "Happy?",
    "Married?",
    "Tall?",
    "Hungry?",
    "Tired?",
    "Lucky?",
    "Shy?",
    "Tidy?",
    "Patient?",
    "Punctual?",
    "Brave?",
    "Thrifty?",
    "Curious?",
    "Nervous?",
];

#[view]
#[derive(Copy)]
pub struct Built {
    pub subject: Subject,
    pub number: Number,
}

#[view]
pub struct Question {
    pub words: Text,
    /// Simulated guests understand only these.
    pub built: Option<Built>,
    /// Which of the stock questions it is, from 1. Each player reads those in their own language.
    #[unobserved]
    pub stock: Option<u8>,
}

/// The letters and digits alone, so that punctuation does not make a new question.
fn gist(words: &str) -> String {
    fold(words).chars().filter(|c| c.is_alphanumeric()).collect()
}

impl Built {
    pub(super) fn every() -> impl Iterator<Item = Self> + Clone {
        Subject::every().flat_map(|subject| Number::every().map(move |number| Self { subject, number }))
    }

    /// In English, as views and events hold it.
    pub(super) fn words(self) -> &'static str {
        // Bots pose thousands of questions, so each is worded only once.
        static WORDS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
            let questions =
                |subject: Subject| Number::every().map(move |number| subject.question(number).to_string());
            Subject::every().map(|subject| questions(subject).collect()).collect()
        });
        &WORDS[self.subject as usize][self.number.at()]
    }
}

impl From<Built> for Question {
    fn from(built: Built) -> Self {
        Self { words: built.words().into(), built: Some(built), stock: None }
    }
}

/// Each player reads a built or a stock question in their own language.
impl Narrate for Question {
    fn message(&self, _: &Cast) -> Message {
        match (self.built, self.stock) {
            (Some(built), _) => built.subject.question(built.number),
            (None, Some(number)) => message!("stock-question", number),
            (None, None) => self.words.clone().into(),
        }
    }
}

impl Question {
    /// A built question that is typed out counts as built.
    pub(super) fn written(words: Text) -> Self {
        let typed = gist(words.as_str());
        let is_same = |built: &Built| built.words().len() >= typed.len() && gist(built.words()) == typed;
        let stock = (1..).zip(STOCK).find(|&(_, stock)| stock == words.as_str()).map(|(number, _)| number);
        Self { built: Built::every().find(is_same), stock, words }
    }

    pub(super) fn repeats(&self, words: &str) -> bool {
        gist(self.words.as_str()) == gist(words)
    }

    /// Free text, with a stock question that is not among those `asked`.
    pub(super) fn writing<'a>(longest: usize, asked: impl Iterator<Item = &'a Self> + Clone) -> FreeText {
        let fresh = STOCK
            .iter()
            .position(|words| !asked.clone().any(|question| question.repeats(words)))
            .unwrap_or(0);
        FreeText { longest, candidates: &STOCK[fresh..=fresh] }
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Reader;

    use super::*;

    #[test]
    fn a_stock_question_is_read_in_each_players_language() {
        let read = |language: &str, words: &str| {
            let message = Question::written(words.into()).message(&Cast::default());
            Reader::new(language.parse().unwrap(), None).word(&message)
        };
        for words in STOCK {
            assert_eq!(read("en", words), words);
            assert!(!read("ko", words).contains(|letter: char| letter.is_ascii_alphabetic()), "{words}");
        }
        assert_eq!(read("ko", "Tall?"), "키가 큰가요?");
        assert_eq!(read("ko", "Left-handed?"), "Left-handed?");
    }
}
