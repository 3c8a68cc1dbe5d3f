//! The rules by which a sentence's tags give its intent.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

use crate::sentence::{Sentence, Token};

/// How many tokens on from the last one a step after `>` can be.
const NEAR: usize = 5;

/// What a sentence is for, before its names and terms are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Intent {
    Ally,
    Leave,
    Offer,
    ProposePlan,
    Promise,
    Accept,
    Refuse,
    Withhold,
    Retract,
    AskSide,
    AskTarget,
    AskBacking,
    AskSecret,
    AskWhy,
    AskPlan,
    AskAbout,
    /// Any other question.
    Ask,
    AlliedWith,
    Alone,
    Target,
    Back,
    Praise,
    Warn,
    Unsure,
    ReportAllies,
    ReportTarget,
    Quote,
    Deny,
    Admit,
    /// Any other statement, which may be one of the game's facts.
    Tell,
    Accuse,
    Thank,
    Apologise,
    Forgive,
    Reassure,
    Believe,
    Doubt,
    Greet,
    Flatter,
    Farewell,
    Chat,
}

/// Such as `ask-target: who do-pick !past`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rule {
    intent: Intent,
    conditions: Vec<Condition>,
}

/// Tokens that must come in order, or must not.
struct Condition {
    steps: Vec<Step>,
    is_wanted: bool,
}

struct Step {
    /// The token has one of them.
    tags: Vec<String>,
    /// How many tokens on from the step before it can be.
    reach: usize,
}

impl TryFrom<String> for Rule {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        let (intent, conditions) = text.split_once(':').unwrap_or((&text, ""));
        Ok(Self {
            intent: Intent::deserialize(IntoDeserializer::<Error>::into_deserializer(intent))?,
            conditions: conditions.split_whitespace().map(Condition::read).collect(),
        })
    }
}

impl Rule {
    #[cfg(test)]
    pub(crate) fn tags(&self) -> impl Iterator<Item = &str> {
        let steps = self.conditions.iter().flat_map(|condition| &condition.steps);
        steps.flat_map(|step| &step.tags).map(String::as_str)
    }
}

/// The places of the tokens that have each tag.
type Places = HashMap<&'static str, Vec<usize>>;

impl Condition {
    fn read(text: &str) -> Self {
        let mut steps = vec![];
        for run in text.trim_start_matches('!').split('>') {
            for (at, tags) in run.split('+').enumerate() {
                let tags = tags.split('|').map(str::to_owned).collect();
                steps.push(Step { tags, reach: if at == 0 { NEAR } else { 1 } });
            }
        }
        Self { steps, is_wanted: !text.starts_with('!') }
    }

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

/// The intent of the first rule that fits, in the sentence's main language if it has one that does.
pub(crate) fn intent_of(sentence: &Sentence) -> Option<Intent> {
    let mut places = Places::new();
    for (at, token) in sentence.tokens.iter().enumerate() {
        for tag in &token.tags {
            places.entry(tag).or_default().push(at);
        }
    }
    let fits =
        |rule: &&Rule| rule.conditions.iter().all(|condition| condition.holds(&sentence.tokens, &places));
    sentence.languages.iter().flat_map(|language| &language.rules).find(fits).map(|rule| rule.intent)
}
