use std::fmt::Debug;

/// How a single value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomKind {
    Number,
    Seat,
    Word(&'static [&'static str]),
    /// Words, and for each its other spellings with spaces between them.
    Aliased(&'static [&'static str], &'static [&'static str]),
    /// A [`Code`](super::Code) in this base.
    Code(u32),
}

/// A small value with a place in a range: a number, a seat, or a `#[piece]`.
pub trait Atom: Copy + Debug + PartialEq {
    const KIND: AtomKind;
    const LOW: i32;
    const HIGH: i32;

    fn index(self) -> i32;
    /// Every index from `LOW` to `HIGH` has a value.
    fn from_index(index: i32) -> Option<Self>;

    /// Every value, from the lowest.
    fn every() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::LOW..=Self::HIGH).filter_map(Self::from_index)
    }
}

macro_rules! numbers_are_atoms {
    ($($number:ty: $low:expr, $high:expr;)*) => {$(
        impl Atom for $number {
            const KIND: AtomKind = AtomKind::Number;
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
