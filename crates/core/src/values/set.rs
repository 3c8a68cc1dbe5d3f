use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Atom;

/// A set of small values, held in one machine word or two. `T` has at most 128 values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T>(pub(super) Bits, PhantomData<T>);

/// 128 flags. Two halves, because nearly every set fits the first and `u128` arithmetic is slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits(u64, u64);

impl Bits {
    /// The first 64 flags, and the rest.
    #[inline]
    pub fn halves(self) -> [u64; 2] {
        [self.0, self.1]
    }

    #[inline]
    pub(crate) fn has(self, place: u32) -> bool {
        place < 128 && (if place < 64 { self.0 } else { self.1 }) >> (place % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn size(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }
}

impl Iterator for Bits {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        if self.0 != 0 {
            let place = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            Some(place)
        } else if self.1 != 0 {
            let place = self.1.trailing_zeros();
            self.1 &= self.1 - 1;
            Some(64 + place)
        } else {
            None
        }
    }
}

impl<T> Set<T> {
    pub const EMPTY: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(Bits(bits, 0), PhantomData)
    }
}

impl<T: Atom> Set<T> {
    /// Whether the second half is ever used. Being constant, it takes that half out of small sets' code.
    const WIDE: bool = {
        assert!(T::LOW.abs_diff(T::HIGH) < 128, "a set holds a type of at most 128 values");
        T::HIGH - T::LOW >= 64
    };

    #[inline]
    pub(crate) fn bits(self) -> Bits {
        Bits(self.0.0, if Self::WIDE { self.0.1 } else { 0 })
    }

    #[inline]
    pub fn one(value: T) -> Self {
        let place = value.index().abs_diff(T::LOW);
        let flag = 1 << (place % 64);
        Self(if Self::WIDE && place >= 64 { Bits(0, flag) } else { Bits(flag, 0) }, PhantomData)
    }

    #[inline]
    pub fn all() -> Self {
        let flags = u128::MAX >> (127 - T::LOW.abs_diff(T::HIGH));
        Self(Bits(flags as u64, if Self::WIDE { (flags >> 64) as u64 } else { 0 }), PhantomData)
    }

    #[inline]
    pub fn contains(self, value: T) -> bool {
        !(self & Self::one(value)).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, value: T) {
        *self = *self | Self::one(value);
    }

    #[inline]
    pub fn remove(&mut self, value: T) {
        *self = self.without(value);
    }

    #[inline]
    pub fn without(self, value: T) -> Self {
        self - Self::one(value)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.bits().size() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.bits() == Bits(0, 0)
    }

    /// The values from the lowest.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        self.bits().map_while(|place| T::from_index(T::LOW + place as i32))
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The value, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<T> {
        let mut values = self.iter();
        let first = values.next();
        if values.next().is_none() { first } else { None }
    }

    /// The last value of each unbroken run: of 1, 2, 3 and 7, that is 3 and 7.
    #[inline]
    pub fn ends_of_runs(self) -> Self {
        let Bits(low, high) = self.bits();
        self - Self(Bits(low >> 1 | high << 63, high >> 1), PhantomData)
    }

    /// The values that share the greatest key.
    pub fn highest<K: Ord>(self, key: impl Fn(T) -> K) -> Self {
        let best = self.iter().map(&key).max();
        self.filter(|value| Some(key(value)) == best)
    }

    /// The values that share the least key.
    pub fn lowest<K: Ord>(self, key: impl Fn(T) -> K) -> Self {
        self.highest(|value| std::cmp::Reverse(key(value)))
    }

    #[inline]
    pub fn filter(self, test: impl Fn(T) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for value in self.iter() {
            if test(value) {
                kept.insert(value);
            }
        }
        kept
    }
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(Bits(self.0.0 | other.0.0, self.0.1 | other.0.1), PhantomData)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(Bits(self.0.0 & other.0.0, self.0.1 & other.0.1), PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(Bits(self.0.0 & !other.0.0, self.0.1 & !other.0.1), PhantomData)
    }
}

impl<T: Atom> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |set, value| set | Self::one(value))
    }
}

impl<T: Atom> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Atom + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Atom + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<T>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use garnet_macros::piece;

    use super::*;
    use crate::{Chance, Seed};

    #[piece(1..=100)]
    struct Wide(u8);

    #[test]
    fn a_wide_set_works_across_its_two_halves() {
        assert!(Set::<Wide>::all().iter().eq((1..=100).map(Wide)));
        let set = Set::from_iter([1, 2, 3, 7, 64, 65, 100].map(Wide));
        assert!(set.ends_of_runs().iter().eq([3, 7, 65, 100].map(Wide)));
        let mut chance = Chance::new(Seed::default());
        for _ in 0..50 {
            let nth = chance.clone().below(7) as usize;
            assert_eq!(chance.among(set), set.iter().nth(nth));
        }
    }
}
