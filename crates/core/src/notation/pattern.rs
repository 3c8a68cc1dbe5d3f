//! Moves with parts left open: what a seat can promise.

use std::ops::RangeInclusive;

use super::{Arg, Holds, Kind, Phrase, Shape, Slot, Verb};
use crate::{Cast, Refusal, Seat};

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

    /// Its amount, if it gives one and its verb's moves add up.
    pub(crate) fn total(&self) -> Option<u32> {
        match self.args[self.verb.total_slot()?] {
            Some(Arg::One(amount)) => u32::try_from(amount).ok(),
            _ => None,
        }
    }

    /// The same for another amount or for any, if its verb's moves add up.
    pub(crate) fn with_total(&self, total: Option<u32>) -> Self {
        let mut pattern = self.clone();
        if let Some(slot) = self.verb.total_slot() {
            pattern.args[slot] = total.map(|total| Arg::One(total as i32));
        }
        pattern
    }

    pub(crate) fn names_a_seat(&self) -> bool {
        self.verb.slots.contains(&Shape::One(Kind::Seat))
    }

    /// Refuses a number that its slot could never hold.
    pub(crate) fn check_numbers(&self, amounts: &RangeInclusive<u32>) -> Result<(), Refusal> {
        for ((name, blank), arg) in self.verb.slot_names().zip(self.verb.blanks).zip(&self.args) {
            let (Holds::Number { low, high }, Some(Arg::One(number))) = (blank.holds, arg) else { continue };
            let (low, high) = match blank.is_amount() {
                true => (*amounts.start() as i32, i32::try_from(*amounts.end()).unwrap_or(high)),
                false => (low, high),
            };
            if !(low..=high).contains(number) {
                let range = if high == i32::MAX {
                    format!("at least {low}")
                } else {
                    format!("from {low} to {high}")
                };
                return Err(format!("In \"{}\", {name} must be {range}.", self.verb.usage).into());
            }
        }
        Ok(())
    }

    /// Whether it speaks of this move, for or against.
    pub(crate) fn matches(&self, phrase: &Phrase) -> bool {
        self.agrees(phrase, |_| true)
    }

    /// Whether the move has this verb and names the same seats, whatever its other slots hold.
    pub(crate) fn concerns(&self, phrase: &Phrase) -> bool {
        self.agrees(phrase, |shape| shape == Shape::One(Kind::Seat))
    }

    /// Whether a move ends an open offer of this one, by withdrawing it or by offering the same seat something else.
    pub(crate) fn is_taken_back_by(&self, phrase: &Phrase) -> bool {
        if phrase.verb.name() == "withdraw" {
            let mut slots = self.verb.slots.iter().zip(&self.args);
            return slots.any(|(&shape, arg)| {
                shape == Shape::One(Kind::Seat) && arg.iter().all(|arg| phrase.args.contains(arg))
            });
        }
        self.concerns(phrase) && !self.matches(phrase)
    }

    /// Whether it is this move, but for an amount that is larger.
    pub(crate) fn is_exceeded_by(&self, phrase: &Phrase) -> bool {
        let mut slots = self.verb.blanks.iter().zip(self.args.iter().zip(&phrase.args));
        self.verb == phrase.verb
            && slots.all(|slot| match slot {
                (blank, (Some(Arg::One(promised)), Arg::One(made))) if blank.is_amount() => made >= promised,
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
