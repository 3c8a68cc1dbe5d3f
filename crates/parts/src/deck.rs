use garnet_core::Chance;

/// Cards that are dealt through and then shuffled afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck<T> {
    cards: Vec<T>,
    dealt: usize,
}

impl<T: Copy + Ord> Deck<T> {
    /// A shuffled deck of `cards`, or the `stacked` order if the set-up fixed one.
    pub fn new(cards: impl IntoIterator<Item = T>, stacked: &[T], chance: &mut Chance) -> Self {
        if !stacked.is_empty() {
            return Self { cards: stacked.to_vec(), dealt: 0 };
        }
        let mut deck = Self { cards: cards.into_iter().collect(), dealt: 0 };
        deck.reshuffle(chance);
        deck
    }

    /// Checks that `stacked` is the whole of `cards` in some order.
    pub fn is_whole(stacked: &[T], cards: impl IntoIterator<Item = T>) -> bool {
        let mut stacked = stacked.to_vec();
        let mut cards = Vec::from_iter(cards);
        stacked.sort_unstable();
        cards.sort_unstable();
        stacked == cards
    }

    pub fn left(&self) -> usize {
        self.cards.len() - self.dealt
    }

    /// The cards dealt since the last shuffle, oldest first.
    pub fn dealt(&self) -> &[T] {
        &self.cards[..self.dealt]
    }

    /// The cards still to come, next first.
    pub fn undealt(&self) -> &[T] {
        &self.cards[self.dealt..]
    }

    /// # Panics
    /// If no card is left.
    #[inline]
    pub fn deal(&mut self) -> T {
        self.dealt += 1;
        self.cards[self.dealt - 1]
    }

    pub fn reshuffle(&mut self, chance: &mut Chance) {
        chance.shuffle(&mut self.cards);
        self.dealt = 0;
    }

    /// Shuffles the cards that are left together with the dealt ones at the `unseen` positions.
    pub fn redeal(&mut self, unseen: impl Iterator<Item = usize>, chance: &mut Chance) {
        let places: Vec<usize> = unseen.chain(self.dealt..self.cards.len()).collect();
        let mut pool: Vec<T> = places.iter().map(|&place| self.cards[place]).collect();
        // Sorting first keeps the true order, which is secret, from affecting the result.
        pool.sort_unstable();
        chance.shuffle(&mut pool);
        for (place, card) in places.into_iter().zip(pool) {
            self.cards[place] = card;
        }
    }
}
