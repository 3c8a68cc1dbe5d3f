//! A stored strategy.

use serde::{Deserialize, Serialize};

/// Probabilities are kept in parts of this many. Finer ones would not compress, and play no better.
const PARTS: f64 = 40.0;

/// The weights of the actions at each information set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// The information sets' keys, in rising order.
    keys: Vec<u64>,
    /// Where each key's weights end.
    ends: Vec<u32>,
    weights: Vec<u8>,
}

/// Why some bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The stored strategy is damaged: {0}.")]
pub struct DamagedBook(&'static str);

/// A book with its keys and ends as differences, which are small and repeat, and so compress.
#[derive(Serialize, Deserialize)]
struct PackedBook {
    key_steps: Vec<u64>,
    /// How many actions each information set has.
    sizes: Vec<u32>,
    weights: Vec<u8>,
}

fn differences<T: Copy + Default + std::ops::Sub<Output = T>>(rising: &[T]) -> Vec<T> {
    let previous = std::iter::once(T::default()).chain(rising.iter().copied());
    rising.iter().zip(previous).map(|(&number, previous)| number - previous).collect()
}

impl Book {
    pub(crate) fn new<'a>(policies: impl Iterator<Item = (u64, &'a [f64])>) -> Self {
        let mut policies = Vec::from_iter(policies);
        policies.sort_unstable_by_key(|&(key, _)| key);
        let mut book = Self::default();
        for (key, policy) in policies {
            book.weights.extend(policy.iter().map(|chance| (chance * PARTS).round() as u8));
            book.keys.push(key);
            book.ends.push(book.weights.len() as u32);
        }
        book
    }

    /// Each action's probability, if the book has the information set.
    pub fn policy(&self, knows: u64) -> Option<impl Iterator<Item = f64>> {
        let place = self.keys.binary_search(&knows).ok()?;
        Some(self.policy_at(place))
    }

    fn policy_at(&self, place: usize) -> impl Iterator<Item = f64> {
        let start = if place == 0 { 0 } else { self.ends[place - 1] };
        let weights = &self.weights[start as usize..self.ends[place] as usize];
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        weights.iter().map(move |&weight| f64::from(weight) / total)
    }

    /// Raises each set's probabilities to a power, which depends on its key.
    pub fn sharpened(&self, power: impl Fn(u64) -> f64) -> Self {
        let mut policies = vec![];
        for (place, &key) in self.keys.iter().enumerate() {
            let mut policy = Vec::from_iter(self.policy_at(place).map(|chance| chance.powf(power(key))));
            crate::normalise(&mut policy);
            policies.push(policy);
        }
        Self::new(self.keys.iter().copied().zip(policies.iter().map(Vec::as_slice)))
    }

    /// Adds the sets of a book whose keys are all higher.
    pub fn append(&mut self, other: Self) {
        assert!(self.keys.last() < other.keys.first(), "the keys must stay in order");
        self.keys.extend(other.keys);
        self.ends.extend(other.ends.iter().map(|end| end + self.weights.len() as u32));
        self.weights.extend(other.weights);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let packed = PackedBook {
            key_steps: differences(&self.keys),
            sizes: differences(&self.ends),
            weights: self.weights.clone(),
        };
        packed.to_bytes()
    }

    /// Reads what [`Self::to_bytes`] wrote, and checks that every information set in it can be played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DamagedBook> {
        let PackedBook { key_steps, sizes, weights } = PackedBook::from_bytes(bytes)?;
        if key_steps.is_empty() {
            return Err(DamagedBook("it has no information sets"));
        }
        let actions: u64 = sizes.iter().copied().map(u64::from).sum();
        if sizes.len() != key_steps.len() || actions != weights.len() as u64 {
            return Err(DamagedBook("its keys, sizes and weights do not match"));
        }
        let mut keys = Vec::with_capacity(key_steps.len());
        let mut ends = Vec::with_capacity(sizes.len());
        let mut key: u64 = 0;
        let mut end = 0;
        for (step, size) in key_steps.into_iter().zip(sizes) {
            key = key.wrapping_add(step);
            if keys.last().is_some_and(|&previous| previous >= key) {
                return Err(DamagedBook("its keys are out of order"));
            }
            if weights[end as usize..][..size as usize].iter().all(|&weight| weight == 0) {
                return Err(DamagedBook("an information set has no action to play"));
            }
            end += size;
            keys.push(key);
            ends.push(end);
        }
        Ok(Self { keys, ends, weights })
    }
}

impl PackedBook {
    fn to_bytes(&self) -> Vec<u8> {
        let plain = postcard::to_allocvec(self).expect("lists of numbers can be serialised");
        miniz_oxide::deflate::compress_to_vec(&plain, 9)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DamagedBook> {
        let plain = miniz_oxide::inflate::decompress_to_vec(bytes)
            .map_err(|_| DamagedBook("it cannot be decompressed"))?;
        postcard::from_bytes(&plain).map_err(|_| DamagedBook("it is not three lists of numbers"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(key_steps: &[u64], sizes: &[u32], weights: &[u8]) -> Vec<u8> {
        PackedBook { key_steps: key_steps.to_vec(), sizes: sizes.to_vec(), weights: weights.to_vec() }
            .to_bytes()
    }

    #[test]
    fn a_damaged_book_is_refused_with_its_cause() {
        let whole = stored(&[0, 5], &[2, 1], &[10, 30, 40]);
        let book = Book::from_bytes(&whole).unwrap();
        assert_eq!(Vec::from_iter(book.policy(0).unwrap()), [0.25, 0.75]);
        for (bytes, cause) in [
            (whole[..whole.len() / 2].to_vec(), "cannot be decompressed"),
            (miniz_oxide::deflate::compress_to_vec(&[9], 1), "not three lists"),
            (stored(&[], &[], &[]), "no information sets"),
            (stored(&[0, 5], &[3], &[10, 30, 40]), "do not match"),
            (stored(&[0, 5], &[2, 2], &[10, 30, 40]), "do not match"),
            (stored(&[5, 0], &[2, 1], &[10, 30, 40]), "out of order"),
            (stored(&[5, u64::MAX], &[2, 1], &[10, 30, 40]), "out of order"),
            (stored(&[0, 5], &[2, 1], &[10, 30, 0]), "no action to play"),
        ] {
            let error = Book::from_bytes(&bytes).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
