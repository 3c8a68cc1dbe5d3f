//! The phrases of every language in one tree of letters, so that a text can mix languages.

use std::sync::LazyLock;

use crate::language::{LANGUAGES, phrases};
use crate::spelling::{Speller, words};

pub(crate) static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::new);

/// One letter of a text.
#[derive(Clone, Copy)]
pub(crate) struct Letter {
    pub(crate) value: char,
    pub(crate) starts_word: bool,
    pub(crate) follows_space: bool,
}

/// Whether one word ends and another starts before this place.
pub(crate) fn is_boundary(letters: &[Letter], at: usize) -> bool {
    letters.get(at).is_none_or(|letter| letter.starts_word)
}

/// One meaning of a phrase.
#[derive(Clone, Copy)]
pub(crate) struct Sense {
    pub(crate) tag: &'static str,
    pub(crate) number: Option<u32>,
    /// Its language's place in [`LANGUAGES`].
    pub(crate) language: usize,
    must_start_word: bool,
    must_end_word: bool,
    has_spaces: bool,
}

#[derive(Default)]
struct Node {
    /// In order of letter.
    children: Vec<(char, usize)>,
    senses: Vec<Sense>,
}

impl Node {
    fn search(&self, letter: char) -> Result<usize, usize> {
        self.children.binary_search_by_key(&letter, |&(own, _)| own)
    }
}

pub(crate) struct Lexicon {
    nodes: Vec<Node>,
    pub(crate) speller: Speller,
}

impl Lexicon {
    fn new() -> Self {
        let mut lexicon = Self { nodes: vec![Node::default()], speller: Speller::default() };
        for (at, language) in LANGUAGES.iter().enumerate() {
            let tagged = language.words.iter().map(|(tag, list)| (tag.as_str(), None, list));
            let numbers = language.numbers.iter().map(|(number, list)| ("number", number.parse().ok(), list));
            for (tag, number, list) in tagged.chain(numbers) {
                for phrase in phrases(list) {
                    let sense = Sense {
                        tag,
                        number,
                        language: at,
                        must_start_word: language.whole_words || phrase.starts_with('<'),
                        must_end_word: language.whole_words || phrase.ends_with('>'),
                        has_spaces: phrase.contains(' '),
                    };
                    lexicon.add(phrase.trim_matches(['<', '>']), sense);
                }
            }
        }
        lexicon
    }

    fn add(&mut self, phrase: &str, sense: Sense) {
        let mut node = 0;
        for word in words(phrase) {
            self.speller.learn(&word.text);
            for letter in word.text.chars() {
                node = match self.nodes[node].search(letter) {
                    Ok(at) => self.nodes[node].children[at].1,
                    Err(at) => {
                        let child = self.nodes.len();
                        self.nodes[node].children.insert(at, (letter, child));
                        self.nodes.push(Node::default());
                        child
                    }
                };
            }
        }
        self.nodes[node].senses.push(sense);
    }

    /// Where the longest phrase that starts here ends, and its senses. There are none if no phrase starts here.
    pub(crate) fn longest(&self, letters: &[Letter], start: usize) -> (usize, Vec<Sense>) {
        let mut longest = (start, vec![]);
        let mut node = &self.nodes[0];
        let mut spans_space = false;
        for (at, letter) in letters.iter().enumerate().skip(start) {
            let Ok(child) = node.search(letter.value) else { break };
            node = &self.nodes[node.children[child].1];
            spans_space |= at > start && letter.follows_space;
            let fits = |sense: &&Sense| {
                (!sense.must_start_word || letters[start].starts_word)
                    && (!sense.must_end_word || is_boundary(letters, at + 1))
                    && (sense.has_spaces || !spans_space)
            };
            let senses: Vec<Sense> = node.senses.iter().filter(fits).copied().collect();
            if !senses.is_empty() {
                longest = (at + 1, senses);
            }
        }
        longest
    }
}
