//! A prompt's forms without the game's types: checking a move against them, and describing them to a client.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Choices, Kind, Pattern, Phrase, Shape, Verb};
use crate::{Cast, Chance, words};

/// What a time-out does with a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnTimeOut {
    Never,
    /// It may be drawn at random, if nothing below is on offer.
    Drawn,
    /// It is played, and counts as a missed move.
    Fallback,
    /// It is played, and silence was a fair choice.
    Pass,
}

/// A verb whose slots can be filled independently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) verb: u8,
    pub(super) default: OnTimeOut,
    /// Where its slots start in [`Menu::slots`].
    pub(super) start: u16,
}

/// The part of a prompt that needs no game's types, so that it is compiled once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Menu {
    pub(super) verbs: &'static [Verb],
    pub(super) forms: Vec<Form>,
    pub(super) slots: Vec<Choices>,
}

impl Menu {
    #[inline]
    fn iter(&self) -> impl Iterator<Item = (&'static Verb, &[Choices])> {
        self.forms.iter().map(|form| {
            let verb = &self.verbs[usize::from(form.verb)];
            (verb, &self.slots[form.start.into()..][..verb.slots.len()])
        })
    }

    /// Each form's verb by number, and its slots. It does not look at the verbs, so the numbers can go past them.
    #[inline]
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &[Choices])> {
        self.forms.iter().enumerate().map(|(at, form)| {
            let end = self.forms.get(at + 1).map_or(self.slots.len(), |next| next.start.into());
            (form.verb.into(), &self.slots[form.start.into()..end])
        })
    }

    pub(crate) fn push(&mut self, verb: usize, slots: &[Choices]) {
        self.forms.push(Form { verb: verb as u8, default: OnTimeOut::Never, start: self.slots.len() as u16 });
        self.slots.extend_from_slice(slots);
    }

    pub(super) fn allows(&self, phrase: &Phrase) -> bool {
        self.iter().any(|(verb, slots)| verb == phrase.verb && fitting(slots, phrase) == slots.len())
    }

    /// Whether some move here is one that the pattern speaks of.
    pub(crate) fn could(&self, pattern: &Pattern) -> bool {
        self.forms_for(pattern).next().is_some()
    }

    pub(super) fn forms_for(&self, pattern: &Pattern) -> impl Iterator<Item = Form> {
        let fits = |slots: &[Choices]| {
            slots
                .iter()
                .zip(&pattern.args)
                .all(|(choices, arg)| arg.as_ref().is_none_or(|arg| choices.allows(arg)))
        };
        self.forms
            .iter()
            .zip(self.iter())
            .filter(move |(_, (verb, slots))| *verb == pattern.verb && fits(slots))
            .map(|(&form, _)| form)
    }

    /// Each ending that a move could leave off, as there is only one seat for it: "against Bo".
    pub(crate) fn endings(&self, cast: &Cast) -> impl Iterator<Item = String> {
        self.iter().filter_map(move |(verb, slots)| {
            let is_alone = self.iter().filter(|(other, _)| *other == verb).count() == 1;
            let keyword =
                verb.usage.rsplit(' ').nth(1).filter(|word| *word != verb.name() && !super::is_slot(word))?;
            let last =
                slots.last().filter(|_| is_alone && verb.slots.last() == Some(&Shape::One(Kind::Seat)))?;
            let SlotChoices::Among { values } = SlotChoices::new(last, Kind::Seat, cast) else { return None };
            (values.len() == 1).then(|| format!("{keyword} {}", values[0]))
        })
    }

    pub(super) fn explain(&self, phrase: &Phrase, cast: &Cast) -> String {
        let closest = self.iter().filter(|(verb, _)| *verb == phrase.verb).map(|(_, slots)| slots);
        if let Some(slots) = closest.min_by_key(|slots| std::cmp::Reverse(fitting(slots, phrase))) {
            let at = fitting(slots, phrase);
            if let (Some(name), Some(choices)) = (phrase.verb.slot_names().nth(at), slots.get(at)) {
                let choices = choices.describe(kind(phrase.verb.slots[at]), cast);
                return format!("In \"{}\", {name} must be {choices}.", phrase.verb.usage);
            }
        }
        let mut open: Vec<&str> = self.iter().map(|(verb, _)| verb.name()).collect();
        open.sort_unstable();
        open.dedup();
        if open.is_empty() {
            format!("You cannot use \"{}\" now.", phrase.verb.name())
        } else {
            format!("You cannot use \"{}\" now. You can {}.", phrase.verb.name(), words::list(open, "or"))
        }
    }

    pub(super) fn offered(&self, cast: &Cast) -> Vec<Offered> {
        let offer = |(verb, slots): (&'static Verb, &[Choices])| {
            let slots =
                verb.slot_names().zip(verb.slots).zip(slots).map(|((name, &shape), choices)| SlotOffer {
                    name: name.to_owned(),
                    hint: choices.describe(kind(shape), cast),
                    choices: SlotChoices::new(choices, kind(shape), cast),
                });
            Offered { slots: slots.collect(), ..verb.into() }
        };
        self.iter().map(offer).collect()
    }
}

/// How many of the phrase's slots fit, counting from the first.
fn fitting(slots: &[Choices], phrase: &Phrase) -> usize {
    slots.iter().zip(&phrase.args).take_while(|(choices, arg)| choices.allows(arg)).count()
}

fn kind(shape: Shape) -> Kind {
    match shape {
        Shape::One(kind) | Shape::Several { kind, .. } => kind,
        Shape::Text => Kind::Number,
    }
}

/// One form of a prompt. A move is `usage` with each word in capitals replaced by a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Offered {
    pub verb: String,
    pub usage: String,
    pub help: String,
    pub slots: Vec<SlotOffer>,
}

impl Offered {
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
        super::fill(&self.usage, self.slots.iter().map(choose))
    }
}

impl From<&Verb> for Offered {
    /// Without its slots.
    fn from(verb: &Verb) -> Self {
        Self {
            verb: verb.name().to_owned(),
            usage: verb.usage.to_owned(),
            help: verb.help.to_owned(),
            slots: vec![],
        }
    }
}

/// One slot of an offered move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SlotOffer {
    pub name: String,
    /// The choices in words.
    pub hint: String,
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
    fn new(choices: &Choices, kind: Kind, cast: &Cast) -> Self {
        let spell = |index| kind.spell(index, cast);
        match *choices {
            Choices::Range { low, high } if kind == Kind::Number => Self::Range { low, high },
            Choices::Range { low, .. } if matches!(kind, Kind::Code(_)) => {
                Self::Text { longest: super::code::LENGTH, candidates: vec![spell(low)] }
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
