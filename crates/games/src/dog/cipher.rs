//! A sentence, and the noises that stand for its letters.

use std::sync::LazyLock;

use garnet_core::prelude::*;
use garnet_core::words::{fold, quote, tidy};

pub(super) const BANK: &str = include_str!("sentences.txt");
pub(super) static SENTENCES: LazyLock<Vec<&str>> = LazyLock::new(|| BANK.lines().collect());

/// How many letters a host's sentence can have.
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=60;

#[rustfmt::skip]
const ALPHABET: [&str; 26] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
];

#[piece(ALPHABET)]
pub struct Letter(u8);

#[rustfmt::skip]
const NOISES: [&str; 26] = [
    "Arf", "Awoo", "Bark", "Bay", "Boof", "Bow", "Chomp", "Drool", "Gnaw", "Grr", "Gulp", "Howl", "Huff",
    "Lick", "Moan", "Pant", "Ruff", "Slurp", "Snap", "Sniff", "Wag", "Whine", "Woof", "Yap", "Yelp", "Yip",
];

#[piece(NOISES)]
pub struct Noise(u8);

/// The letter of each noise, where it is known.
pub(super) type CipherKey = [Option<Letter>; 26];

/// A sentence's letters, with `None` between its words. A dash parts words, and other punctuation is dropped.
pub(super) fn spell(sentence: &str) -> impl Iterator<Item = Option<Letter>> {
    let kept = sentence.chars().filter(|&c| c.is_ascii_alphabetic() || matches!(c, ' ' | '-' | '–' | '—'));
    kept.map(|c| c.is_ascii_alphabetic().then(|| Letter(c.to_ascii_lowercase() as u8 - b'a')))
}

/// Whether an answer is the sentence, apart from case, spaces and punctuation.
pub(super) fn is_same(answer: &str, sentence: &str) -> bool {
    let essence = |text| fold(text).chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    essence(answer) == essence(sentence)
}

/// Reads a host's sentences, which have a slash between them.
pub(super) fn read_sentences(text: &str) -> Result<Vec<Text>, Message> {
    let read = |sentence: String| {
        let is_plain = is_same(&sentence, &sentence.replace(|c: char| !c.is_ascii_alphabetic(), ""));
        let (fewest, most) = LENGTHS.into_inner();
        match is_plain && LENGTHS.contains(&spell(&sentence).flatten().count()) {
            true => Ok(sentence.as_str().into()),
            false => Err(message!("sentence-unfit", sentence = quote(&sentence), fewest, most)),
        }
    };
    text.split('/').map(tidy).filter(|sentence| !sentence.is_empty()).map(read).collect()
}

/// A sentence in code, as far as both players know it.
#[view]
pub struct Puzzle {
    /// A noise for each letter, and null between words.
    #[last(48)]
    pub code: Vec<Option<Noise>>,
    /// The letters that have been revealed, from the first.
    #[last(40)]
    pub shown: Vec<Letter>,
}

impl Puzzle {
    /// `noises` are those of A to Z.
    pub(super) fn new(sentence: &str, noises: &[Noise]) -> Self {
        let mut code: Vec<_> = spell(sentence).map(|letter| Some(noises[usize::from(letter?.0)])).collect();
        code.dedup_by(|a, b| a.is_none() && b.is_none());
        Self { code, shown: vec![] }
    }

    /// The letter of each noise that a revealed letter gives away.
    pub(super) fn key(&self) -> CipherKey {
        let mut key = [None; 26];
        self.code
            .iter()
            .flatten()
            .zip(&self.shown)
            .for_each(|(noise, &letter)| key[usize::from(noise.0)] = Some(letter));
        key
    }

    /// The sentence by a key, with an underscore for each letter that it lacks.
    pub(super) fn decode(&self, key: &CipherKey) -> String {
        let letter =
            |noise: Noise| key[usize::from(noise.0)].map_or("_", |letter| ALPHABET[usize::from(letter.0)]);
        self.code.iter().map(|noise| noise.map_or(" ", letter)).collect()
    }

    /// Whether a sentence has these words' lengths, repeats and revealed letters.
    pub(super) fn admits(&self, sentence: &str) -> bool {
        extend(self.key(), &self.code, sentence).is_some()
    }
}

/// The key with the letters added that make `code` read as `text`, if it can.
pub(super) fn extend(mut key: CipherKey, code: &[Option<Noise>], text: &str) -> Option<CipherKey> {
    let fits = |(noise, letter): (&Option<Noise>, Option<Letter>)| match (noise, letter) {
        (Some(noise), Some(_)) if key.contains(&letter) => key[usize::from(noise.0)] == letter,
        (Some(noise), Some(letter)) => key[usize::from(noise.0)].replace(letter).is_none(),
        (noise, letter) => noise.is_none() && letter.is_none(),
    };
    (text.len() == code.len() && code.iter().zip(spell(text)).all(fits)).then_some(key)
}

#[test]
fn the_bank_has_hundreds_of_plain_sentences_and_each_code_has_one_solution_in_it() {
    assert!(BANK.lines().count() >= 300);
    for sentence in BANK.lines() {
        assert!((20..=40).contains(&spell(sentence).flatten().count()), "{sentence}");
        let puzzle = Puzzle::new(sentence, &Vec::from_iter(Noise::every()));
        assert_eq!(Vec::from_iter(BANK.lines().filter(|other| puzzle.admits(other))), [sentence]);
    }
}
