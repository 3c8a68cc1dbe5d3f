//! The rules by which a sentence's tags give its intent.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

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
    /// States the writer's next move. This and the next two fit only if that move can be read.
    Intend,
    Advise,
    /// Tells the hearer to make a move, or not to, and offers nothing.
    Request,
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
    AskMove,
    AskAdvice,
    /// What something would cost. It is a request for that thing, which a bot answers with its price.
    AskPrice,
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
    /// Owns up to an attack within a game.
    Hurt,
    /// Any other statement, which may be one of the game's facts.
    Tell,
    Accuse,
    Protest,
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
    pub(crate) intent: Intent,
    pub(crate) conditions: Vec<Condition>,
}

/// Tokens that must come in order, or must not.
pub(crate) struct Condition {
    pub(crate) steps: Vec<Step>,
    pub(crate) is_wanted: bool,
}

pub(crate) struct Step {
    /// The token has one of them.
    pub(crate) tags: Vec<String>,
    /// How many tokens on from the step before it can be.
    pub(crate) reach: usize,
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
}
