//! Solves the next few hands as stage games, with every card and boost.

use garnet_bots::prelude::*;
use garnet_solver::sign;
use garnet_solver::stages::{MatrixStage, StageResult};

use super::duel::Duel;
use super::{Move, OneSurvives};

const BUDGET: u64 = 20_000;

pub(super) fn think(bot: &GeniusSeat<OneSurvives>, chance: &mut Chance) -> RatedChoice<Move> {
    bot.mix(&Duel { sides: bot.view.sides, emergency: bot.view.emergency }, BUDGET, chance)
}

impl MatrixStage for Duel {
    type Action = Move;

    fn actions(&self, player: usize) -> Vec<Move> {
        let side = self.sides[[Seat::FIRST, Seat::SECOND][player]];
        let boosted = |card| side.usable().iter().map(move |boost| Move::Boost(card, boost));
        side.hand
            .kinds()
            .iter()
            .flat_map(|card| [Move::Play(card)].into_iter().chain(boosted(card)))
            .collect()
    }

    fn after(&self, [first, second]: [&Move; 2]) -> StageResult<Self> {
        let mut next = *self;
        if let Some(loser) = next.play(Pair::new(first.play(), second.play()), &mut |_| {}) {
            return StageResult::Over(-sign(loser.at()));
        }
        next.refill(&mut |_| {});
        StageResult::Stage(next)
    }

    /// High cards and boosts save a 1, and an emergency is worse with one hand left than with two.
    fn estimate(&self) -> f64 {
        let strength = |seat: Seat| {
            let side = self.sides[seat];
            let cards: u8 = super::Card::every()
                .map(|card| (side.hand.count(card) + side.discards.count(card)) * card.0)
                .sum();
            let danger = self
                .emergency
                .filter(|pile| pile.owner == seat)
                .map_or(0.0, |pile| 0.7 / f64::from(pile.chances));
            0.035 * f64::from(cards)
                + 0.09 * f64::from(side.boosts.iter().map(super::Boost::size).sum::<u8>())
                - danger
        };
        let lead = strength(Seat::FIRST) - strength(Seat::SECOND);
        lead / (1.0 + lead * lead).sqrt()
    }
}
