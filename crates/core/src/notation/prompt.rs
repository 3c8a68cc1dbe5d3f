//! The moves that one seat may make now.

use std::marker::PhantomData;

use super::choices::{Choices, Sampler, SlotOptions};
use super::menu::{Menu, OnTimeOut, VerbChoices};
use super::phrase::Notation;
use super::slot::Arg;
use crate::cast::Item;
use crate::chance::Chance;

/// A seat's legal moves, as a list of forms. The referee refuses whatever is not in it.
///
/// Where one slot's choices depend on another's, offer the verb once for each case. Offer well-formed
/// moves, not only correct ones, or the prompt gives the answer away. The buffers are reused, so play
/// allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt<M> {
    menu: Menu,
    moves: PhantomData<fn() -> M>,
}

/// Choices for every slot of the verb `F`: one [`SlotOptions`], or a tuple of them.
pub trait VerbOptions<F, M> {
    /// Adds the choices to `slots` and returns some move with the verb, unless a slot has no choices.
    fn fill(self, verb: F, slots: &mut Vec<Choices>) -> Option<M>;
}

impl<M, F: FnOnce(A::Value) -> M, A: SlotOptions> VerbOptions<F, M> for A {
    #[inline]
    fn fill(self, verb: F, slots: &mut Vec<Choices>) -> Option<M> {
        let (choices, value) = self.choices()?;
        slots.push(choices);
        Some(verb(value))
    }
}

macro_rules! tuples_are_picks {
    ($(($($pick:ident $at:tt),+))*) => {$(
        impl<M, F: FnOnce($($pick::Value),+) -> M, $($pick: SlotOptions),+> VerbOptions<F, M> for ($($pick,)+) {
            #[inline]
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
        Self::from(Menu::default())
    }
}

impl<M: Notation> From<Menu> for Prompt<M> {
    #[inline]
    fn from(menu: Menu) -> Self {
        Self { menu: Menu { verbs: M::VERBS, ..menu }, moves: PhantomData }
    }
}

impl<M: Notation> Prompt<M> {
    /// Offers a verb with these choices: `prompt.offer(Move::Raise, 1..=most)`. It is left out if a slot
    /// has none.
    #[inline]
    pub fn offer<F>(&mut self, verb: F, picks: impl VerbOptions<F, M>) {
        let start = self.menu.slots.len() as u16;
        if let Some(example) = picks.fill(verb, &mut self.menu.slots) {
            self.menu.forms.push(VerbChoices {
                verb: example.verb() as u8,
                on_time_out: OnTimeOut::Drawn,
                start,
            });
        }
    }

    /// Offers exactly this move. Free text is offered as [`FreeText`](super::FreeText) instead.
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
        for form in &mut self.menu.forms[before..] {
            form.on_time_out = OnTimeOut::Never;
        }
    }

    #[inline(always)]
    fn exactly(&mut self, action: &M, on_time_out: OnTimeOut) {
        let verb = action.verb();
        let start = self.menu.slots.len() as u16;
        action.for_each_arg(|arg| self.menu.slots.push(only(&arg)));
        self.menu.forms.push(VerbChoices { verb: verb as u8, on_time_out, start });
    }

    /// The garnets that the seat has to spend.
    pub fn garnets(&self) -> u32 {
        self.menu.garnets
    }

    /// Whether the seat has this item to spend.
    #[inline]
    pub fn has(&self, item: Item) -> bool {
        self.menu.items.iter().any(|held| held.id == item.id)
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
        // Most prompts have one form. Its slots can then be fetched without waiting to learn where they start.
        let (verb, slots) = match &self.menu.forms[..] {
            [only] => (only.verb, &self.menu.slots[..]),
            forms => {
                let form = chance.pick(forms)?;
                (form.verb, &self.menu.slots[form.start.into()..])
            }
        };
        M::build(verb.into(), &mut Sampler { slots: slots.iter(), chance })
    }

    /// The same moves, without the game's types.
    #[inline]
    pub fn menu(&self) -> &Menu {
        &self.menu
    }

    #[inline]
    pub fn menu_mut(&mut self) -> &mut Menu {
        &mut self.menu
    }

    #[inline]
    pub fn into_menu(self) -> Menu {
        self.menu
    }
}

#[inline]
fn only(arg: &Arg) -> Choices {
    match *arg {
        Arg::One(index) => Choices::Range { low: index, high: index },
        Arg::Several(from) => Choices::Several { from, fewest: from.size() as u8, most: from.size() as u8 },
        Arg::Text(_) => unreachable!("free text is offered as Writing"),
    }
}
