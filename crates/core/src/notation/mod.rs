//! Moves as verbs with typed slots.
//!
//! A game declares its moves once, with `#[notation]`. That one description gives parsing, printing, help,
//! prompts, the random bot and the time-out move.

mod bag;
mod choices;
mod code;
mod menu;
mod pattern;
mod prompt;
mod read;
mod set;

use std::fmt::{self, Debug};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::bag::{Bag, Counts};
pub use self::choices::{Choices, Pick, Several, Writing};
pub use self::code::{Code, LENGTH as CODE_LENGTH};
pub(crate) use self::menu::Menu;
pub use self::menu::{Offered, SlotChoices, SlotOffer};
pub(crate) use self::pattern::Pattern;
pub use self::prompt::Prompt;
pub use self::read::{LONGEST_MOVE, read};
pub use self::set::Set;
use crate::{Cast, Seat};

/// How a single value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Seat,
    Word(&'static [&'static str]),
    /// Words, and for each its other spellings with spaces between them.
    Aliased(&'static [&'static str], &'static [&'static str]),
    /// A [`Code`] in this base.
    Code(u32),
}

impl Kind {
    pub fn spell(self, index: i32, cast: &Cast) -> String {
        let word = match self {
            Self::Number => None,
            Self::Code(base) => return code::spell(index, base),
            Self::Seat => {
                Seat::from_index(index).and_then(|seat| cast.members().get(seat)).map(|m| m.name.as_str())
            }
            Self::Word(words) | Self::Aliased(words, _) => words.get(index as usize).copied(),
        };
        word.map_or_else(|| index.to_string(), str::to_owned)
    }
}

/// A small value with a place in a range: a number, a seat, or a `#[piece]`.
pub trait Atom: Copy + Debug + PartialEq {
    const KIND: Kind;
    const LOW: i32;
    const HIGH: i32;

    fn index(self) -> i32;
    fn from_index(index: i32) -> Option<Self>;

    /// Every value, from the lowest.
    fn every() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::LOW..=Self::HIGH).filter_map(Self::from_index)
    }
}

macro_rules! numbers_are_atoms {
    ($($number:ty: $low:expr, $high:expr;)*) => {$(
        impl Atom for $number {
            const KIND: Kind = Kind::Number;
            const LOW: i32 = $low;
            const HIGH: i32 = $high;

            #[inline]
            fn index(self) -> i32 {
                i32::try_from(self).unwrap_or(Self::HIGH)
            }

            #[inline]
            fn from_index(index: i32) -> Option<Self> {
                Self::try_from(index).ok()
            }
        }
    )*};
}

