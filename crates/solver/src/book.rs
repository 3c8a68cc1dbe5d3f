//! A stored strategy.

use serde::{Deserialize, Serialize};

/// Probabilities are kept in parts of this many. Finer ones would not compress, and play no better.
const PARTS: f64 = 40.0;

/// The weights of the actions at each information set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// In order.
    keys: Vec<u64>,
    /// Where each key's weights end.
    ends: Vec<u32>,
    weights: Vec<u8>,
}

/// Differences are small and repeat, so they compress.
#[derive(Serialize, Deserialize)]
struct Packed {
    key_steps: Vec<u64>,
    sizes: Vec<u32>,
    weights: Vec<u8>,
}

fn steps<T: Copy + Default + std::ops::Sub<Output = T>>(rising: &[T]) -> Vec<T> {
    rising.iter().scan(T::default(), |last, &next| Some(next - std::mem::replace(last, next))).collect()
}

fn sums<T: Copy + Default + std::ops::AddAssign>(steps: Vec<T>) -> Vec<T> {
    let add = |sum: &mut T, step| {
        *sum += step;
        Some(*sum)
    };
    steps.into_iter().scan(T::default(), add).collect()
}

impl Book {
    pub(crate) fn new<'a>(policies: impl Iterator<Item = (u64, &'a [f64])>) -> Self {
        let (mut policies, mut book) = (Vec::from_iter(policies), Self::default());
        policies.sort_unstable_by_key(|&(key, _)| key);
        for (key, policy) in policies {
            book.weights.extend(policy.iter().map(|chance| (chance * PARTS).round() as u8));
            book.keys.push(key);
            book.ends.push(book.weights.len() as u32);
        }
        book
    }

    /// Each action's probability, if the book has the information set.
    pub fn policy(&self, knows: u64) -> Option<impl Iterator<Item = f64>> {
        let at = self.keys.binary_search(&knows).ok()?;
        let start = at.checked_sub(1).map_or(Some(&0), |before| self.ends.get(before))?;
        let weights = self.weights.get(*start as usize..*self.ends.get(at)? as usize)?;
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        Some(weights.iter().map(move |&weight| f64::from(weight) / total))
    }

    /// Raises each set's probabilities to a power, which depends on its key.
    pub fn sharpened(&self, power: impl Fn(u64) -> f64) -> Self {
        let sharpen = |&key: &u64| {
            let mut policy = Vec::from_iter(self.policy(key).into_iter().flatten());
            policy.iter_mut().for_each(|chance| *chance = chance.powf(power(key)));
            crate::normalise(&mut policy);
            policy
        };
        let policies = Vec::from_iter(self.keys.iter().map(sharpen));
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
        let packed =
            Packed { key_steps: steps(&self.keys), sizes: steps(&self.ends), weights: self.weights.clone() };
        miniz_oxide::deflate::compress_to_vec(&postcard::to_allocvec(&packed).expect("it is only numbers"), 9)
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let packed: Packed =
            postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec(bytes).ok()?).ok()?;
        Some(Self { keys: sums(packed.key_steps), ends: sums(packed.sizes), weights: packed.weights })
    }
}
