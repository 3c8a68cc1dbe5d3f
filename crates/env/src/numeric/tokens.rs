//! A set of tokens, as bits. Filling and reading it takes no branch for each token, which a list would mispredict.

use super::alphabet::Token;

const WORDS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    words: [u64; WORDS],
    /// How many of the words may have any bit set.
    used: usize,
}

impl Tokens {
    /// The most that an alphabet can have.
    pub(super) const LIMIT: usize = 64 * (WORDS - 1);
    /// Just the first.
    pub(super) const FIRST: Self = Self { words: [1, 0, 0, 0, 0, 0, 0, 0], used: 1 };

    #[inline]
    pub(super) fn insert(&mut self, token: Token) {
        self.insert_bits(token, 1);
    }

    /// Adds the token `start + n` for each bit `n` that is set.
    #[inline]
    pub(super) fn insert_bits(&mut self, start: Token, bits: u64) {
        let (word, shifted) = (start / 64, u128::from(bits) << (start % 64));
        self.words[word] |= shifted as u64;
        self.words[word + 1] |= (shifted >> 64) as u64;
        self.used = self.used.max(word + 1 + usize::from(shifted >> 64 != 0));
    }

    #[inline]
    pub fn contains(&self, token: Token) -> bool {
        self.words.get(token / 64).is_some_and(|word| word >> (token % 64) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words[..self.used].iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.words[..self.used].iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub(super) fn only(&self) -> Option<Token> {
        let mut tokens = self.iter();
        tokens.next().filter(|_| tokens.next().is_none())
    }

    /// In order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Token> {
        let (mut at, mut word) = (0, self.words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.words[..self.used].get(at)?;
            }
            let token = 64 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(token)
        })
    }

    /// Writes 1 for each token that it has, and 0 for the rest.
    #[inline]
    pub fn mask(&self, mask: &mut [i8]) {
        for (flags, word) in mask.chunks_mut(64).zip(self.words) {
            flags.iter_mut().enumerate().for_each(|(place, flag)| *flag = (word >> place & 1) as i8);
        }
    }
}

impl Extend<Token> for Tokens {
    fn extend<I: IntoIterator<Item = Token>>(&mut self, tokens: I) {
        tokens.into_iter().for_each(|token| self.insert(token));
    }
}
