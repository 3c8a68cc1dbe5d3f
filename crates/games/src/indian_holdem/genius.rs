//! Solves each hand with the shared cards, those that are left, the stacks, any carried pot and the penalties.

use garnet_bots::Model;
use garnet_bots::prelude::*;
use garnet_parts::{BetSolver, PossibleDeal, solve_bet};
use garnet_solver::GameTree;
use garnet_solver::merged::Gain;

use super::hand::pack;
use super::{HandRules, IndianHoldem, Move, Options, bot};
use crate::forehead_poker::Card;
use crate::forehead_poker::genius::{pairs, ways};

fn information_set(seen: Card, [left, right]: [Card; 2]) -> u16 {
    u16::from(left.0) << 8 | u16::from(right.0) << 4 | u16::from(seen.0)
}

/// `unseen` is as it was before the shared cards were dealt.
fn deals(rules: HandRules, unseen: Bag<Card>, shared: [Card; 2]) -> impl Iterator<Item = PossibleDeal> {
    pairs().map(move |dealt| {
        let cards = Pair::new(dealt[0], dealt[1]);
        let best = Pair::from_fn(|seat| rules.strength(cards[seat], shared)).leader();
        PossibleDeal {
            weight: ways(unseen, shared) * ways(unseen - shared.into_iter().collect(), dealt),
            sees: Pair::from_fn(|seat| information_set(cards[seat.rival()], shared)),
            wins: Pair::from_fn(|seat| f64::from(best == Some(seat))),
            penalties: Pair::from_fn(|seat| rules.cost_of_folding(cards[seat], shared)),
        }
    })
}

pub(super) fn think(bot: &GeniusSeat<IndianHoldem>, chance: &mut Chance) -> RatedChoice<Move> {
    let view = bot.view;
    let Some(seen) = view.cards[bot.seat.rival()].filter(|_| view.replacer.is_none()) else {
        return bot::choose(bot, chance).into();
    };
    let deals = deals(view.rules, pack().collect::<Bag<_>>() - view.shown, view.shared);
    let sees = information_set(seen, view.shared);
    solve_bet(bot, &view.betting, deals, sees, |end| end.share(Seat::FIRST), chance)
}

impl Options {
    fn first_hand(&self, boards: impl Iterator<Item = [Card; 2]>) -> BetSolver {
        let (betting, worth) = self.buy_in.first_hand();
        BetSolver::new(
            betting,
            boards.flat_map(|shared| deals(self.rules(), pack().collect(), shared)),
            worth,
        )
    }
}

/// The first hand, in chips.
impl Model for Options {
    fn tree(&self) -> Result<Box<dyn GameTree>, String> {
        Ok(self.first_hand(pairs()).game_tree())
    }

    fn exploit(&self) -> Result<Gain, String> {
        self.buy_in.admit_exploiter()?;
        let gain = |shared: [Card; 2]| {
            let orders = if shared[0] == shared[1] { 1.0 } else { 2.0 };
            orders * ways(pack().collect(), shared) * self.first_hand([shared].into_iter()).exploitability()
        };
        let all: f64 = pairs().map(|shared| ways(pack().collect(), shared)).sum();
        Ok(Gain {
            mean: pairs().filter(|[left, right]| left <= right).map(gain).sum::<f64>() / all,
            error: 0.0,
        })
    }
}
