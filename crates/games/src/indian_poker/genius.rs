//! Solves each hand with the cards that are left, the stacks, any carried pot and the penalty.

use garnet_bots::Model;
use garnet_bots::prelude::*;
use garnet_parts::{BetSolver, Lie};
use garnet_solver::Problem;
use garnet_solver::merged::Gain;

use super::{Card, Event, IndianPoker, Move, Options, bot};

fn lies(unseen: Bag<Card>, bonus: Pair<u8>, penalty: u32) -> impl Iterator<Item = Lie> {
    Card::every().flat_map(|first| Card::every().map(move |second| Pair::new(first, second))).map(
        move |cards| {
            let (first, best) =
                (cards[Seat::FIRST], Pair::from_fn(|seat| cards[seat].0 + bonus[seat]).leader());
            Lie {
                weight: f64::from(
                    unseen.count(first) * (unseen - Bag::one(first)).count(cards[Seat::SECOND]),
                ),
                sees: Pair::from_fn(|seat| cards[seat.rival()].0.into()),
                wins: Pair::from_fn(|seat| f64::from(best == Some(seat))),
                penalties: Pair::from_fn(|seat| if cards[seat] == Card::TOP { penalty } else { 0 }),
            }
        },
    )
}

pub(super) fn think(bot: &GeniusSeat<IndianPoker>, chance: &mut Chance) -> RatedChoice<Move> {
    let (seat, view, casual) = (bot.seat, bot.view, bot::choose(bot, chance));
    let is_betting = bot.competes() && bot.is_awaited() && casual != Some(Move::Boost);
    let Some(seen) = is_betting.then(|| view.cards[seat.rival()]).flatten() else { return casual.into() };
    let advised = |lie: Lie| {
        let edge = (lie.wins[seat] - lie.wins[seat.rival()]) as i32;
        Lie { weight: lie.weight * f64::from(bot::credence(view, seat, edge)), ..lie }
    };
    let lies = lies(Card::pack().collect::<Bag<_>>() - view.shown, view.bonus, view.penalty).map(advised);
    let made = Event::bets(bot.heard());
    let hand = BetSolver::new(view.betting.rewound(&made), lies, |end| end.share(Seat::FIRST));
    hand.counsel(&made, seen.0.into(), bot.asked.and_then(Move::bet), chance, Move::from)
}

impl Options {
    fn first_hand(&self) -> BetSolver {
        let (betting, worth) = self.buy_in.first_hand();
        BetSolver::new(betting, lies(Card::pack().collect(), Pair::both(0), self.penalty), worth)
    }
}

/// The first hand, in chips.
impl Model for Options {
    fn tree(&self) -> Result<Box<dyn Problem>, String> {
        Ok(self.first_hand().problem())
    }

    fn exploit(&self) -> Result<Gain, String> {
        self.buy_in.admit_exploiter().map(|()| Gain { mean: self.first_hand().exploitability(), error: 0.0 })
    }
}
