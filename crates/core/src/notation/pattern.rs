//! Moves with parts left open: what a seat can promise.

use super::{Arg, Blank, Holds, Kind, Phrase, Shape, Slot, Verb};
use crate::{Cast, Seat};

/// A move in which slots may be left open with `any`, or with `not` before it, every move but that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) verb: &'static Verb,
    pub(super) args: Vec<Option<Arg>>,
    pub(crate) is_negative: bool,
}

impl Pattern {
    pub(crate) fn of(Phrase { verb, args }: Phrase, is_negative: bool) -> Self {
        Self { verb, args: args.into_iter().map(Some).collect(), is_negative }
    }

    /// The one move that it speaks of, if nothing is left open.
    pub(crate) fn exact(&self) -> Option<Phrase> {
        Some(Phrase { verb: self.verb, args: self.args.iter().cloned().collect::<Option<_>>()? })
    }

    /// Whether it speaks of this move, for or against.
    pub(crate) fn matches(&self, phrase: &Phrase) -> bool {
        self.agrees(phrase, |_| true)
    }

    /// Whether the move has this verb and names the same seats, whatever its other slots hold.
    pub(crate) fn concerns(&self, phrase: &Phrase) -> bool {
        self.agrees(phrase, |shape| shape == Shape::One(Kind::Seat))
    }

    /// Whether it is this move, but for an amount that is larger.
    pub(crate) fn is_exceeded_by(&self, phrase: &Phrase) -> bool {
        let mut slots = self.verb.blanks.iter().zip(self.args.iter().zip(&phrase.args));
        self.verb == phrase.verb
            && slots.all(|slot| match slot {
                (
                    Blank { holds: Holds::Number { high: i32::MAX, .. }, .. },
                    (Some(Arg::One(promised)), Arg::One(made)),
                ) => made >= promised,
                (_, (want, arg)) => want.as_ref().is_none_or(|want| want == arg),
            })
    }

    fn agrees(&self, phrase: &Phrase, counts: impl Fn(Shape) -> bool) -> bool {
        let mut slots = self.verb.slots.iter().zip(self.args.iter().zip(&phrase.args));
        self.verb == phrase.verb
            && slots
                .all(|(&shape, (want, arg))| !counts(shape) || want.as_ref().is_none_or(|want| want == arg))
    }

    /// Whether the two could not both be kept, by the look of them.
    pub(crate) fn rules_out(&self, other: &Self) -> bool {
        let Some(phrase) = other.exact().filter(|phrase| phrase.verb == self.verb) else { return false };
        match (self.is_negative, other.is_negative) {
            (true, true) => false,
            // A choice with several parts may come round again for other seats.
            (false, false) => {
                !self.matches(&phrase)
                    && (self.args.len() == 1 || (self.verb.is_sealed && self.concerns(&phrase)))
            }
            _ => self.matches(&phrase),
        }
    }

    pub(crate) fn write(&self, cast: &Cast) -> String {
        self.fill(self.verb.usage, cast, &[])
    }

    /// The last seat that it names is spoken of by its pronoun, if it has one.
    pub(crate) fn words(&self, cast: &Cast, pronouns: &[(Seat, &str)]) -> String {
        self.fill(self.verb.reads, cast, pronouns)
    }

    fn fill(&self, template: &str, cast: &Cast, pronouns: &[(Seat, &str)]) -> String {
        let last_seat = self.verb.slots.iter().rposition(|&shape| shape == Shape::One(Kind::Seat));
        let slots = self.args.iter().zip(self.verb.slots).enumerate().map(|(at, (arg, &shape))| {
            let pronoun =
                pronouns.iter().find(|(seat, _)| last_seat == Some(at) && *arg == Some(seat.to_arg()));
            pronoun
                .map(|(_, word)| (*word).to_owned())
                .or(arg.as_ref().map(|arg| arg.spell(shape, cast)))
                .unwrap_or("any".to_owned())
        });
        format!("{}{}", if self.is_negative { "not " } else { "" }, super::fill(template, slots))
    }
}
