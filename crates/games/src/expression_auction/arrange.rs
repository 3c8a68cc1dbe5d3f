//! The arrangement of a player's tiles that comes closest to ten.
//!
//! An expression is a sum of terms, each a product over a product. Trying those, and not every order of the
//! tiles, keeps the largest possible hand to a few million cases.

use std::cmp::Reverse;

use garnet_core::prelude::*;
use garnet_parts::{ExpressionToken, ExpressionValue, evaluate};

pub(super) const TARGET: i64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Arrangement {
    pub(super) tiles: Vec<ExpressionToken>,
    pub(super) value: ExpressionValue,
}

impl Arrangement {
    pub(super) fn is_exact(&self) -> bool {
        self.value == TARGET.into()
    }

    /// More is better: the closer, and then the larger.
    pub(super) fn merit(&self) -> (Reverse<ExpressionValue>, ExpressionValue) {
        (Reverse((self.value - TARGET).max(-(self.value - TARGET))), self.value)
    }
}

/// How many more tiles would make an expression.
pub(super) fn lacks(tiles: Bag<ExpressionToken>) -> usize {
    let signs = tiles.iter().filter(|tile| tile.is_sign()).count();
    2 * signs.max((tiles.len() - signs).saturating_sub(1)).max(1) + 1 - tiles.len()
}

/// `None` unless there is at least one sign, and exactly one more number than signs.
pub(super) fn closest(tiles: Bag<ExpressionToken>) -> Option<Arrangement> {
    let numbers: Vec<i64> = tiles.iter().filter_map(ExpressionToken::number).map(i64::from).collect();
    if numbers.len() < 2 || tiles.len() != 2 * numbers.len() - 1 {
        return None;
    }
    let [plus, minus, times, over] =
        [ExpressionToken::PLUS, ExpressionToken::MINUS, ExpressionToken::TIMES, ExpressionToken::OVER]
            .map(|sign| tiles.count(sign));
    let terms = usize::from(plus + minus + 1);
    let mut search = ArrangementSearch {
        roles: vec![(0, false); numbers.len()],
        numbers,
        terms: vec![(1, 1); terms],
        negations: (0..1u32 << terms).filter(|mask| mask.count_ones() == u32::from(minus)).collect(),
        best: None,
    };
    search.place_factors(0, 0, times, over);
    let tiles = search.best.as_ref().map(|best| search.lay_out(best))?;
    Some(Arrangement { value: evaluate(&tiles)?, tiles })
}

/// A number's term, and whether it divides.
type TermRole = (usize, bool);

struct Best {
    /// The value less the target, as a fraction.
    miss: (i64, i64),
    roles: Vec<TermRole>,
    negated: u32,
}

struct ArrangementSearch {
    numbers: Vec<i64>,
    roles: Vec<TermRole>,
    /// Each term's numerator and denominator so far.
    terms: Vec<(i64, i64)>,
    /// Each way to choose the terms that are subtracted.
    negations: Vec<u32>,
    best: Option<Best>,
}

impl ArrangementSearch {
    /// Each number from `at` begins a term, multiplies one that has begun, or is set aside to divide.
    fn place_factors(&mut self, at: usize, begun: usize, times: u8, over: u8) {
        let Some(&number) = self.numbers.get(at) else { return self.place_divisors(0) };
        if over > 0 {
            self.roles[at] = (0, true);
            self.place_factors(at + 1, begun, times, over - 1);
        }
        for term in (if times > 0 { 0 } else { begun })..self.terms.len().min(begun + 1) {
            self.roles[at] = (term, false);
            self.terms[term].0 *= number;
            self.place_factors(at + 1, begun.max(term + 1), times - u8::from(term < begun), over);
            self.terms[term].0 /= number;
        }
    }

    fn place_divisors(&mut self, from: usize) {
        let Some(at) = (from..self.numbers.len()).find(|&at| self.roles[at].1) else { return self.weigh() };
        for term in 0..self.terms.len() {
            self.roles[at].0 = term;
            self.terms[term].1 *= self.numbers[at];
            self.place_divisors(at + 1);
            self.terms[term].1 /= self.numbers[at];
        }
    }

    fn weigh(&mut self) {
        let below: i64 = self.terms.iter().map(|term| term.1).product();
        for &negated in &self.negations {
            let signed = |(at, &(above, under)): (usize, &(i64, i64))| {
                above * (below / under) * if negated >> at & 1 == 1 { -1 } else { 1 }
            };
            let miss = self.terms.iter().enumerate().map(signed).sum::<i64>() - TARGET * below;
            let is_better = |best: &Best| {
                let (ours, theirs) = (miss * best.miss.1, best.miss.0 * below);
                (ours.abs(), -ours) < (theirs.abs(), -theirs)
            };
            if self.best.as_ref().is_none_or(is_better) {
                self.best = Some(Best { miss: (miss, below), roles: self.roles.clone(), negated });
            }
        }
    }

    fn lay_out(&self, best: &Best) -> Vec<ExpressionToken> {
        let is_negated = |term: usize| best.negated >> term & 1 == 1;
        let mut order: Vec<(TermRole, i64)> =
            best.roles.iter().copied().zip(self.numbers.iter().copied()).collect();
        order.sort_short_by_key(|&(role, _)| (is_negated(role.0), role));
        let mut tiles = vec![];
        for (at, &((term, divides), number)) in order.iter().enumerate() {
            tiles.extend(order[..at].last().map(|&((last, _), _)| match () {
                () if divides => ExpressionToken::OVER,
                () if last == term => ExpressionToken::TIMES,
                () if is_negated(term) => ExpressionToken::MINUS,
                () => ExpressionToken::PLUS,
            }));
            tiles.push(ExpressionToken::of(number as u8));
        }
        tiles
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Seed;

    use super::*;

    /// Tries every order of the tiles.
    fn by_brute_force(
        left: Bag<ExpressionToken>,
        laid: &mut Vec<ExpressionToken>,
    ) -> Option<(Reverse<ExpressionValue>, ExpressionValue)> {
        if left.is_empty() {
            return Some(Arrangement { value: evaluate(laid)?, tiles: vec![] }.merit());
        }
        let next = left.kinds().filter(|token| token.is_sign() == (laid.len() % 2 == 1));
        let merits = next.iter().map(|token| {
            laid.push(token);
            let merit = by_brute_force(left - Bag::one(token), laid);
            laid.pop();
            merit
        });
        merits.max().flatten()
    }

    #[test]
    fn the_search_agrees_with_trying_every_order() {
        for seed in 0..300 {
            let mut chance = Chance::new(Seed::from_text(&seed.to_string()));
            let numbers = chance.between(2, 5);
            let draw = |at| {
                ExpressionToken::from_index(if at < numbers {
                    chance.between(1, 10)
                } else {
                    chance.between(11, 14)
                } as i32)
            };
            let tiles: Bag<ExpressionToken> = (0..2 * numbers - 1).filter_map(draw).collect();
            let found = closest(tiles).unwrap();
            assert_eq!(found.tiles.iter().copied().collect::<Bag<_>>(), tiles, "seed {seed}");
            assert_eq!(Some(found.merit()), by_brute_force(tiles, &mut vec![]), "seed {seed}: {tiles:?}");
        }
    }
}
