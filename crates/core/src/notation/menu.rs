//! A prompt without the game's types: checking a move against it, drawing one from it, and describing it.

use super::choices::{Choices, Sampler};
use super::errors::NotOffered;
use super::offered::{Offered, SlotChoices, SlotOffer};
use super::pattern::Pattern;
use super::phrase::Phrase;
use super::slot::{Arg, Blank, Slot, SlotShape, SlotSource};
use super::verb::{Verb, is_slot};
use crate::cast::{Cast, Item};
use crate::chance::{Chance, Seed};
use crate::map_seats::MapSeats;
use crate::seat::Seat;
use crate::values::AtomKind;

/// What a time-out does with a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnTimeOut {
    /// The form is an extra, which a time-out never makes.
    Never,
    /// It may be drawn at random, if no form is a fallback or a pass.
    Drawn,
    /// It is played, and counts as a missed move.
    Fallback,
    /// It is played, and silence was a fair choice.
    Pass,
}

/// A verb whose slots can be filled independently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct VerbChoices {
    pub(super) verb: u8,
    pub(super) on_time_out: OnTimeOut,
    /// Where its slots start in [`Menu::slots`].
    pub(super) start: u16,
}

/// The moves that one seat may make now, as a list of forms. A game fills it through a [`Prompt`](super::Prompt).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    pub(super) verbs: &'static [Verb],
    pub(super) forms: Vec<VerbChoices>,
    pub(super) slots: Vec<Choices>,
    /// What the seat has to spend.
    pub(super) garnets: u32,
    pub(super) items: Vec<Item>,
}

impl Menu {
    /// Empties it for a seat that has these to spend. It keeps its buffers, so that play allocates nothing.
    #[inline]
    pub fn reset(&mut self, garnets: u32, items: impl Iterator<Item = Item>) {
        self.garnets = garnets;
        self.items.clear();
        for item in items {
            self.items.push(item);
        }
        // These come last so that the compiler still knows that they are empty when the game makes its first offer.
        self.forms.clear();
        self.slots.clear();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.forms.is_empty()
    }

    #[inline]
    fn choices_of(&self, form: VerbChoices) -> (&'static Verb, &[Choices]) {
        let verb = &self.verbs[usize::from(form.verb)];
        (verb, &self.slots[form.start.into()..][..verb.slots.len()])
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = (&'static Verb, &[Choices])> {
        self.forms.iter().map(|&form| self.choices_of(form))
    }

    /// Each form's verb by its number, and its slots.
    #[inline]
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &[Choices])> {
        self.forms.iter().enumerate().map(|(at, form)| {
            let end = self.forms.get(at + 1).map_or(self.slots.len(), |next| next.start.into());
            (form.verb.into(), &self.slots[form.start.into()..end])
        })
    }

    /// Adds a form of a verb that is not the game's. The menu can then be read only through [`Self::numbered`].
    pub fn push_numbered(&mut self, verb: usize, slots: &[Choices]) {
        let start = self.slots.len() as u16;
        self.forms.push(VerbChoices { verb: verb as u8, on_time_out: OnTimeOut::Never, start });
        self.slots.extend_from_slice(slots);
    }

    pub fn has_verb(&self, verb: &Verb) -> bool {
        self.iter().any(|(offered, _)| offered == verb)
    }

    pub fn allows(&self, phrase: &Phrase) -> bool {
        self.iter().any(|(verb, slots)| verb == phrase.verb && slots_that_fit(slots, phrase) == slots.len())
    }

    /// Refuses a move that is not on offer.
    pub fn check(&self, phrase: &Phrase, cast: &Cast) -> Result<(), NotOffered> {
        if self.allows(phrase) {
            return Ok(());
        }
        let verb = phrase.verb;
        let forms = self.iter().filter(|(offered, _)| *offered == verb).map(|(_, slots)| slots);
        if let Some(closest) = forms.min_by_key(|slots| std::cmp::Reverse(slots_that_fit(slots, phrase))) {
            let at = slots_that_fit(closest, phrase);
            let slot =
                verb.slot_names().nth(at).expect("some slot does not fit, or the move would be allowed");
            return Err(NotOffered::Value {
                verb,
                slot,
                choices: closest[at].describe(kind_in(verb.slots[at]), cast),
            });
        }
        let mut open: Vec<&str> = self.iter().map(|(verb, _)| verb.name()).collect();
        open.sort_unstable();
        open.dedup();
        Err(if open.is_empty() { NotOffered::Nothing(verb) } else { NotOffered::Verb { verb, open } })
    }

    /// Whether some move here is one that the pattern speaks of.
    pub fn could(&self, pattern: &Pattern) -> bool {
        self.forms_for(pattern).next().is_some()
    }

    fn forms_for(&self, pattern: &Pattern) -> impl Iterator<Item = VerbChoices> {
        self.forms.iter().copied().filter(|&form| {
            let (verb, slots) = self.choices_of(form);
            let mut wanted = slots.iter().zip(&pattern.args);
            verb == pattern.verb
                && wanted.all(|(choices, arg)| arg.as_ref().is_none_or(|arg| choices.allows(arg)))
        })
    }

    /// Whether a time-out would pass, and so not count as a missed move.
    pub fn can_pass(&self) -> bool {
        self.forms_that(OnTimeOut::Pass).next().is_some()
    }

    fn forms_that(&self, on_time_out: OnTimeOut) -> impl Iterator<Item = VerbChoices> {
        self.forms.iter().copied().filter(move |form| form.on_time_out == on_time_out)
    }

