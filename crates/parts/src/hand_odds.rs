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
    /// Averages over the hands that the bot might hold. Each comes as its likelihood, how it compares with the rival's
    /// hand, and the penalty for folding it.
    pub fn over(hands: impl Iterator<Item = (f32, Ordering, u32)>) -> Self {
        let mut sum = Self::default();
        let mut total = 0.0;
        for (likelihood, comparison, penalty) in hands {
            total += likelihood;
            match comparison {
                Ordering::Greater => sum.win += likelihood,
                Ordering::Less => sum.lose += likelihood,
                Ordering::Equal => {}
            }
            sum.penalty += likelihood * penalty as f32;
        }
        Self { win: sum.win / total, lose: sum.lose / total, penalty: sum.penalty / total }
    }

    /// Raises a strong hand and sometimes a weak one, and calls when that loses less than folding.
    pub fn bet(self, betting: &Betting, chance: &mut Chance) -> Bet {
        let pot = betting.pot();
        let owed = betting.owed();
        let most = betting.most_raise();
        let lead_needed = if owed > 0 { 0.6 } else { 0.3 };
        let is_strong = self.win - self.lose > lead_needed;
        let bluffs = owed == 0 && chance.percent(18);
        if most > 0 && (is_strong || bluffs) {
            let largest = if self.lose == 0.0 { 3 * pot } else { pot };
            Bet::Raise { by: chance.between(1, largest + 1).min(most) }
        } else if owed == 0 {
            Bet::Check
        } else if self.win * pot as f32 - self.lose * owed as f32 > -self.penalty {
            Bet::Call
        } else {
            Bet::Fold
        }
    }
}
