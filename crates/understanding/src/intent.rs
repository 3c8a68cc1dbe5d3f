//! Finding the rule that a sentence fits.

use std::collections::HashMap;

use crate::rules::{Condition, Intent, Rule, Step};
use crate::sentence::{Sentence, Token};

/// The places of the tokens that have each tag.
type Places = HashMap<&'static str, Vec<usize>>;

impl Condition {
    fn holds(&self, tokens: &[Token], places: &Places) -> bool {
        let Some((first, rest)) = self.steps.split_first() else { return true };
        let mut starts = first.tags.iter().filter_map(|tag| places.get(tag.as_str())).flatten();
        starts.any(|&at| follow(rest, &tokens[at + 1..])) == self.is_wanted
    }
}

/// Whether the tokens start with these steps, before the end of a sentence.
fn follow(steps: &[Step], tokens: &[Token]) -> bool {
    let Some((step, rest)) = steps.split_first() else { return true };
    for (at, token) in tokens.iter().enumerate().take(step.reach) {
        if step.tags.iter().any(|tag| token.is(tag)) && follow(rest, &tokens[at + 1..]) {
            return true;
        }
        if token.is("stop") {
            break;
        }
    }
    false
}

/// The intent of each rule that fits, in order, with those of the sentence's main language first.
pub(crate) fn intents_of(sentence: &Sentence) -> impl Iterator<Item = Intent> {
    let mut places = Places::new();
    for (at, token) in sentence.tokens.iter().enumerate() {
        for tag in &token.tags {
            places.entry(tag).or_default().push(at);
        }
    }
    let fits = move |rule: &&Rule| {
        rule.conditions.iter().all(|condition| condition.holds(&sentence.tokens, &places))
    };
    sentence.languages.iter().flat_map(|language| &language.rules).filter(fits).map(|rule| rule.intent)
}
