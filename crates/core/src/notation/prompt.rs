//! The moves that one seat may make now.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::choices::Sampler;
use super::{Arg, Choices, Kind, Notation, Phrase, Pick, Shape, Verb};
use crate::{Cast, Chance, Item, Refusal, words};

/// What a time-out does with a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnTimeOut {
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
struct Form {
    verb: u8,
    default: OnTimeOut,
    /// Where its slots start in [`Forms::slots`].
    start: u16,
}

/// The part of a prompt that needs no game's types, so that it is compiled once.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Forms {
    verbs: &'static [Verb],
    forms: Vec<Form>,
    slots: Vec<Choices>,
}

/// A seat's legal moves, as a list of forms. The referee refuses whatever is not in it.
///
/// Where one slot's choices depend on another's, offer the verb once for each case. Offer well-formed
/// moves, not only correct ones, or the prompt gives the answer away. The buffers are reused, so play
/// allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt<M> {
    forms: Forms,
    garnets: u32,
    items: Vec<Item>,
    moves: PhantomData<fn() -> M>,
}

/// Choices for every slot of the verb `F`: one [`Pick`], or a tuple of them.
pub trait Picks<F, M> {
    /// Adds the choices to `slots` and returns some move with the verb, unless a slot has no choices.
    fn fill(self, verb: F, slots: &mut Vec<Choices>) -> Option<M>;
}

impl<M, F: FnOnce(A::Value) -> M, A: Pick> Picks<F, M> for A {
    #[inline]
    fn fill(self, verb: F, slots: &mut Vec<Choices>) -> Option<M> {
        let (choices, value) = self.choices()?;
        slots.push(choices);
        Some(verb(value))
    }
}

macro_rules! tuples_are_picks {
    ($(($($pick:ident $at:tt),+))*) => {$(
        impl<M, F: FnOnce($($pick::Value),+) -> M, $($pick: Pick),+> Picks<F, M> for ($($pick,)+) {
            fn fill(self, verb: F, slots: &mut Vec<Choices>) -> Option<M> {
                let picked = ($(self.$at.choices()?,)+);
                slots.extend([$(picked.$at.0),+]);
                Some(verb($(picked.$at.1),+))
            }
        }
    )*};
}

tuples_are_picks! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) }

impl<M: Notation> Default for Prompt<M> {
    fn default() -> Self {
        Self {
            forms: Forms { verbs: M::VERBS, forms: vec![], slots: vec![] },
            garnets: 0,
            items: vec![],
            moves: PhantomData,
        }
    }
}

impl<M: Notation> Prompt<M> {
    /// Offers a verb with these choices: `prompt.offer(Move::Raise, 1..=most)`. It is left out if a slot
    /// has none.
    #[inline]
    pub fn offer<F>(&mut self, verb: F, picks: impl Picks<F, M>) {
        let start = self.forms.slots.len() as u16;
        if let Some(example) = picks.fill(verb, &mut self.forms.slots) {
            self.forms.forms.push(Form { verb: example.verb() as u8, default: OnTimeOut::Drawn, start });
        }
    }

    /// Offers exactly this move. Free text is offered as [`Writing`](super::Writing) instead.
    #[inline]
    pub fn allow(&mut self, action: M) {
        self.exactly(&action, OnTimeOut::Drawn);
    }

    /// Offers the move that a time-out makes. The seat has then missed a move.
    #[inline]
    pub fn fallback(&mut self, action: M) {
        self.exactly(&action, OnTimeOut::Fallback);
    }

    /// Offers a pass. A time-out makes it, and is not held against the seat.
    #[inline]
    pub fn pass(&mut self, action: M) {
        self.exactly(&action, OnTimeOut::Pass);
    }

    /// Offers moves that a time-out never makes, such as those that spend garnets or items.
    pub fn extras(&mut self, offer: impl FnOnce(&mut Self)) {
        let before = self.forms.forms.len();
        offer(self);
        self.forms.forms[before..].iter_mut().for_each(|form| form.default = OnTimeOut::Never);
    }

    #[inline]
    fn exactly(&mut self, action: &M, default: OnTimeOut) {
        let (verb, start) = (action.verb(), self.forms.slots.len() as u16);
        if !M::VERBS[verb].slots.is_empty() {
            self.forms.slots.extend(action.args().iter().map(only));
        }
        self.forms.forms.push(Form { verb: verb as u8, default, start });
    }

    /// The garnets that the seat has to spend.
    pub fn garnets(&self) -> u32 {
        self.garnets
    }

