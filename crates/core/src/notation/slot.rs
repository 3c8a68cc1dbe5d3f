//! The parts of a move that a player fills in.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::cast::Cast;
use crate::schema::JsonSchema;
use crate::seat::{Seat, Seats};
use crate::values::{Atom, AtomKind, Bag, Counts, code};
use crate::{Message, message};

impl AtomKind {
    pub fn spell(self, index: i32, cast: &Cast) -> String {
        let word = match self {
            Self::Number => None,
            Self::Code(base) => return code::spell(index, base),
            Self::Seat => {
                Seat::from_index(index).and_then(|seat| cast.members().get(seat)).map(|m| m.name.as_str())
            }
            Self::Word(_) | Self::Aliased(..) => self.word(index),
        };
        word.map_or_else(|| index.to_string(), str::to_owned)
    }

    /// The same for a value that is not a seat.
    pub fn write(self, index: i32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word(index) {
            Some(word) => f.write_str(word),
            None => f.write_str(&self.spell(index, &Cast::default())),
        }
    }

    fn word(self, index: i32) -> Option<&'static str> {
        let (Self::Word(words) | Self::Aliased(words, _)) = self else { return None };
        words.get(index as usize).copied()
    }

    /// The same for people to read.
    pub fn message(self, index: i32, cast: &Cast) -> Message {
        match self {
            Self::Number => i64::from(index).into(),
            Self::Seat => Message::person(self.spell(index, cast)),
            Self::Code(_) => self.spell(index, cast).into(),
            Self::Word(_) | Self::Aliased(..) => {
                self.word(index).map_or_else(|| Message::word(index.to_string()), Message::word)
            }
        }
    }
}

/// Free text in a move: a word, a guess, a question. It must be the verb's last slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Text(Arc<str>);

impl Text {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotShape {
    One(AtomKind),
    /// `digits` if every value is a number from 0 to 9.
    Several {
        kind: AtomKind,
        digits: bool,
    },
    Text,
}

/// All that a slot could ever hold, from which a client can build a promise or a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Blank {
    pub holds: Holds,
    /// Whether it takes a list, with spaces between the values.
    pub is_several: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Holds {
    Number { low: i32, high: i32 },
    Seat,
    Word { values: &'static [&'static str] },
    Text,
}

impl Blank {
    pub const SEAT: Self = Self { holds: Holds::Seat, is_several: false };
    pub const TEXT: Self = Self { holds: Holds::Text, is_several: false };

    /// Whether it holds a number that has no limit of its own, such as chips or garnets.
    pub fn is_amount(&self) -> bool {
        matches!(self.holds, Holds::Number { high: i32::MAX, .. })
    }

    const fn of<T: Atom>(is_several: bool) -> Self {
        let holds = match T::KIND {
            AtomKind::Number => Holds::Number { low: T::LOW, high: T::HIGH },
            AtomKind::Seat => Holds::Seat,
            AtomKind::Code(_) => Holds::Text,
            AtomKind::Word(values) | AtomKind::Aliased(values, _) => Holds::Word { values },
        };
        Self { holds, is_several }
    }
}

/// The value in a slot, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    One(i32),
    Several(Counts),
    Text(Text),
}

/// The value in a slot as a client gets it. Its type is the one that the slot's [`Blank`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum SlotValue {
    Number(i32),
    /// A word of the notation, a seat's name or free text.
    Word(String),
    Numbers(Vec<i32>),
    Words(Vec<String>),
}

/// A type that can be a field of a move.
pub trait Slot: Sized {
    const SHAPE: SlotShape;
    const BLANK: Blank;

    fn to_arg(&self) -> Arg;
    fn take(source: &mut impl SlotSource) -> Option<Self>;
}

/// Supplies a move's slots in order. Each shape has its own method, so that a random move is built in registers.
pub trait SlotSource {
    fn one(&mut self) -> Option<i32>;
    fn several(&mut self) -> Option<Counts>;
    fn text(&mut self) -> Option<Text>;
}

impl SlotSource for std::slice::Iter<'_, Arg> {
    fn one(&mut self) -> Option<i32> {
        if let Arg::One(index) = self.next()? { Some(*index) } else { None }
    }

    fn several(&mut self) -> Option<Counts> {
        if let Arg::Several(counts) = self.next()? { Some(*counts) } else { None }
    }

    fn text(&mut self) -> Option<Text> {
        if let Arg::Text(text) = self.next()? { Some(text.clone()) } else { None }
    }
}

