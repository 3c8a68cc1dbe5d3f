//! The moves that one seat may make now.

use std::marker::PhantomData;

use super::choices::Sampler;
use super::menu::{Form, OnTimeOut};
use super::{Arg, Choices, Menu, Notation, Offered, Pattern, Phrase, Pick};
use crate::{Cast, Chance, Item, MoveContext, Refusal};

/// A seat's legal moves, as a list of forms. The referee refuses whatever is not in it.
///
/// Where one slot's choices depend on another's, offer the verb once for each case. Offer well-formed
/// moves, not only correct ones, or the prompt gives the answer away. The buffers are reused, so play
/// allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt<M> {
    menu: Menu,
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
            menu: Menu { verbs: M::VERBS, forms: vec![], slots: vec![] },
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
        let start = self.menu.slots.len() as u16;
        if let Some(example) = picks.fill(verb, &mut self.menu.slots) {
            self.menu.forms.push(Form { verb: example.verb() as u8, default: OnTimeOut::Drawn, start });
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
        let before = self.menu.forms.len();
        offer(self);
        self.menu.forms[before..].iter_mut().for_each(|form| form.default = OnTimeOut::Never);
    }

    #[inline]
    fn exactly(&mut self, action: &M, default: OnTimeOut) {
        let (verb, start) = (action.verb(), self.menu.slots.len() as u16);
        if !M::VERBS[verb].slots.is_empty() {
            self.menu.slots.extend(action.args().iter().map(only));
        }
        self.menu.forms.push(Form { verb: verb as u8, default, start });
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
        self.menu.forms.is_empty()
    }

    pub fn allows(&self, action: &M) -> bool {
        self.menu.allows(&action.phrase())
    }

    /// A legal move: each form is as likely, and then each choice in it.
    #[inline(always)]
    pub fn random(&self, chance: &mut Chance) -> Option<M> {
        self.sample(*chance.pick(&self.menu.forms)?, chance)
    }

    /// One legal move of every form.
    pub(crate) fn examples(&self, chance: &mut Chance) -> Vec<Option<M>> {
        self.menu.forms.iter().map(|&form| self.sample(form, chance)).collect()
    }

    #[inline(always)]
    fn sample(&self, form: Form, chance: &mut Chance) -> Option<M> {
        M::build(
            form.verb.into(),
            &mut Sampler { slots: self.menu.slots[form.start.into()..].iter(), chance },
        )
    }

    /// The move that a time-out makes.
    pub(crate) fn default_move(&self, chance: &mut Chance) -> Option<M> {
        let marked = |default| self.menu.forms.iter().copied().filter(move |form| form.default == default);
        let form = match marked(OnTimeOut::Pass).chain(marked(OnTimeOut::Fallback)).next() {
            Some(form) => form,
            None => {
                marked(OnTimeOut::Drawn).nth(chance.below(marked(OnTimeOut::Drawn).count() as u32) as usize)?
            }
        };
        self.sample(form, chance)
    }

    /// What making `action` gives up, as a seat's decision. An extra gives up nothing, and is not given up.
    pub(crate) fn manner(&self, action: &M) -> MoveContext {
        let (extras, forms): (Vec<Form>, _) =
            self.menu.forms.iter().partition(|form| form.default == OnTimeOut::Never);
        match extras.iter().any(|form| usize::from(form.verb) == action.verb()) {
            true => MoveContext::Free,
            false => MoveContext::Decided(Menu { forms, ..self.menu.clone() }),
        }
    }

    /// Fills a menu's buffers as a prompt's.
    #[inline]
    pub(crate) fn over(menu: &mut Menu, fill: impl FnOnce(&mut Self)) {
        let mut prompt = Self { menu: Menu { verbs: M::VERBS, ..std::mem::take(menu) }, ..Self::default() };
        fill(&mut prompt);
        *menu = prompt.menu;
    }

    pub(crate) fn menu(&self) -> &Menu {
        &self.menu
    }

    /// A legal move that the pattern speaks of.
    pub(crate) fn fitting(&self, pattern: &Pattern, chance: &mut Chance) -> Option<M> {
        let form = *chance.pick(&self.menu.forms_for(pattern).collect::<Vec<_>>())?;
        let drawn = self.sample(form, chance)?.args().into_iter().zip(&pattern.args);
        M::from_phrase(&Phrase {
            verb: pattern.verb,
            args: drawn.map(|(drawn, fixed)| fixed.clone().unwrap_or(drawn)).collect(),
        })
    }

    pub(crate) fn can_pass(&self) -> bool {
        self.menu.forms.iter().any(|form| form.default == OnTimeOut::Pass)
    }

    #[inline]
    pub(crate) fn reset(&mut self, garnets: u32, items: impl Iterator<Item = Item>) {
        self.menu.forms.clear();
        self.menu.slots.clear();
        self.garnets = garnets;
        self.items.clear();
        items.for_each(|item| self.items.push(item));
    }

    /// The move that `phrase` names, or why it is not on offer.
    pub(crate) fn accept(&self, phrase: &Phrase, cast: &Cast) -> Result<M, Refusal> {
        let action = self.menu.allows(phrase).then(|| M::from_phrase(phrase)).flatten();
        action.ok_or_else(|| self.menu.explain(phrase, cast).into())
    }

    pub(crate) fn offered(&self, cast: &Cast) -> Vec<Offered> {
        self.menu.offered(cast)
    }
}

fn only(arg: &Arg) -> Choices {
    match *arg {
        Arg::One(index) => Choices::Range { low: index, high: index },
        Arg::Several(from) => Choices::Several { from, fewest: from.size() as u8, most: from.size() as u8 },
        Arg::Text(_) => unreachable!("free text is offered as Writing"),
    }
}