    /// Whether the seat has this item to spend.
    #[inline]
    pub fn has(&self, item: Item) -> bool {
        self.items.iter().any(|held| held.id == item.id)
    }

    pub fn is_empty(&self) -> bool {
        self.forms.forms.is_empty()
    }

    pub fn allows(&self, action: &M) -> bool {
        self.forms.allows(&action.phrase())
    }

    /// A legal move: each form is as likely, and then each choice in it.
    #[inline(always)]
    pub fn random(&self, chance: &mut Chance) -> Option<M> {
        self.sample(*chance.pick(&self.forms.forms)?, chance)
    }

    /// One legal move of every form.
    pub(crate) fn examples(&self, chance: &mut Chance) -> Vec<Option<M>> {
        self.forms.forms.iter().map(|&form| self.sample(form, chance)).collect()
    }

    #[inline(always)]
    fn sample(&self, form: Form, chance: &mut Chance) -> Option<M> {
        M::build(
            form.verb.into(),
            &mut Sampler { slots: self.forms.slots[form.start.into()..].iter(), chance },
        )
    }

    /// The move that a time-out makes.
    pub(crate) fn default_move(&self, chance: &mut Chance) -> Option<M> {
        let marked = |default| self.forms.forms.iter().copied().filter(move |form| form.default == default);
        let form = match marked(OnTimeOut::Pass).chain(marked(OnTimeOut::Fallback)).next() {
            Some(form) => form,
            None => {
                marked(OnTimeOut::Drawn).nth(chance.below(marked(OnTimeOut::Drawn).count() as u32) as usize)?
            }
        };
        self.sample(form, chance)
    }

    /// The verbs that making `action` gives up. An extra gives up none.
    pub(crate) fn alternatives_to(&self, action: &M) -> Vec<&'static Verb> {
        let forms = &self.forms.forms;
        let is_extra = forms
            .iter()
            .any(|form| usize::from(form.verb) == action.verb() && form.default == OnTimeOut::Never);
        forms.iter().filter(|_| !is_extra).map(|form| &M::VERBS[usize::from(form.verb)]).collect()
    }

    pub(crate) fn can_pass(&self) -> bool {
        self.forms.forms.iter().any(|form| form.default == OnTimeOut::Pass)
    }

    #[inline]
    pub(crate) fn reset(&mut self, garnets: u32, items: impl Iterator<Item = Item>) {
        self.forms.forms.clear();
        self.forms.slots.clear();
        self.garnets = garnets;
        self.items.clear();
        items.for_each(|item| self.items.push(item));
    }

    /// The move that `phrase` names, or why it is not on offer.
    pub(crate) fn accept(&self, phrase: &Phrase, cast: &Cast) -> Result<M, Refusal> {
        let action = self.forms.allows(phrase).then(|| M::from_phrase(phrase)).flatten();
        action.ok_or_else(|| self.forms.explain(phrase, cast).into())
    }

    pub(crate) fn offered(&self, cast: &Cast) -> Vec<Offered> {
        self.forms.offered(cast)
    }
}

fn only(arg: &Arg) -> Choices {
    match *arg {
        Arg::One(index) => Choices::Range { low: index, high: index },
        Arg::Several(from) => Choices::Several { from, fewest: from.size() as u8, most: from.size() as u8 },
        Arg::Text(_) => unreachable!("free text is offered as Writing"),
    }
}

impl Forms {
    fn iter(&self) -> impl Iterator<Item = (&'static Verb, &[Choices])> {
        self.forms.iter().map(|form| {
            let verb = &self.verbs[usize::from(form.verb)];
            (verb, &self.slots[form.start.into()..][..verb.slots.len()])
        })
    }

    fn allows(&self, phrase: &Phrase) -> bool {
        self.iter().any(|(verb, slots)| verb == phrase.verb && fitting(slots, phrase) == slots.len())
    }

    fn explain(&self, phrase: &Phrase, cast: &Cast) -> String {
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

    fn offered(&self, cast: &Cast) -> Vec<Offered> {
        let offer = |(verb, slots): (&'static Verb, &[Choices])| {
            let slots =
                verb.slot_names().zip(verb.slots).zip(slots).map(|((name, &shape), choices)| SlotOffer {
                    name: name.to_owned(),
                    hint: choices.describe(kind(shape), cast),
                    choices: SlotChoices::new(choices, kind(shape), cast),
                });
            Offered {
                verb: verb.name().to_owned(),
                usage: verb.usage.to_owned(),
                help: verb.help.to_owned(),
                slots: slots.collect(),
            }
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
