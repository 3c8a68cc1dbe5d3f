//! Solves the next few rounds as stage games, over the wishes that matter: the smallest that are still open, the exact
//! gap, the largest safe gain, and the least and greatest cuts.

use garnet_bots::prelude::*;
use garnet_solver::sign;
use garnet_solver::stages::{MatrixStage, StageResult};

use super::{Aim, Move, WishingWell};

const BUDGET: u64 = 130_000;

pub(super) fn think(bot: &GeniusSeat<WishingWell>, chance: &mut Chance) -> RatedChoice<Move> {
    bot.mix(&bot.imagine(chance), BUDGET, chance)
}

impl MatrixStage for WishingWell {
    type Action = Move;

    fn actions(&self, player: usize) -> Vec<Move> {
        let seat = [Seat::FIRST, Seat::SECOND][player];
        let gap = self.scores.target - self.scores.points[seat];
        let [adds, cuts] = [Aim::Add, Aim::Reduce].map(|aim| self.open_amounts(seat, aim).iter());
        let large =
            [gap - 1, gap].map(|most| adds.clone().take_while(|amount| u32::from(amount.0) <= most).last());
        let adds: Set<_> = adds.take(3).chain(large.into_iter().flatten()).collect();
        let cuts: Set<_> = cuts.clone().take(1).chain(cuts.last()).collect();
        adds.iter().map(Move::Add).chain(cuts.iter().map(Move::Reduce)).collect()
    }

    fn stray_actions(&self, player: usize) -> Vec<Vec<Move>> {
        let seat = [Seat::FIRST, Seat::SECOND][player];
        let adds = self.open_amounts(seat, Aim::Add).iter().map(Move::Add).collect();
        let cuts = self.open_amounts(seat, Aim::Reduce).iter().map(Move::Reduce).collect();
        vec![adds, cuts]
    }

    fn after(&self, [first, second]: [&Move; 2]) -> StageResult<Self> {
        let (mut next, round) = (self.clone(), self.scores.grant(Pair::new(first.wish(), second.wish())));
        next.scores = round.after;
        next.history.push(round);
        let winner = match next.scores.winner() {
            None if next.history.len() < next.options.rounds.into() => return StageResult::Stage(next),
            winner => winner.or(next.scores.points.leader()).or_else(|| Some(next.tie_break()?.0)),
        };
        StageResult::Over(winner.map_or(0.0, |seat| sign(seat.at())))
    }

    /// Only small wishes get through, so a small lead counts for much.
    fn estimate(&self) -> f64 {
        let lead = f64::from(self.score(Seat::FIRST) - self.score(Seat::SECOND));
        0.8 * lead / (lead.abs() + (usize::from(self.options.rounds) - self.history.len()) as f64)
    }
}
