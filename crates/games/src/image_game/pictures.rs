//! The pictures' descriptions, and how well a word fits each.
//!
//! `pictures.txt` has a line for each picture: its description, then its words from the strongest. `kindred.txt`
//! lists other words for those, and `korean.txt` their Korean. All are model-labelled.
//! The site's `pictures` folder draws them in the same order.

use std::collections::HashMap;
use std::sync::LazyLock;

use garnet_core::prelude::*;
use rust_stemmers::{Algorithm, Stemmer};

use super::korean;

#[piece(1..=84)]
pub struct Picture(u8);

struct Entry {
    description: &'static str,
    words: Vec<&'static str>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entries = include_str!("pictures.txt").lines().filter_map(|line| line.split_once(" | "));
    entries.map(|(description, words)| Entry { description, words: words.split(' ').collect() }).collect()
});

/// For each stem, the pictures that it names and how strongly.
static INDEX: LazyLock<HashMap<String, Vec<(Picture, u32)>>> = LazyLock::new(|| {
    let mut index: HashMap<String, Vec<(Picture, u32)>> = HashMap::new();
    for picture in Picture::every() {
        for (rank, word) in (0..).zip(picture.words()) {
            index.entry(stem(word)).or_default().push((picture, 60 - rank));
        }
        for word in picture.description().split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3) {
            index.entry(stem(word)).or_default().push((picture, 25));
        }
    }
    for (word, others) in include_str!("kindred.txt").lines().filter_map(|line| line.split_once(": ")) {
        let named = index.get(&stem(word)).cloned().unwrap_or_default();
        others.split(' ').for_each(|other| index.entry(stem(other)).or_default().extend(&named));
    }
    index
});

/// The same for each Korean word. It is kept apart, so that it changes nothing for an English clue.
static KOREAN_INDEX: LazyLock<HashMap<&str, Vec<(Picture, u32)>>> = LazyLock::new(|| {
    let mut index: HashMap<&str, Vec<(Picture, u32)>> = HashMap::new();
    for (word, korean) in include_str!("korean.txt").lines().filter_map(|line| line.split_once(": ")) {
        korean.split(' ').for_each(|korean| index.entry(korean).or_default().extend(&INDEX[&stem(word)]));
    }
    index
});

/// How many words each two pictures share.
static LIKENESS: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
    let shared = |a: &Entry, b: &Entry| a.words.iter().filter(|word| b.words.contains(word)).count() as u32;
    ENTRIES.iter().map(|a| ENTRIES.iter().map(|b| shared(a, b)).collect()).collect()
});

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(&garnet_core::words::fold(word)).into_owned()
}

/// The clue as one of the pictures' own words, if it is one.
pub(super) fn tag(clue: &str) -> Option<&'static str> {
    ENTRIES.iter().flat_map(|entry| &entry.words).copied().find(|word| word.eq_ignore_ascii_case(clue))
}

impl Picture {
    pub(super) fn at(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(super) fn description(self) -> &'static str {
        ENTRIES[self.at()].description
    }

    pub(super) fn words(self) -> &'static [&'static str] {
        &ENTRIES[self.at()].words
    }
}

/// The pictures that a word names.
pub(super) struct Meaning(&'static [(Picture, u32)]);

impl Meaning {
    pub(super) fn of(word: &str) -> Self {
        let in_korean =
            || korean::readings(word).iter().find_map(|reading| KOREAN_INDEX.get(reading.as_str()));
        Self(INDEX.get(&stem(word)).or_else(in_korean).map_or(&[], Vec::as_slice))
    }

    pub(super) fn breadth(&self) -> usize {
        self.0.iter().map(|&(picture, _)| picture).collect::<Set<_>>().len()
    }

    /// Most for a picture that the word names, and some for one that is like those.
    pub(super) fn fit(&self, picture: Picture) -> u32 {
        let named = self.0.iter().filter(|named| named.0 == picture).map(|named| named.1).max();
        let likeness: u32 = self.0.iter().map(|(other, _)| LIKENESS[other.at()][picture.at()].min(8)).sum();
        named.unwrap_or(0) + (8 * likeness).checked_div(self.0.len() as u32).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_a_description_and_words_that_others_share() {
        assert_eq!(ENTRIES.len(), Picture::every().count());
        for picture in Picture::every() {
            let shared = picture.words().iter().filter(|word| Meaning::of(word).breadth() >= 3).count();
            assert!(picture.description().ends_with('.') && shared >= 10, "{picture}");
        }
    }

    #[test]
    fn a_word_is_known_in_other_forms() {
        let (whale, ladder) = (Picture(1), Picture(3));
        assert!(Meaning::of("Whales").fit(whale) > Meaning::of("Whales").fit(ladder));
        assert!(Meaning::of("climbing").fit(ladder) > Meaning::of("climbing").fit(whale));
        assert_eq!(Meaning::of("xyzzy").fit(whale), 0);
    }

    #[test]
    fn a_korean_clue_is_known_through_its_particles_and_endings() {
        let clues = [
            ("고래", "whale"),
            ("고래들이", "whale"),
            ("고양이", "cat"),
            ("사랑해요", "love"),
            ("느린", "slow"),
            ("외로운", "alone"),
            ("기다려", "wait"),
            ("빨간", "red"),
            ("밤하늘", "sky"),
        ];
        for (korean, english) in clues {
            assert_eq!(Meaning::of(korean).0, Meaning::of(english).0, "{korean}");
        }
        assert_eq!(Meaning::of("뷁").breadth(), 0);
    }

    #[test]
    fn each_word_has_a_korean_translation_that_bots_understand() {
        let reader = garnet_core::Reader::new(garnet_core::Language::nearest("ko").unwrap(), None);
        for picture in Picture::every() {
            for &word in picture.words() {
                let line = reader.word(&message!("view-picture", picture, description = Message::word(word)));
                let (_, korean) = line.split_once(": ").unwrap();
                assert!(!korean.is_ascii(), "{word}");
                assert!(Meaning::of(korean).0.iter().any(|&(named, _)| named == picture), "{word}");
            }
        }
    }

    #[test]
    fn the_catalogue_has_the_descriptions_that_bots_read() {
        for picture in Picture::every() {
            assert_eq!(message!("picture", picture).to_string(), picture.description());
        }
    }
}
