//! Play by the equilibrium of a duel's next few sealed choices.

use garnet_core::{Chance, Game};
use garnet_solver::RandomSource;
use garnet_solver::stages::{self, MatrixStage};

use crate::genius::{GeniusSeat, RatedChoice};

impl<G: Game> GeniusSeat<'_, G> {
    /// In a duel of sealed choices with nothing else hidden, draws a move from the equilibrium of the next few stages.
    /// Payoffs are from -1 to 1, and `budget` counts pairs of moves.
    pub fn mix(
        &self,
        stage: &impl MatrixStage<Action = G::Move>,
        budget: u64,
        chance: &mut Chance,
    ) -> RatedChoice<G::Move> {
        let solved = stages::solve(stage, budget);
        let player = self.seat.at();
        let choice = solved.actions[player].get(chance.by_weight(&solved.equilibrium.mixes[player])).cloned();
        let Some(asked) = self.asked else { return choice.into() };
        let valued = [asked].into_iter().chain(&choice);
        // An equilibrium rates many moves alike, even one that most other replies would punish. People make those replies.
        let payoff =
            |action| (solved.worth(player, action) + solved.worth_against_strays(player, action)) / 2.0;
        let values = valued.map(|action| (action.clone(), 0.5 + 0.5 * payoff(action))).collect();
        RatedChoice { choice, values }
    }
}
