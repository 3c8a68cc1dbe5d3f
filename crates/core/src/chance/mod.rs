//! Seeds and sampling. Stored matches replay through these algorithms, so test vectors pin them.

mod collections;

use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::values::{Atom, Set};

/// The 256 secret bits that decide every draw in a match.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// Reads 64 hex digits as they are. Any other text, such as `7`, is hashed.
    pub fn from_text(text: &str) -> Self {
        let mut bytes = [0; 32];
        match hex::decode_to_slice(text, &mut bytes) {
            Ok(()) => Self(bytes),
            Err(_) => Self(Sha256::digest(text).into()),
        }
    }

    /// A seed for one purpose. It does not give this one away.
    pub fn derive(&self, purpose: &str) -> Self {
        Self(Sha256::new_with_prefix(self.0).chain_update(purpose).finalize().into())
    }

    /// What is shown before play: the SHA-256 of the seed's hex digits.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.to_string()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        Self::from_text(&text)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// A stream of draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    /// A new stream, seeded from this one.
    pub fn split(&mut self) -> Self {
        let mut seed = [0; 32];
        self.0.fill_bytes(&mut seed);
        Self::new(Seed(seed))
    }

    /// A number from 0 up to but not including `bound`, each as likely. A bound of 0 or 1 draws nothing.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        // Lemire's method: multiply, and reject the few products that would bias the high half.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// True this many times in a hundred.
    #[inline]
    pub fn percent(&mut self, times: u32) -> bool {
        self.below(100) < times
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    #[inline(always)]
    pub fn among<T: Atom>(&mut self, set: Set<T>) -> Option<T> {
        set.only().or_else(|| T::from_index(T::LOW + set.bits().draw(self)? as i32))
    }

    /// Up to `count` of a set's values, each as likely.
    pub fn some<T: Atom>(&mut self, set: Set<T>, count: usize) -> Set<T> {
        self.shuffled(set.iter()).into_iter().take(count).collect()
    }

    /// One of `items`, as likely as its weight. `None` if nothing has any.
    pub fn weighted<T>(
        &mut self,
        items: impl Iterator<Item = T> + Clone,
        weight: impl Fn(&T) -> u32,
    ) -> Option<T> {
        let mut mark = self.below(items.clone().map(|item| weight(&item)).sum());
        for item in items {
            match mark.checked_sub(weight(&item)) {
                Some(rest) => mark = rest,
                None => return Some(item),
            }
        }
        None
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.deal(items, items.len());
    }

    /// Shuffles only as far as is needed to draw `count` items, and gives those.
    #[inline]
    pub fn deal<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let left = items.len().saturating_sub(count);
        for last in (left..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
        &items[left..]
    }
}

impl garnet_solver::RandomSource for Chance {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        self.below(bound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first words of the published ChaCha8 key stream for an all-zero key and nonce:
    /// `3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1`, read as little-endian.
    const WORDS: [u64; 4] = [0x2fef_003e, 0xd640_5f89, 0xe8b8_5b7f, 0xa1a5_091f];

    #[test]
    fn draws_scale_the_published_chacha8_stream() {
        let mut chance = Chance::new(Seed::default());
        for word in WORDS {
            assert_eq!(u64::from(chance.below(1000)), (word * 1000) >> 32);
        }
    }

    #[test]
    fn a_shuffle_swaps_from_the_back() {
        // The words are 0.187, 0.837, 0.909 and 0.631 of the range: swap 4-0, 3-3, 2-2 and 1-1.
        let mut items = ['a', 'b', 'c', 'd', 'e'];
        Chance::new(Seed::default()).shuffle(&mut items);
        assert_eq!(items, ['e', 'b', 'c', 'd', 'a']);
    }

    #[test]
    fn short_seeds_are_hashed_and_full_ones_kept() {
        let abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(Seed::from_text("abc").to_string(), abc);
        assert_eq!(Seed::from_text(abc).to_string(), abc);
    }

    #[test]
    fn the_commitment_is_what_sha256sum_prints_for_the_digits() {
        let sixty_four_zeros = "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55";
        assert_eq!(Seed::default().commitment(), sixty_four_zeros);
    }
}
