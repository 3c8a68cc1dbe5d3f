//! How a casual bot bets on a hand that it cannot see.

use std::cmp::Ordering;

use super::{Bet, Betting};
use garnet_core::Chance;

/// The chances that a hand wins or loses, and what folding it costs on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandOdds {
    pub win: f32,
    pub lose: f32,
    penalty: f32,
}

impl HandOdds {
    /// From each hand that it might be: how likely it is, how it compares with the rival's, and its penalty.
    pub fn over(hands: impl Iterator<Item = (f32, Ordering, u32)>) -> Self {
        let (mut sum, mut total) = (Self::default(), 0.0);
        for (likelihood, edge, penalty) in hands {
            total += likelihood;
            sum.win += if edge.is_gt() { likelihood } else { 0.0 };
            sum.lose += if edge.is_lt() { likelihood } else { 0.0 };
            sum.penalty += likelihood * penalty as f32;
        }
        Self { win: sum.win / total, lose: sum.lose / total, penalty: sum.penalty / total }
    }

    /// Raises a strong hand and sometimes a weak one, and calls when that loses less than folding.
    pub fn bet(self, betting: &Betting, chance: &mut Chance) -> Bet {
        let (pot, owed, most) = (betting.pot(), betting.owed(), betting.most_raise());
        let is_strong = self.win - self.lose > if owed > 0 { 0.6 } else { 0.3 };
        let bluffs = owed == 0 && chance.percent(18);
        if most > 0 && (is_strong || bluffs) {
            let appetite = if self.lose == 0.0 { 3 } else { 1 } * pot;
            Bet::Raise { by: chance.between(1, appetite + 1).min(most) }
        } else if owed == 0 {
            Bet::Check
        } else if self.win * pot as f32 - self.lose * owed as f32 > -self.penalty {
            Bet::Call
        } else {
            Bet::Fold
        }
    }
}
