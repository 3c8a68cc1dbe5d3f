//! The kinds of move that a game has.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::slot::{Blank, Holds, SlotShape};
use crate::message;
use crate::message::{Label, Message, OPEN_SLOT, Reader};
use crate::schema::JsonSchema;

/// By the day, when a move is made. Those that wait for the closing are made in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    AtOnce,
    /// Being first would win something.
    FirstCome,
    /// The same, for a move that answers those, such as a cure.
    Afterwards,
    /// It ends the phase. The referee sees this for itself.
    Last,
}

/// One kind of move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Verb {
    /// Keywords in lower case and slots in capitals: `play TILE`.
    pub usage: &'static str,
    #[serde(flatten)]
    #[schemars(with = "SentReading")]
    pub reads: Reading,
    pub help: Label,
    /// Whether the move stays secret, and can be changed, until its window closes.
    pub is_sealed: bool,
    /// Whether everyone sees the move once it is final.
    pub is_seen: bool,
    /// Whether it is seen, but which such moves the mover could have made is a secret.
    #[serde(skip)]
    pub has_secret_choices: bool,
    /// Whether two such moves come to the same as one for the sum of their amounts.
    #[serde(skip)]
    pub adds_up: bool,
    /// Whether it ends the mover's open offer to the seat that it names.
    #[serde(skip)]
    pub withdraws_offer: bool,
    /// Whether it turns down the open offer of the seat that it names.
    #[serde(skip)]
    pub declines_offer: bool,
    /// Whether it makes no sense as a promise.
    #[serde(skip)]
    pub is_minor: bool,
    #[serde(skip)]
    pub timing: Timing,
    /// Whether it is for competitors alone, or for helpers alone.
    #[serde(skip)]
    pub for_competitors: Option<bool>,
    pub blanks: &'static [Blank],
    #[serde(skip)]
    pub slots: &'static [SlotShape],
}

/// A verb in plain words.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub usage: &'static str,
    pub blanks: &'static [Blank],
    /// `None` for a verb whose slots are read by hand. It reads as it is typed.
    pub label: Option<Label>,
    /// Whether the label takes `$verb`, the usage's first word. Games that share a move can each have their own.
    pub names_verb: bool,
}

impl Reading {
    /// The arguments by which a catalogue names a verb's slots.
    const SLOTS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

    pub fn with_slots(self, slots: impl Iterator<Item = Message>) -> Message {
        let Some(label) = self.label else { return Message::verbatim(self.usage) };
        let mut args = Vec::from_iter(Self::SLOTS.into_iter().map(Into::into).zip(slots));
        if self.names_verb {
            let verb = self.usage.split(' ').next().unwrap_or_default();
            args.push(("verb".into(), Message::verbatim(verb)));
        }
        label.with(args)
    }

    /// Every mix of values for which the reader's language has other words. A case comes after those that it refines.
    fn special_cases(self, reader: &Reader, blank: &[Message]) -> Vec<SpecialCase> {
        let Some(label) = self.label else { return vec![] };
        let mut mixes = vec![(vec![None; blank.len()], blank.to_vec())];
        for (at, argument) in Self::SLOTS.into_iter().enumerate().take(blank.len()) {
            let mut refined = vec![];
            for (variant, typed, value) in
                [("one", "1", Message::from(1)), (OPEN_SLOT, "any", message!("any-value"))]
            {
                if !reader.has_variant(label, argument, variant) {
                    continue;
                }
                for (mut values, mut slots) in mixes.iter().cloned() {
                    values[at] = Some(typed);
                    slots[at] = value.clone();
                    refined.push((values, slots));
                }
            }
            mixes.extend(refined);
        }
        let special = mixes.into_iter().skip(1);
        special
            .map(|(values, slots)| SpecialCase { values, reads: self.with_slots(slots.into_iter()) })
            .collect()
    }
}

/// How a verb reads when some of its slots hold 1 or are left open.
#[derive(Serialize, JsonSchema)]
struct SpecialCase {
    /// What each slot holds, as it is typed. It is null for a slot whose name is still in `reads`.
    values: Vec<Option<&'static str>>,
    reads: Message,
}

#[derive(Serialize, JsonSchema)]
struct SentReading {
    /// The verb in plain words, with its slots wherever the language puts them: `vote for CANDIDATE`.
    reads: Message,
    /// The translation of each word that a slot can hold, if it has one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(default)]
    words: BTreeMap<&'static str, String>,
    /// The last of these that fits the values takes the place of `reads`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    cases: Vec<SpecialCase>,
}

impl Serialize for Reading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reader = Reader::current().unwrap_or_default();
        let names = Vec::from_iter(self.usage.split(' ').filter(|word| is_slot(word)).map(Message::verbatim));
        let mut words = BTreeMap::new();
        for blank in self.blanks {
            let (Holds::Word { values }, Some(label)) = (blank.holds, self.label) else { continue };
            for &word in values {
                let translated = reader.word(&Message::word_of_game(label.catalogue(), word));
                if translated != word {
                    words.insert(word, translated);
                }
            }
        }
        let cases = self.special_cases(&reader, &names);
        SentReading { reads: self.with_slots(names.into_iter()), words, cases }.serialize(serializer)
    }
}

/// Verbs are the same if they are typed in the same way, whichever games they belong to.
impl PartialEq for Verb {
    fn eq(&self, other: &Self) -> bool {
        self.usage == other.usage
    }
}

impl Eq for Verb {}

impl Verb {
    /// A verb whose slots are read by hand.
    pub const fn plain(usage: &'static str, blanks: &'static [Blank], help: Label) -> Self {
        Self {
            usage,
            reads: Reading { usage, blanks, label: None, names_verb: false },
            help,
            is_sealed: false,
            is_seen: false,
            has_secret_choices: false,
            adds_up: false,
            withdraws_offer: false,
            declines_offer: false,
            is_minor: false,
            timing: Timing::AtOnce,
            for_competitors: None,
            blanks,
            slots: &[],
        }
    }

    /// Whether a seat could ever make this move, given whether it is a competitor's.
    pub fn suits(&self, is_competitor: bool) -> bool {
        self.for_competitors.is_none_or(|only| only == is_competitor)
    }

    /// The slot that holds its amount, if its moves add up.
    pub fn amount_slot(&self) -> Option<usize> {
        self.blanks.iter().position(|blank| self.adds_up && blank.is_amount())
    }

    /// The first keyword.
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub fn slot_names(&self) -> impl Iterator<Item = &'static str> {
        self.usage.split(' ').filter(|word| is_slot(word))
    }
}

/// A verb's usage or words, with each slot replaced by the next of `slots`.
pub fn fill(template: &str, mut slots: impl Iterator<Item = String>) -> String {
    let mut filled = vec![];
    for word in template.split(' ') {
        let value = if is_slot(word) { slots.next() } else { None };
        filled.push(value.unwrap_or_else(|| word.to_owned()));
    }
    filled.join(" ")
}

pub(super) fn is_slot(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}