    /// Whether the verb was offered with [`Prompt::extras`](super::Prompt::extras).
    pub fn is_extra(&self, verb: &Verb) -> bool {
        self.forms_that(OnTimeOut::Never).any(|form| self.choices_of(form).0 == verb)
    }

    pub fn without_extras(&self) -> Self {
        let mut menu = self.clone();
        menu.forms.retain(|form| form.on_time_out != OnTimeOut::Never);
        menu
    }

    /// A legal move: each form is as likely, and then each choice in it.
    pub fn random(&self, chance: &mut Chance) -> Option<Phrase> {
        self.sample(*chance.pick(&self.forms)?, chance)
    }

    /// One legal move of every form. A form with free text and no candidates gives `None`.
    pub fn examples(&self, chance: &mut Chance) -> Vec<Option<Phrase>> {
        self.forms.iter().map(|&form| self.sample(form, chance)).collect()
    }

    /// What is left of a move that may no longer be affordable: the move itself, the same for all the `garnets` that
    /// remain, or else the pass.
    pub fn within_means(&self, phrase: &Phrase, garnets: u32) -> Option<Phrase> {
        let mut phrase = phrase.clone();
        if self.allows(&phrase) {
            return Some(phrase);
        }
        let amount = phrase.verb.blanks.iter().position(Blank::is_amount)?;
        phrase.args[amount] = garnets.to_arg();
        if self.allows(&phrase) {
            return Some(phrase);
        }
        // A pass has no slots, so nothing is drawn.
        self.sample(self.forms_that(OnTimeOut::Pass).next()?, &mut Chance::new(Seed::default()))
    }

    /// The move that a time-out makes.
    pub fn time_out_move(&self, chance: &mut Chance) -> Option<Phrase> {
        let mut fixed = self.forms_that(OnTimeOut::Pass).chain(self.forms_that(OnTimeOut::Fallback));
        let form = match fixed.next() {
            Some(form) => form,
            None => *chance.pick(&Vec::from_iter(self.forms_that(OnTimeOut::Drawn)))?,
        };
        self.sample(form, chance)
    }

    /// A legal move that the pattern speaks of. Any part that it leaves open is drawn.
    pub fn fitting(&self, pattern: &Pattern, chance: &mut Chance) -> Option<Phrase> {
        let form = *chance.pick(&Vec::from_iter(self.forms_for(pattern)))?;
        let mut phrase = self.sample(form, chance)?;
        for (drawn, wanted) in phrase.args.iter_mut().zip(&pattern.args) {
            if let Some(wanted) = wanted {
                drawn.clone_from(wanted);
            }
        }
        Some(phrase)
    }

    fn sample(&self, form: VerbChoices, chance: &mut Chance) -> Option<Phrase> {
        let (verb, slots) = self.choices_of(form);
        let mut sampler = Sampler { slots: slots.iter(), chance };
        let args = verb.slots.iter().map(|shape| match shape {
            SlotShape::One(_) => sampler.one().map(Arg::One),
            SlotShape::Several { .. } => sampler.several().map(Arg::Several),
            SlotShape::Text => sampler.text().map(Arg::Text),
        });
        Some(Phrase { verb, args: args.collect::<Option<_>>()? })
    }

    /// The endings that a player may leave off a move, since only one seat could be meant: "against Bo".
    pub fn obvious_endings(&self, cast: &Cast) -> Vec<String> {
        let mut endings = vec![];
        for (verb, slots) in self.iter() {
            let is_only_form = self.iter().filter(|(other, _)| *other == verb).count() == 1;
            if !is_only_form || verb.slots.last() != Some(&SlotShape::One(AtomKind::Seat)) {
                continue;
            }
            if let Some(keyword) = verb.usage.rsplit(' ').nth(1)
                && keyword != verb.name()
                && !is_slot(keyword)
                && let SlotChoices::Among { values } =
                    SlotChoices::new(&slots[slots.len() - 1], AtomKind::Seat, cast)
                && let [name] = &values[..]
            {
                endings.push(format!("{keyword} {name}"));
            }
        }
        endings
    }

    /// Its forms as a client is sent them.
    pub fn offered(&self, cast: &Cast) -> Vec<Offered> {
        let offer = |(verb, slots): (&'static Verb, &[Choices])| {
            let slots =
                verb.slot_names().zip(verb.slots).zip(slots).map(|((name, &shape), choices)| SlotOffer {
                    name: name.to_owned(),
                    hint: choices.describe(kind_in(shape), cast),
                    choices: SlotChoices::new(choices, kind_in(shape), cast),
                });
            Offered { slots: slots.collect(), ..verb.into() }
        };
        self.iter().map(offer).collect()
    }
}

impl MapSeats for Menu {
    fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let mut menu = self.clone();
        for &form in &self.forms {
            let (verb, slots) = self.choices_of(form);
            for (at, (choices, &shape)) in slots.iter().zip(verb.slots).enumerate() {
                if kind_in(shape) == AtomKind::Seat {
                    menu.slots[usize::from(form.start) + at] = choices.map_seats(replace);
                }
            }
        }
        menu
    }
}

/// How many of the phrase's values are among the choices, counting from the first.
fn slots_that_fit(slots: &[Choices], phrase: &Phrase) -> usize {
    slots.iter().zip(&phrase.args).take_while(|(choices, arg)| choices.allows(arg)).count()
}

/// The kind of a slot's values. Free text has none, and is never asked for it.
fn kind_in(shape: SlotShape) -> AtomKind {
    match shape {
        SlotShape::One(kind) | SlotShape::Several { kind, .. } => kind,
        SlotShape::Text => AtomKind::Number,
    }
}
