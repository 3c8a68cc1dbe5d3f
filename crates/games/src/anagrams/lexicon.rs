//! Word lists, indexed by the letters that each word uses.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use garnet_core::prelude::ShortSort;
use garnet_core::prelude::{Message, message};
use garnet_core::words::fold;

/// `cargo xtask words` writes these two.
const EVERYDAY: &str = include_str!("words/everyday.txt");
const RARE: &str = include_str!("words/rare.txt");
/// Slurs and obscenities. They count if a player types them, but are never shown and never have to be found.
const UNSPOKEN: &str = include_str!("words/unspoken.txt");

pub(super) const LENGTHS: std::ops::RangeInclusive<usize> = 4..=5;

static STANDARD: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(EVERYDAY.lines().chain(RARE.lines())));
static FAMILIAR: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(EVERYDAY.lines()));

/// A word's letters in order, after a zero if there are only four.
type SortedLetters = [u8; 5];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lexicon(Arc<BTreeMap<SortedLetters, Vec<Box<str>>>>);

fn key(letters: impl Iterator<Item = u8>) -> SortedLetters {
    let mut key = SortedLetters::default();
    key.iter_mut().zip(letters).for_each(|(place, letter)| *place = letter);
    key.sort_short_by(Ord::cmp);
    key
}

impl Lexicon {
    pub(super) fn standard() -> &'static Self {
        &STANDARD
    }

    /// The words that most people know.
    pub(super) fn everyday() -> &'static Self {
        &FAMILIAR
    }

    fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut index = BTreeMap::<SortedLetters, Vec<Box<str>>>::new();
        for word in words {
            let alike = index.entry(key(word.bytes())).or_default();
            if alike.iter().all(|other| **other != *word) {
                alike.push(word.into());
            }
        }
        Self(Arc::new(index))
    }

    /// Reads a host's list. Whatever is not four or five plain letters is passed over.
    pub(super) fn read(text: &str) -> Result<Self, Message> {
        let folded = fold(text);
        let words = folded.split([' ', ',', ';']).map(bare);
        let is_playable =
            |word: &&str| LENGTHS.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
        Some(Self::new(words.filter(is_playable)))
            .filter(|lexicon| !lexicon.0.is_empty())
            .ok_or_else(|| message!("list-empty"))
    }

    pub(super) fn has(&self, word: &str) -> bool {
        self.0.get(&key(word.bytes())).is_some_and(|alike| alike.iter().any(|other| **other == *word))
    }

    /// The words in five lower-case letters that can be shown, longest first.
    pub(super) fn within(&self, letters: &str) -> Vec<&str> {
        let without = |left_out| {
            key(letters.bytes().enumerate().filter(|&(at, _)| at != left_out).map(|(_, letter)| letter))
        };
        let mut keys: Vec<SortedLetters> = (0..=letters.len()).map(without).collect();
        keys.sort_short_by(|a, b| b.cmp(a));
        keys.dedup();
        let words = keys.iter().filter_map(|key| self.0.get(key)).flatten().map(|word| &**word);
        words.filter(|word| !is_unspoken(word)).collect()
    }
}

/// A word without the quotes, brackets and stops around it.
pub(super) fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

fn is_unspoken(word: &str) -> bool {
    static SORTED: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut words: Vec<&str> = UNSPOKEN.lines().collect();
        words.sort_unstable();
        words
    });
    SORTED.binary_search(&word).is_ok()
}

/// Whether a word uses each of the letters once at most.
pub(super) fn fits(word: &str, letters: &str) -> bool {
    word.chars().all(|letter| word.matches(letter).count() <= letters.matches(letter).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_list_has_ordinary_words_and_no_names_or_abbreviations() {
        let lexicon = Lexicon::standard();
        assert!(["arena", "knob", "hoar", "pawn", "qoph"].iter().all(|word| lexicon.has(word)));
        assert!(
            !["accra", "dept", "blvd", "xvii", "kcal", "cat", "arenas"].iter().any(|word| lexicon.has(word))
        );
    }

    #[test]
    fn no_unspoken_word_is_found_in_its_own_letters() {
        let lexicon = Lexicon::read(UNSPOKEN).unwrap();
        for word in UNSPOKEN.lines() {
            assert!(lexicon.has(word) && lexicon.within(&format!("{word:e<5}")).is_empty(), "{word}");
        }
    }

    #[test]
    fn a_list_reads_as_people_save_it() {
        let lexicon = Lexicon::read("\u{feff}NEAR\r\n\"earn\",near;[arena].\tcat  can't cafés").unwrap();
        assert_eq!(lexicon.within("neara"), ["arena", "near", "earn"]);
        assert!(Lexicon::read("cat, giraffe").is_err());
    }
}