numbers_are_atoms! {
    u8: 0, 255;
    u32: 0, i32::MAX;
    i32: i32::MIN, i32::MAX;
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
pub enum Shape {
    One(Kind),
    /// `digits` if every value is a number from 0 to 9.
    Several {
        kind: Kind,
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
    /// Whether it holds a number that has no limit of its own, such as chips or garnets.
    fn is_amount(&self) -> bool {
        matches!(self.holds, Holds::Number { high: i32::MAX, .. })
    }

    const fn of<T: Atom>(is_several: bool) -> Self {
        let holds = match T::KIND {
            Kind::Number => Holds::Number { low: T::LOW, high: T::HIGH },
            Kind::Seat => Holds::Seat,
            Kind::Code(_) => Holds::Text,
            Kind::Word(values) | Kind::Aliased(values, _) => Holds::Word { values },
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

/// A type that can be a field of a move.
pub trait Slot: Sized {
    const SHAPE: Shape;
    const BLANK: Blank;

    fn to_arg(&self) -> Arg;
    fn take(source: &mut impl Source) -> Option<Self>;
}

/// Supplies a move's slots in order. Each shape has its own method, so that a random move is built in registers.
pub trait Source {
    fn one(&mut self) -> Option<i32>;
    fn several(&mut self) -> Option<Counts>;
    fn text(&mut self) -> Option<Text>;
}

impl Source for std::slice::Iter<'_, Arg> {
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
    const SHAPE: Shape = Shape::One(T::KIND);
    const BLANK: Blank = Blank::of::<T>(false);

    fn to_arg(&self) -> Arg {
        Arg::One(self.index())
    }

    #[inline(always)]
    fn take(source: &mut impl Source) -> Option<Self> {
        T::from_index(source.one()?)
    }
}

impl Slot for Text {
    const SHAPE: Shape = Shape::Text;
    const BLANK: Blank = Blank { holds: Holds::Text, is_several: false };

    fn to_arg(&self) -> Arg {
        Arg::Text(self.clone())
    }

    fn take(source: &mut impl Source) -> Option<Self> {
        source.text()
    }
}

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Verb {
    /// Keywords in lower case and slots in capitals: `play TILE`.
    pub usage: &'static str,
    /// The same in plain words, with the slots in the same order: `vote for CANDIDATE`.
    pub reads: &'static str,
    pub help: &'static str,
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
    pub slots: &'static [Shape],
}

impl Verb {
    /// A verb whose slots are read by hand.
    pub(crate) const fn plain(usage: &'static str, help: &'static str) -> Self {
        Self {
            usage,
            reads: usage,
            help,
            is_sealed: false,
            is_seen: false,
            has_secret_choices: false,
            adds_up: false,
            is_minor: false,
            timing: Timing::AtOnce,
            for_competitors: None,
            blanks: &[],
            slots: &[],
        }
    }

    /// Whether a seat that does or does not compete could ever make it.
    pub fn suits(&self, is_competitor: bool) -> bool {
        self.for_competitors.is_none_or(|only| only == is_competitor)
    }

    /// The slot that holds its amount, if its moves add up.
    fn total_slot(&self) -> Option<usize> {
        self.blanks.iter().position(|blank| self.adds_up && blank.is_amount())
    }

    /// The first keyword.
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub(crate) fn slot_names(&self) -> impl Iterator<Item = &'static str> {
        self.usage.split(' ').filter(|word| is_slot(word))
    }
}

/// A verb's usage or words, with each slot replaced by the next of `slots`.
pub(crate) fn fill(template: &str, mut slots: impl Iterator<Item = String>) -> String {
    let word = |word: &str| is_slot(word).then(|| slots.next()).flatten().unwrap_or_else(|| word.to_owned());
    template.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn is_slot(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

impl Arg {
    pub(crate) fn spell(&self, shape: Shape, cast: &Cast) -> String {
        match (self, shape) {
            (Self::One(index), Shape::One(kind)) => kind.spell(*index, cast),
            (Self::Several(counts), Shape::Several { kind, .. }) if !counts.is_empty() => {
                counts.iter().map(|index| kind.spell(index, cast)).collect::<Vec<_>>().join(" ")
            }
            (Self::Text(text), _) => text.to_string(),
            _ => "nothing".to_owned(),
        }
    }
}

/// A move of any game: a verb with its slots filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub verb: &'static Verb,
    pub args: Vec<Arg>,
}

impl Phrase {
    pub fn write(&self, cast: &Cast) -> String {
        self.fill(self.verb.usage, cast)
    }

    /// Its amount, if its verb's moves add up. Otherwise 0.
    pub(crate) fn total(&self) -> u32 {
        match self.verb.total_slot().map(|slot| &self.args[slot]) {
            Some(&Arg::One(amount)) => amount.unsigned_abs(),
            _ => 0,
        }
    }

    /// For people to read.
    pub fn words(&self, cast: &Cast) -> String {
        self.fill(self.verb.reads, cast)
    }

    fn fill(&self, template: &str, cast: &Cast) -> String {
        fill(template, self.args.iter().zip(self.verb.slots).map(|(arg, &shape)| arg.spell(shape, cast)))
    }
}

/// A game's moves or facts. Implement it with `#[notation]`.
pub trait Notation: Clone + Debug + PartialEq + Send + 'static {
    const VERBS: &'static [Verb];

    /// Builds the move with this verb, asking `source` for each slot in turn.
    fn build(verb: usize, source: &mut impl Source) -> Option<Self>;
    /// The move's place in [`Self::VERBS`].
    fn verb(&self) -> usize;
    fn args(&self) -> Vec<Arg>;

    fn phrase(&self) -> Phrase {
        Phrase { verb: &Self::VERBS[self.verb()], args: self.args() }
    }

    /// `None` if the verb is not one of these, or a slot is out of its type's range.
    fn from_phrase(phrase: &Phrase) -> Option<Self> {
        Self::build(Self::VERBS.iter().position(|verb| verb == phrase.verb)?, &mut phrase.args.iter())
    }
}

/// The facts of a game in which there is nothing to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum NoFacts {}

impl Notation for NoFacts {
    const VERBS: &'static [Verb] = &[];

    fn build(_: usize, _: &mut impl Source) -> Option<Self> {
        None
    }

    fn verb(&self) -> usize {
        match *self {}
    }

    fn args(&self) -> Vec<Arg> {
        match *self {}
    }
}
