//! A text as a row of tokens: known phrases, names, numbers and unknown words.

use garnet_core::Seat;

use crate::language::{LANGUAGES, TypedLanguage};
use crate::lexicon::{LEXICON, Letter, is_boundary};
use crate::names::Names;
use crate::spelling::words;

const LONGEST_TEXT: usize = 500;
/// The most tokens in a sentence that is tagged `short`.
const SHORT: usize = 4;

/// The tags that no language's file gives.
#[cfg(test)]
pub(crate) const TAGS_FROM_CODE: [&str; 12] = [
    "start",
    "end",
    "short",
    "name",
    "hearer",
    "number",
    "unknown",
    "game-word",
    "fact-word",
    "ballot",
    "exile-ballot",
    "move-name",
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Token {
    pub(crate) tags: Vec<&'static str>,
    /// The text from its start to the end of its last word.
    pub(crate) text: String,
    /// Its own letters, which can be part of a word.
    pub(crate) letters: String,
    pub(crate) starts_word: bool,
    pub(crate) seat: Option<Seat>,
    pub(crate) number: Option<u32>,
}

impl Token {
    fn tagged(tag: &'static str) -> Self {
        Self { tags: vec![tag], ..Self::default() }
    }

    pub(crate) fn is(&self, tag: &str) -> bool {
        self.tags.contains(&tag)
    }

    pub(crate) fn is_any(&self, tags: &[&str]) -> bool {
        tags.iter().any(|tag| self.is(tag))
    }
}

pub(crate) fn has(tokens: &[Token], tag: &str) -> bool {
    tokens.iter().any(|token| token.is(tag))
}

pub(crate) struct Sentence {
    /// The first is tagged `start` and the last `end`.
    pub(crate) tokens: Vec<Token>,
    /// The languages that have a phrase in it, with the one that has most first.
    pub(crate) languages: Vec<&'static TypedLanguage>,
}

impl Sentence {
    pub(crate) fn read(text: &str, names: &Names) -> Self {
        let letters = mended_letters(text, names);
        let mut tokens = vec![];
        let mut counts = vec![0; LANGUAGES.len()];
        let mut start = 0;
        while start < letters.len() {
            let (end, mut token, language) = token_at(&letters, start, names);
            if let Some(language) = language.filter(|_| letters[start].value.is_alphabetic()) {
                counts[language] += 1;
            }
            let rest_of_word = letters[end..].iter().take_while(|letter| !letter.starts_word);
            let text =
                letters[start..end].iter().chain(rest_of_word.take(8)).map(|letter| letter.value).collect();
            let own: String = letters[start..end].iter().map(|letter| letter.value).collect();
            if token.is("unknown") {
                let endings = LANGUAGES.iter().flat_map(|language| &language.endings);
                token.tags.extend(
                    endings.filter(|(_, ending)| own.ends_with(*ending)).map(|(tag, _)| tag.as_str()),
                );
            }
            push(&mut tokens, Token { text, letters: own, starts_word: letters[start].starts_word, ..token });
            start = end;
        }
        let mut order: Vec<usize> = (0..counts.len()).collect();
        order.sort_by_key(|&at| std::cmp::Reverse(counts[at]));
        let used = counts.iter().filter(|&&count| count > 0).count().max(1);
        let languages = order.into_iter().take(used).map(|at| &LANGUAGES[at]).collect();
        Self { tokens: framed(tokens), languages }
    }

    /// Other words in the same languages.
    pub(crate) fn with_tokens(&self, tokens: Vec<Token>) -> Self {
        Self { tokens: framed(tokens), languages: self.languages.clone() }
    }

    /// Greeting or calling somebody does not change where a sentence starts.
    pub(crate) fn drop_preamble(&mut self) {
        let is_preamble =
            |token: &&Token| token.is_any(&["at", "hearer", "vocative", "pause", "opener", "greet"]);
        let length = self.tokens[1..].iter().take_while(is_preamble).count();
        let preamble: Vec<Token> = self.tokens.drain(1..=length).collect();
        self.tokens[0].seat = preamble.iter().find_map(|token| token.seat);
        if has(&preamble, "greet") {
            self.tokens[0].tags.push("greet");
        }
    }
}

/// The tokens between a `start` and an `end`.
fn framed(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut start = Token::tagged("start");
    let is_word = |token: &&Token| token.starts_word && !token.is_any(&["pause", "stop", "laugh"]);
    if tokens.iter().filter(is_word).count() <= SHORT {
        start.tags.push("short");
    }
    tokens.insert(0, start);
    tokens.push(Token::tagged("end"));
    tokens
}

fn mended_letters(text: &str, names: &Names) -> Vec<Letter> {
    let text: String = text.chars().take(LONGEST_TEXT).collect();
    let mut letters = vec![];
    for word in words(&text) {
        let mended = LEXICON.speller.mend(&word.text).filter(|_| !names.has(&word.text));
        letters.extend(mended.unwrap_or(&word.text).chars().enumerate().map(|(at, value)| Letter {
            value,
            starts_word: at == 0,
            follows_space: at == 0 && word.follows_space,
        }));
    }
    // One character can fold to many.
    letters.truncate(LONGEST_TEXT);
    letters
}

/// Where the token that starts here ends, the token, and its language if it is a known phrase.
fn token_at(letters: &[Letter], start: usize, names: &Names) -> (usize, Token, Option<usize>) {
    let (end, senses) = LEXICON.longest(letters, start);
    let is_unknown_word = senses.is_empty() && letters[start].starts_word;
    let exact = names.exact(letters, start).filter(|&(name_end, _)| name_end >= end);
    if let Some((end, seat)) = exact.or_else(|| is_unknown_word.then(|| names.near(letters, start)).flatten())
    {
        return (end, Token { seat: Some(seat), ..Token::tagged("name") }, None);
    }
    if let Some(first) = senses.first() {
        let tags = senses.iter().map(|sense| sense.tag).collect();
        let number = senses.iter().find_map(|sense| sense.number);
        return (end, Token { tags, number, ..Token::default() }, Some(first.language));
    }
    // A stem and its ending can share a syllable, as 챙길 and 길게 do.
    if !letters[start].starts_word && !letters[start].value.is_ascii() {
        let (end, senses) = LEXICON.longest(letters, start - 1);
        if end > start {
            return (
                end,
                Token { tags: senses.iter().map(|sense| sense.tag).collect(), ..Token::default() },
                None,
            );
        }
    }
    if letters[start].value.is_ascii_digit() {
        let end = (start + 1..).find(|&at| is_boundary(letters, at)).unwrap_or(letters.len());
        let digits: String = letters[start..end].iter().map(|letter| letter.value).collect();
        return (
            end,
            Token { number: Some(digits.parse().unwrap_or(u32::MAX)), ..Token::tagged("number") },
            None,
        );
    }
    let starts_token = |&at: &usize| {
        is_boundary(letters, at)
            || (!letters[at].value.is_ascii()
                && (LEXICON.longest(letters, at).0 > at || names.exact(letters, at).is_some()))
    };
    ((start + 1..).find(starts_token).unwrap_or(letters.len()), Token::tagged("unknown"), None)
}

/// Adds a token, or joins it to the last if the two are one number in words, as "twenty five" is.
fn push(tokens: &mut Vec<Token>, token: Token) {
    let in_words =
        |token: &Token| token.number.filter(|_| !token.text.starts_with(|c: char| c.is_ascii_digit()));
    if let Some(last) = tokens.last_mut()
        && let (Some(tens @ 10..), Some(units @ 1..10)) = (in_words(last), in_words(&token))
        && tens % 10 == 0
    {
        last.number = Some(tens + units);
    } else {
        tokens.push(token);
    }
}