impl<T: Atom> Slot for T {
    const SHAPE: SlotShape = SlotShape::One(T::KIND);
    const BLANK: Blank = Blank::of::<T>(false);

    fn to_arg(&self) -> Arg {
        Arg::One(self.index())
    }

    #[inline(always)]
    fn take(source: &mut impl SlotSource) -> Option<Self> {
        T::from_index(source.one()?)
    }
}

impl Slot for Text {
    const SHAPE: SlotShape = SlotShape::Text;
    const BLANK: Blank = Blank { holds: Holds::Text, is_several: false };

    fn to_arg(&self) -> Arg {
        Arg::Text(self.clone())
    }

    fn take(source: &mut impl SlotSource) -> Option<Self> {
        source.text()
    }
}

impl<T: Atom> Slot for Bag<T> {
    const SHAPE: SlotShape =
        SlotShape::Several { kind: T::KIND, digits: matches!(T::KIND, AtomKind::Number) && T::HIGH <= 9 };
    const BLANK: Blank = Blank::of::<T>(true);

    fn to_arg(&self) -> Arg {
        Arg::Several(self.0)
    }

    fn take(source: &mut impl SlotSource) -> Option<Self> {
        source.several()?.iter().map(T::from_index).collect()
    }
}

impl Arg {
    pub fn spell(&self, shape: SlotShape, cast: &Cast) -> String {
        match (self, shape) {
            (Self::One(index), SlotShape::One(kind)) => kind.spell(*index, cast),
            (Self::Several(counts), SlotShape::Several { kind, .. }) if !counts.is_empty() => {
                counts.iter().map(|index| kind.spell(index, cast)).collect::<Vec<_>>().join(" ")
            }
            (Self::Text(text), _) => text.to_string(),
            _ => "nothing".to_owned(),
        }
    }

    /// For a client to use.
    pub fn value(&self, shape: SlotShape, cast: &Cast) -> SlotValue {
        match (self, shape) {
            (&Self::One(number), SlotShape::One(AtomKind::Number)) => SlotValue::Number(number),
            (Self::Several(counts), SlotShape::Several { kind: AtomKind::Number, .. }) => {
                SlotValue::Numbers(counts.iter().collect())
            }
            (Self::Several(counts), SlotShape::Several { kind, .. }) => {
                SlotValue::Words(counts.iter().map(|index| kind.spell(index, cast)).collect())
            }
            _ => SlotValue::Word(self.spell(shape, cast)),
        }
    }

    /// For people to read.
    pub fn message(&self, shape: SlotShape, cast: &Cast) -> Message {
        match (self, shape) {
            (Self::One(index), SlotShape::One(kind)) => kind.message(*index, cast),
            (Self::Several(counts), SlotShape::Several { kind, .. }) if !counts.is_empty() => {
                Message::spaced(counts.iter().map(|index| kind.message(index, cast)))
            }
            (Self::Text(text), _) => text.clone().into(),
            _ => message!("nothing"),
        }
    }

    /// The seats that it names, if it fills a slot of this shape.
    pub(super) fn seats(&self, shape: SlotShape) -> Seats {
        match (self, shape) {
            (&Self::One(index), SlotShape::One(AtomKind::Seat)) => {
                Seat::from_index(index).into_iter().collect()
            }
            (Self::Several(counts), SlotShape::Several { kind: AtomKind::Seat, .. }) => {
                counts.iter().filter_map(Seat::from_index).collect()
            }
            _ => Seats::EMPTY,
        }
    }

    /// The same value with each seat in it replaced, if it fills a slot of this shape.
    pub(super) fn map_seats(&self, shape: SlotShape, replace: &dyn Fn(Seat) -> Seat) -> Self {
        let seat = |index| replace(Seat::from_index(index).expect("a slot for seats holds only seats"));
        match (self, shape) {
            (&Self::One(index), SlotShape::One(AtomKind::Seat)) => seat(index).to_arg(),
            (Self::Several(counts), SlotShape::Several { kind: AtomKind::Seat, .. }) => {
                counts.iter().map(seat).collect::<Bag<Seat>>().to_arg()
            }
            _ => self.clone(),
        }
    }
}
