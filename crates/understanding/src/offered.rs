//! Recognising one of the things that the match offers a seat to say, when it is typed word for word or nearly.

use garnet_core::{Language, Reader};
use garnet_match::{Address, TalkOption};

use crate::commands::Utterance;
use crate::names::Names;
use crate::sentence::{Sentence, Token};

/// One letter in this many may differ from the option's.
const LETTERS_PER_SLIP: usize = 8;
/// Words that can be added or left out freely.
const IGNORED: [&str; 6] = ["pause", "stop", "mark", "laugh", "please", "a"];
/// Words that turn a sentence round, however few letters they have.
const DECISIVE: [&str; 8] = ["not", "cant", "i", "me", "you", "later", "past", "if"];

/// A text in the form in which it is compared.
struct Wording {
    letters: String,
    /// Its players, numbers and other words that must be the same, in order.
    essentials: Vec<String>,
    has_question_mark: bool,
}

impl Utterance<'_> {
    /// The one option at `address` whose words are nearest to `text`, if any are near.
    pub(crate) fn offered_option(&self, address: Address, text: &str) -> Option<TalkOption> {
        let cast = self.played.cast();
        let names = Names::of(cast);
        let typed = self.wording(text, &names);
        let offered = self.played.talk_options(self.seat, address);
        let options: Vec<TalkOption> =
            offered.topics.into_iter().flat_map(|topic| topic.options).chain(offered.suggested).collect();
        let mut near = vec![];
        for language in self.sentence.languages.iter().filter_map(|typed| Language::nearest(&typed.tag)) {
            let reader = Reader::new(language, Some(&cast[self.seat]));
            for option in &options {
                let words = reader.word(&option.words);
                // Reading every option would be slow, and most are ruled out by their length.
                if words.len() <= 2 * text.len() && text.len() <= 2 * words.len() + LETTERS_PER_SLIP {
                    near.extend(typed.slips_from(&self.wording(&words, &names)).map(|slips| (slips, option)));
                }
            }
        }
        let &(fewest, nearest) = near.iter().min_by_key(|(slips, _)| *slips)?;
        let is_alone = near.iter().all(|(slips, option)| *slips > fewest || option.text == nearest.text);
        is_alone.then(|| nearest.clone())
    }

    fn wording(&self, text: &str, names: &Names) -> Wording {
        let tokens = Sentence::read(text, names).tokens;
        let mut wording = Wording {
            letters: String::new(),
            essentials: vec![],
            has_question_mark: tokens.iter().any(|token| token.is("stop") && token.is("question")),
        };
        for token in tokens.iter().filter(|token| !token.is_any(&IGNORED)) {
            if let Some(seat) = token.seat {
                wording.essentials.push(self.played.cast()[seat].to_owned());
            } else if let Some(number) = token.number {
                wording.essentials.push(number.to_string());
            } else {
                wording.letters.push_str(&token.letters);
                wording.essentials.extend(self.decisive_parts(token));
            }
        }
        wording
    }

    fn decisive_parts(&self, token: &Token) -> Vec<String> {
        let is_decisive = |tag: &&&str| DECISIVE.contains(tag) || tag.starts_with("do-");
        let mut parts: Vec<String> =
            token.tags.iter().filter(is_decisive).map(|&tag| tag.to_owned()).collect();
        if self.moves.iter().chain(self.facts.iter()).any(|verb| verb.has_value(token)) {
            parts.push(token.letters.clone());
        }
        parts
    }
}

impl Wording {
    /// How many letters differ, if it says the same as `option`.
    fn slips_from(&self, option: &Self) -> Option<usize> {
        if self.essentials != option.essentials || (self.has_question_mark && !option.has_question_mark) {
            return None;
        }
        let slips = strsim::osa_distance(&self.letters, &option.letters);
        (slips <= option.letters.chars().count() / LETTERS_PER_SLIP).then_some(slips)
    }
}
