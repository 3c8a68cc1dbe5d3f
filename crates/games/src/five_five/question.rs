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
        Self { words: built.words().into(), built: Some(built) }
    }
}

/// Each player reads a built question in their own language.
impl Narrate for Question {
    fn message(&self, _: &Cast) -> Message {
        self.built.map_or_else(|| self.words.clone().into(), |built| built.subject.question(built.number))
    }
}

impl Question {
    /// A built question that is typed out counts as built.
    pub(super) fn written(words: Text) -> Self {
        let typed = gist(words.as_str());
        let is_same = |built: &Built| built.words().len() >= typed.len() && gist(built.words()) == typed;
        Self { built: Built::every().find(is_same), words }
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
