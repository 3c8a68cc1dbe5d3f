//! Solves each hand with the cards that are left, the stacks, any carried pot and the penalty.

use garnet_bots::Model;
use garnet_bots::prelude::*;
use garnet_parts::{BetSolver, PossibleDeal, solve_bet};
use garnet_solver::GameTree;
use garnet_solver::merged::Gain;

use super::{Card, IndianPoker, Move, Options, TOP_CARD, bot, pack};
use crate::forehead_poker::genius::{pairs, ways};

fn deals(unseen: Bag<Card>, bonus: Pair<u8>, penalty: u32) -> impl Iterator<Item = PossibleDeal> {
    pairs().map(move |dealt| {
        let cards = Pair::new(dealt[0], dealt[1]);
        let best = Pair::from_fn(|seat| cards[seat].0 + bonus[seat]).leader();
        PossibleDeal {
            weight: ways(unseen, dealt),
            sees: Pair::from_fn(|seat| cards[seat.rival()].0.into()),
            wins: Pair::from_fn(|seat| f64::from(best == Some(seat))),
            penalties: Pair::from_fn(|seat| if cards[seat] == TOP_CARD { penalty } else { 0 }),
        }
    })
}

pub(super) fn think(bot: &GeniusSeat<IndianPoker>, chance: &mut Chance) -> RatedChoice<Move> {
    let (seat, view, casual) = (bot.seat, bot.view, bot::choose(bot, chance));
    let is_betting = bot.competes() && bot.is_awaited() && casual != Some(Move::Boost);
    let Some(seen) = is_betting.then(|| view.cards[seat.rival()]).flatten() else { return casual.into() };
    let advised = |deal: PossibleDeal| {
        let edge = (deal.wins[seat] - deal.wins[seat.rival()]) as i32;
        PossibleDeal { weight: deal.weight * f64::from(bot::credence(view, seat, edge)), ..deal }
    };
    let deals = deals(pack().collect::<Bag<_>>() - view.shown, view.bonus, view.penalty).map(advised);
    solve_bet(bot, &view.betting, deals, seen.0.into(), |end| end.share(Seat::FIRST), chance)
}

impl Options {
    fn first_hand(&self) -> BetSolver {
        let (betting, worth) = self.buy_in.first_hand();
        BetSolver::new(betting, deals(pack().collect(), Pair::both(0), self.penalty), worth)
    }
}

/// The first hand, in chips.
impl Model for Options {
    fn tree(&self) -> Result<Box<dyn GameTree>, String> {
        Ok(self.first_hand().game_tree())
    }

    fn exploit(&self) -> Result<Gain, String> {
        self.buy_in.admit_exploiter().map(|()| Gain { mean: self.first_hand().exploitability(), error: 0.0 })
    }
}
