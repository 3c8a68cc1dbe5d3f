//! Sorting the short lists that games have, such as seats or a hand of cards.

use std::cmp::Ordering;

/// A stable insertion sort. The standard library's is compiled afresh for each caller, which took a twelfth of the
/// games' build. Its time grows with the square of the length, so use the standard one for a long list.
pub trait ShortSort<T> {
    fn sort_short_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn sort_short_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.sort_short_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> ShortSort<T> for [T] {
    fn sort_short_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for next in 1..self.len() {
            let mut at = next;
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Seed};

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        let mut chance = Chance::new(Seed::from_text("sort"));
        for length in 0..30 {
            let mut short: Vec<(u32, usize)> = (0..length).map(|at| (chance.below(5), at)).collect();
            let mut standard = short.clone();
            short.sort_short_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(short, standard);
        }
    }
}
