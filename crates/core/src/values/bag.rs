use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, Sub};

use serde::{Serialize, Serializer};

use super::{Atom, Set};

/// How many there are of each index from 0 to 31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u8; 32]);

impl Counts {
    /// Adds one, unless the index is out of range or its count is full.
    #[inline]
    pub fn put(&mut self, index: i32) -> Option<()> {
        let count = self.0.get_mut(usize::try_from(index).ok()?)?;
        *count = count.checked_add(1)?;
        Some(())
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(&mine, theirs)| mine >= theirs)
    }

    /// Each index as often as it is counted.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = i32> + Clone {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            self.0[index] -= 1;
            Some(index as i32)
        })
    }

    #[inline]
    fn merge(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

/// Several values in no order, with repeats: a hand of cards. `T` lies within 0 to 31.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bag<T>(pub(crate) Counts, PhantomData<T>);

impl<T: Atom> Bag<T> {
    pub const EMPTY: Self = {
        assert!(T::LOW >= 0 && T::HIGH < 32, "a bag holds values from 0 to 31");
        Self(Counts([0; 32]), PhantomData)
    };

    pub fn one(value: T) -> Self {
        std::iter::once(value).collect()
    }

    /// Every value of `T`, `copies` times over.
    pub fn each(copies: usize) -> Self {
        T::every().flat_map(|value| std::iter::repeat_n(value, copies)).collect()
    }

    pub fn count(&self, value: T) -> u8 {
        self.0.0[value.index() as usize]
    }

    pub fn len(&self) -> usize {
        self.0.size()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether all of `other` could be taken from this bag.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.covers(&other.0)
    }

    /// The values of which there is at least one.
    pub fn kinds(&self) -> Set<T> {
        Set::all().filter(|value| self.count(value) > 0)
    }

    /// The values from the lowest, with repeats.
    pub fn iter(&self) -> impl Iterator<Item = T> + Clone + use<T> {
        self.0.iter().filter_map(T::from_index)
    }
}

impl<T: Atom> Default for Bag<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> Add for Bag<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.merge(other.0, u8::saturating_add), PhantomData)
    }
}

impl<T> Sub for Bag<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.merge(other.0, u8::saturating_sub), PhantomData)
    }
}

impl<T: Atom> FromIterator<T> for Bag<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut bag = Self::EMPTY;
        for value in values {
            bag.0.put(value.index());
        }
        bag
    }
}

impl<T: Atom> fmt::Debug for Bag<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Atom + Serialize> Serialize for Bag<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
