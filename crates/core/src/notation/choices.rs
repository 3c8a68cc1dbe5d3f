//! What may go in one slot.

use std::ops::RangeInclusive;

use super::slot::{Arg, Slot, SlotSource, Text};
use crate::cast::Cast;
use crate::chance::Chance;
use crate::seat::{Seat, Seats};
use crate::values::{Atom, AtomKind, Bag, Bits, Counts, Set};
use crate::{Message, message};

/// The values that a slot accepts, whatever their type. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choices {
    Range { low: i32, high: i32 },
    Among { base: i32, bits: Bits },
    Several { from: Counts, fewest: u8, most: u8 },
    Writing(FreeText),
}

impl Choices {
    #[inline]
    pub fn allows(&self, arg: &Arg) -> bool {
        match (self, arg) {
            (Self::Range { low, high }, Arg::One(index)) => (low..=high).contains(&index),
            (Self::Among { base, bits }, Arg::One(index)) => index >= base && bits.has(index.abs_diff(*base)),
            (Self::Several { from, fewest, most }, Arg::Several(counts)) => {
                from.covers(counts) && (usize::from(*fewest)..=usize::from(*most)).contains(&counts.size())
            }
            (Self::Writing(writing), Arg::Text(text)) => text.as_str().chars().count() <= writing.longest,
            _ => false,
        }
    }

    /// For a slot that holds seats, the same choices with each seat replaced.
    pub(super) fn map_seats(&self, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let seat = |index| replace(Seat::from_index(index).expect("a slot for seats offers only seats"));
        let among = |seats: Seats| Self::Among { base: Seat::LOW, bits: seats.bits() };
        match *self {
            Self::Range { low, high } => among((low..=high).map(seat).collect()),
            Self::Among { base, bits } => among(bits.map(|place| seat(base + place as i32)).collect()),
            Self::Several { from, fewest, most } => {
                Self::Several { from: from.iter().map(seat).collect::<Bag<Seat>>().0, fewest, most }
            }
            Self::Writing(_) => *self,
        }
    }

    /// "0 to 3, 5 or 8", "2 of 1 (×2) and 3".
    pub(super) fn describe(&self, kind: AtomKind, cast: &Cast) -> Message {
        // The choices are given as they are typed.
        let spell = |index| match kind {
            AtomKind::Number => Message::from(index),
            _ => Message::from(kind.spell(index, cast)),
        };
        let range = |low, high| message!("choices-range", low = spell(low), high = spell(high));
        match *self {
            Self::Range { low, high } if matches!(kind, AtomKind::Code(_)) => range(low, high),
            Self::Range { low, high } if kind == AtomKind::Number && high.abs_diff(low) > 1 => {
                range(low, high)
            }
            Self::Range { low, high } => Message::any_of((low..=high).map(spell)),
            Self::Among { base, bits } => {
                let indices: Vec<i32> = bits.map(|place| base + place as i32).collect();
                let mut parts = vec![];
                for run in indices.chunk_by(|a, b| kind == AtomKind::Number && a + 1 == *b) {
                    match *run {
                        [low, _, _, .., high] => parts.push(range(low, high)),
                        _ => parts.extend(run.iter().copied().map(spell)),
                    }
                }
                Message::any_of(parts)
            }
            Self::Several { from, .. } if from.is_empty() => message!("nothing"),
            Self::Several { from, fewest, most } => {
                let amount = if fewest == most {
                    most.into()
                } else {
                    message!("choices-range", low = fewest, high = most)
                };
                let indices: Vec<i32> = from.iter().collect();
                let kinds =
                    Message::all_of(indices.chunk_by(PartialEq::eq).map(|copies| match copies.len() {
                        1 => spell(copies[0]),
                        count => message!("choices-copies", value = spell(copies[0]), count),
                    }));
                if indices.is_sorted_by(|a, b| a < b) && most > 1 {
                    message!("choices-several-different", amount, kinds)
                } else {
                    message!("choices-several", amount, kinds)
                }
            }
            Self::Writing(writing) => message!("choices-text", longest = writing.longest),
        }
    }
}

/// Fills slots at random.
pub(super) struct Sampler<'a> {
    pub(super) slots: std::slice::Iter<'a, Choices>,
    pub(super) chance: &'a mut Chance,
}

impl SlotSource for Sampler<'_> {
    #[inline(always)]
    fn one(&mut self) -> Option<i32> {
        match *self.slots.next()? {
            Choices::Among { base, bits } => Some(base + bits.draw(self.chance)? as i32),
            Choices::Range { low, high } => {
                Some(low.wrapping_add_unsigned(self.chance.below(low.abs_diff(high).saturating_add(1))))
            }
            Choices::Several { .. } | Choices::Writing(_) => None,
        }
    }

    fn several(&mut self) -> Option<Counts> {
        let Choices::Several { from, fewest, most } = *self.slots.next()? else { return None };
        // Selection sampling: each value is taken with the chance that it is among those still wanted.
        let mut wanted = self.chance.between(fewest.into(), most.into());
        let mut taken = Counts::default();
        for (left, index) in (1..=from.size() as u32).rev().zip(from.iter()) {
            if self.chance.below(left) < wanted {
                taken.put(index)?;
                wanted -= 1;
            }
        }
        Some(taken)
    }

    fn text(&mut self) -> Option<Text> {
        let Choices::Writing(writing) = self.slots.next()? else { return None };
        self.chance.pick(writing.candidates).map(|&text| text.into())
    }
}

/// A typed way to say what may go in a slot: a [`Set`], a range, a [`Bag`], [`Several`] or [`FreeText`].
pub trait SlotOptions {
    type Value: Slot;

    /// The choices and some value of their type, or `None` if there is nothing to choose.
    fn choices(self) -> Option<(Choices, Self::Value)>;
}

impl<T: Atom> SlotOptions for Set<T> {
    type Value = T;

    #[inline]
    fn choices(self) -> Option<(Choices, T)> {
        Some((Choices::Among { base: T::LOW, bits: self.bits() }, self.first()?))
    }
}

impl<T: Atom> SlotOptions for RangeInclusive<T> {
    type Value = T;

    #[inline]
    fn choices(self) -> Option<(Choices, T)> {
        let low = self.start().index();
        let high = self.end().index();
        (low <= high).then_some((Choices::Range { low, high }, *self.start()))
    }
}

/// Exactly this bag.
impl<T: Atom> SlotOptions for Bag<T> {
    type Value = Self;

    fn choices(self) -> Option<(Choices, Self)> {
        Several(self, self.len()..=self.len()).choices()
    }
}

/// A number of values, within the range, taken from the bag.
#[derive(Clone)]
pub struct Several<T>(pub Bag<T>, pub RangeInclusive<usize>);

impl<T: Atom> SlotOptions for Several<T> {
    type Value = Bag<T>;

    fn choices(self) -> Option<(Choices, Bag<T>)> {
        let Self(from, amount) = self;
        let fewest = u8::try_from(*amount.start()).ok()?;
        let most = u8::try_from(from.len().min(*amount.end())).unwrap_or(u8::MAX);
        (fewest <= most).then_some((Choices::Several { from: from.0, fewest, most }, from))
    }
}

/// Free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreeText {
    /// In characters.
    pub longest: usize,
    /// What a time-out or the random bot writes, and what a client may suggest.
    pub candidates: &'static [&'static str],
}

impl SlotOptions for FreeText {
    type Value = Text;

    fn choices(self) -> Option<(Choices, Text)> {
        Some((Choices::Writing(self), Text::default()))
    }
}
