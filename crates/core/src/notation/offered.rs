//! A prompt as a client is sent it.

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use super::verb::{Verb, fill};
use crate::cast::Cast;
use crate::chance::Chance;
use crate::message::Message;
use crate::schema::JsonSchema;
use crate::values::{AtomKind, CODE_LENGTH};

/// One form of a prompt. A move is `usage` with each word in capitals replaced by a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Offered {
    pub verb: String,
    pub usage: String,
    pub help: Message,
    pub slots: Vec<SlotOffer>,
}

impl Offered {
    /// Whether it is a form of this verb.
    pub fn is(&self, verb: &Verb) -> bool {
        self.usage == verb.usage
    }

    /// One of its moves at random, as a client that knows no rules would make it.
    pub fn draw(&self, chance: &mut Chance) -> String {
        let choose = |slot: &SlotOffer| match &slot.choices {
            &SlotChoices::Range { low, high } => {
                low.wrapping_add_unsigned(chance.below(low.abs_diff(high).saturating_add(1))).to_string()
            }
            SlotChoices::Among { values } | SlotChoices::Text { candidates: values, .. } => {
                chance.pick(values).cloned().unwrap_or_default()
            }
            SlotChoices::Several { from, fewest, most } => {
                match chance.between((*fewest).into(), (*most).into()) {
                    0 => "nothing".to_owned(),
                    count => Vec::from_iter(chance.shuffled(from).into_iter().take(count as usize).cloned())
                        .join(" "),
                }
            }
        };
        fill(&self.usage, self.slots.iter().map(choose))
    }
}

impl From<&Verb> for Offered {
    /// Without its slots.
    fn from(verb: &Verb) -> Self {
        Self {
            verb: verb.name().to_owned(),
            usage: verb.usage.to_owned(),
            help: verb.help.into(),
            slots: vec![],
        }
    }
}

/// One slot of an offered move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SlotOffer {
    pub name: String,
    /// The choices in words.
    pub hint: Message,
    pub choices: SlotChoices,
}

/// A slot's choices, spelled as they are typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SlotChoices {
    Range {
        low: i32,
        high: i32,
    },
    Among {
        values: Vec<String>,
    },
    /// Written with spaces between them, or as `nothing`.
    Several {
        from: Vec<String>,
        fewest: u8,
        most: u8,
    },
    Text {
        longest: usize,
        candidates: Vec<String>,
    },
}

impl SlotChoices {
    pub(super) fn new(choices: &Choices, kind: AtomKind, cast: &Cast) -> Self {
        let spell = |index| kind.spell(index, cast);
        match *choices {
            Choices::Range { low, high } if kind == AtomKind::Number => Self::Range { low, high },
            Choices::Range { low, .. } if matches!(kind, AtomKind::Code(_)) => {
                Self::Text { longest: CODE_LENGTH, candidates: vec![spell(low)] }
            }
            Choices::Range { low, high } => Self::Among { values: (low..=high).map(spell).collect() },
            Choices::Among { base, bits } => {
                Self::Among { values: bits.map(|place| spell(base + place as i32)).collect() }
            }
            Choices::Several { from, fewest, most } => {
                Self::Several { from: from.iter().map(spell).collect(), fewest, most }
            }
            Choices::Writing(writing) => Self::Text {
                longest: writing.longest,
                candidates: writing.candidates.iter().map(|&text| text.to_owned()).collect(),
            },
        }
    }
}
