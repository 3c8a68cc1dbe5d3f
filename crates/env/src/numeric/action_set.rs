//! A set of actions, as bits. Filling and reading it takes no branch for each action, which a list would mispredict.

use super::action_space::ActionId;

const WORDS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet {
    /// The last word is spare, so that [`Self::insert_bits`] can always write to two.
    words: [u64; WORDS],
    /// How many of the words may have any bit set.
    used: usize,
}

impl ActionSet {
    /// The most actions that a game can have.
    pub(super) const LIMIT: usize = 64 * (WORDS - 1);
    /// The set whose one action is to wait, which is action 0.
    pub(super) const ONLY_WAIT: Self = Self { words: [1, 0, 0, 0, 0, 0, 0, 0], used: 1 };

    #[inline]
    pub(super) fn insert(&mut self, action: ActionId) {
        self.insert_bits(action, 1);
    }

    /// Adds the action `start + n` for each bit `n` that is set.
    #[inline]
    pub(super) fn insert_bits(&mut self, start: ActionId, bits: u64) {
        let word = start / 64;
        let shifted = u128::from(bits) << (start % 64);
        self.words[word] |= shifted as u64;
        self.words[word + 1] |= (shifted >> 64) as u64;
        self.used = self.used.max(word + 1 + usize::from(shifted >> 64 != 0));
    }

    #[inline]
    pub fn contains(&self, action: ActionId) -> bool {
        self.words.get(action / 64).is_some_and(|word| word >> (action % 64) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words[..self.used].iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.words[..self.used].iter().map(|word| word.count_ones()).sum()
    }

    /// The action in a set that has exactly one.
    #[inline]
    pub(super) fn only(&self) -> Option<ActionId> {
        let mut actions = self.iter();
        let first = actions.next()?;
        if actions.next().is_none() { Some(first) } else { None }
    }

    /// The actions, from the lowest up.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = ActionId> {
        let mut at = 0;
        let mut word = self.words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.words[..self.used].get(at)?;
            }
            let action = 64 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(action)
        })
    }

    /// Writes 1 for each action that it has, and 0 for the rest.
    #[inline]
    pub fn mask(&self, mask: &mut [i8]) {
        for (flags, word) in mask.chunks_mut(64).zip(self.words) {
            for (place, flag) in flags.iter_mut().enumerate() {
                *flag = (word >> place & 1) as i8;
            }
        }
    }
}

impl Extend<ActionId> for ActionSet {
    fn extend<I: IntoIterator<Item = ActionId>>(&mut self, actions: I) {
        actions.into_iter().for_each(|action| self.insert(action));
    }
}
