//! Cutting text into words, and mending their spelling.

use std::collections::{HashMap, HashSet};

use garnet_core::words::plain;

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Digit,
    /// Letters of Hangul that stand alone, as in ㅋㅋ.
    Jamo,
    OtherLetter,
    Symbol,
}

impl Script {
    fn of(c: char) -> Self {
        match c {
            'a'..='z' | '\u{df}'..='\u{24f}' => Self::Latin,
            '0'..='9' => Self::Digit,
            '\u{1100}'..='\u{11ff}' => Self::Jamo,
            _ if c.is_alphabetic() => Self::OtherLetter,
            _ => Self::Symbol,
        }
    }
}

/// A run of one script, or one symbol.
pub(crate) struct Word {
    pub(crate) text: String,
    pub(crate) follows_space: bool,
}

/// The words of a text, in lower case and without apostrophes.
pub(crate) fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = vec![];
    for chunk in plain(text).split([' ', '-']) {
        let mut last = None;
        for c in chunk.chars().filter(|&c| c != '\'') {
            let script = Script::of(c);
            match words.last_mut() {
                Some(word) if last == Some(script) && script != Script::Symbol => word.text.push(c),
                _ => words.push(Word { text: c.into(), follows_space: last.is_none() }),
            }
            last = Some(script);
        }
    }
    words
}

/// A text's letters, without its spaces.
pub(crate) fn letters_of(text: &str) -> Vec<char> {
    words(text).iter().flat_map(|word| word.text.chars()).collect()
}

/// Longer words are left as they are, which bounds the work of mending one.
const LONGEST_MENDED: usize = 20;

/// The known words, and their likely misspellings.
#[derive(Default)]
pub(crate) struct Speller {
    known: HashSet<String>,
    misspelt: HashMap<String, String>,
}

impl Speller {
    pub(crate) fn learn(&mut self, word: &str) {
        if !self.known.insert(word.to_owned()) || word.len() < 4 || !word.is_ascii() {
            return;
        }
        for at in 1..word.len() - 1 {
            let swapped = [&word[..at], &word[at + 1..at + 2], &word[at..=at], &word[at + 2..]].concat();
            self.misspelt.entry(swapped).or_insert_with(|| word.to_owned());
            // A short word that has lost a letter is too often another word.
            if word.len() > 5 {
                self.misspelt.entry(without_letter(word, at)).or_insert_with(|| word.to_owned());
            }
        }
    }

    pub(crate) fn knows(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    /// The known word that this one was meant to be, if it is not known itself.
    pub(crate) fn mend(&self, word: &str) -> Option<&str> {
        if self.knows(word) || word.len() > LONGEST_MENDED || !word.bytes().all(|c| c.is_ascii_lowercase()) {
            return None;
        }
        if let Some(meant) = self.misspelt.get(word) {
            return Some(meant);
        }
        let mut guesses = vec![];
        let is_drawn_out = word.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
        if is_drawn_out || word.len() > 4 {
            guesses.extend([with_runs_cut(word, 2), with_runs_cut(word, 1)]);
        }
        if word.len() > 6 {
            guesses.extend((1..word.len()).map(|at| without_letter(word, at)));
        }
        guesses.iter().find_map(|guess| self.known.get(guess)).map(String::as_str)
    }
}

fn without_letter(word: &str, at: usize) -> String {
    [&word[..at], &word[at + 1..]].concat()
}

/// The word with no letter more than `longest` times in a row.
fn with_runs_cut(word: &str, longest: usize) -> String {
    let runs = word.as_bytes().chunk_by(|one, other| one == other);
    runs.flat_map(|run| run.iter().take(longest)).map(|&letter| char::from(letter)).collect()
}
