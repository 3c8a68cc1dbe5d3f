//! Discounted CFR+ with alternating updates, after Tammelin (2014) and Brown and Sandholm (2019).
//!
//! Regrets never fall below zero and fade by t^1.5 / (t^1.5 + 1). Iteration t weighs t^4 in the average.

use crate::treeplex::Treeplex;
use crate::{SequenceForm, normalise};

/// One player's arrays, each with a cell for every sequence.
#[derive(Clone, Debug)]
struct Learner {
    regrets: Vec<f64>,
    /// Each action's probability now.
    policy: Vec<f64>,
    /// Each sequence's probability now.
    plan: Vec<f64>,
    /// The weighted mean of the plans so far.
    average: Vec<f64>,
    earnings: Vec<f64>,
}

impl Learner {
    fn new(decisions: &Treeplex) -> Self {
        let zeros = vec![0.0; decisions.sequences()];
        let mut policy = zeros.clone();
        for set in &decisions.sets {
            normalise(&mut policy[set.sequences()]);
        }
        let mut plan = policy.clone();
        decisions.realise(&mut plan);
        Self { regrets: zeros.clone(), policy, average: plan.clone(), plan, earnings: zeros }
    }

    /// Learns from its earnings, and moves the average by `share` of the way to the new plan.
    fn learn(&mut self, decisions: &Treeplex, fading: f64, share: f64) {
        for set in decisions.sets.iter().rev() {
            let earnings = &self.earnings[set.sequences()];
            let policy = &mut self.policy[set.sequences()];
            let regrets = &mut self.regrets[set.sequences()];
            let expected: f64 = earnings.iter().zip(&*policy).map(|(earned, chance)| earned * chance).sum();
            for ((regret, chance), earned) in regrets.iter_mut().zip(&mut *policy).zip(earnings) {
                *regret = (*regret * fading + earned - expected).max(0.0);
                *chance = *regret;
            }
            normalise(policy);
            self.earnings[set.parent as usize] += expected;
        }
        self.plan.copy_from_slice(&self.policy);
        decisions.realise(&mut self.plan);
        for (mean, now) in self.average.iter_mut().zip(&self.plan) {
            *mean += share * (now - *mean);
        }
    }
}

/// A solver at work. What it reports is of its average strategies, which approach an equilibrium.
#[derive(Clone, Debug)]
pub struct Cfr {
    pub(crate) form: SequenceForm,
    learners: [Learner; 2],
    iterations: u32,
    /// The sum of the iterations' weights in the average.
    total_weight: f64,
}

impl Cfr {
    pub fn new(form: SequenceForm) -> Self {
        Self { learners: form.players.each_ref().map(Learner::new), form, iterations: 0, total_weight: 0.0 }
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    pub fn iterate(&mut self, times: u32) {
        for _ in 0..times {
            let done = f64::from(self.iterations);
            let grown = done * done.sqrt();
            let fading = grown / (grown + 1.0);
            let weight = (done + 1.0).powi(4);
            self.iterations += 1;
            self.total_weight += weight;
            for player in [0, 1] {
                let [first, second] = &mut self.learners;
                let (learner, other) = if player == 0 { (first, second) } else { (second, first) };
                self.form.write_earnings(player, &other.plan, &mut learner.earnings);
                learner.learn(&self.form.players[player], fading, weight / self.total_weight);
            }
        }
    }

    fn earnings(&self, player: usize) -> Vec<f64> {
        let mut earnings = vec![0.0; self.form.players[player].sequences()];
        self.form.write_earnings(player, &self.learners[1 - player].average, &mut earnings);
        earnings
    }

    /// The payoff to player 0.
    pub fn value(&self) -> f64 {
        self.earnings(0).iter().zip(&self.learners[0].average).map(|(earned, chance)| earned * chance).sum()
    }

    /// Half the sum of what the two players would gain by exact best responses.
    pub fn exploitability(&self) -> f64 {
        let best = |player: usize| self.form.players[player].best_earnings(&mut self.earnings(player));
        ((best(0) + best(1)) / 2.0).max(0.0)
    }

    /// Each action's probability at an information set, if the game has it.
    pub fn policy(&self, player: usize, knows: u64) -> Option<Vec<f64>> {
        let set = self.form.players[player].find(knows)?;
        let mut policy = self.learners[player].average[set.sequences()].to_vec();
        normalise(&mut policy);
        Some(policy)
    }

    /// What each action at an information set earns with the best play after it, times the chance that the other player and the
    /// draws lead there.
    pub fn counterfactual_values(&self, player: usize, knows: u64) -> Option<Vec<f64>> {
        let decisions = &self.form.players[player];
        let mut earnings = self.earnings(player);
        decisions.best_earnings(&mut earnings);
        Some(earnings[decisions.find(knows)?.sequences()].to_vec())
    }
}
