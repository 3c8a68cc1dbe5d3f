//! Solving a tree from start to end, whatever its types.

use std::io::{self, Write};

use serde::Serialize;

use crate::{Cfr, SequenceForm, TreeError, TreePosition, efg};

/// When to stop: at whichever comes first.
#[derive(Clone, Copy, Debug)]
pub struct StopCondition {
    pub exploitability: f64,
    pub iterations: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct SolveProgress {
    pub iterations: u32,
    pub exploitability: f64,
}

/// How to play one information set. Both numbers are from 1, as in a Gambit file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InfoSetPolicy {
    pub player: usize,
    pub infoset: u64,
    pub probabilities: Vec<f64>,
}

#[derive(Clone, Debug)]
pub struct Solution {
    /// The payoff to player 0.
    pub value: f64,
    pub reached: SolveProgress,
    solver: Cfr,
    is_numbered: bool,
}

impl Solution {
    /// How to play every information set, in order of player and then of number.
    pub fn decisions(&self) -> impl Iterator<Item = InfoSetPolicy> {
        self.solver.form.players.iter().enumerate().flat_map(move |(player, decisions)| {
            let mut sets = vec![];
            for (place, &key) in (1..).zip(&decisions.keys) {
                let number = if self.is_numbered { key } else { place };
                sets.push((number, key));
            }
            sets.sort_unstable();
            sets.into_iter().map(move |(infoset, key)| InfoSetPolicy {
                player: player + 1,
                infoset,
                probabilities: self.solver.policy(player, key).expect("the key is one of this player's"),
            })
        })
    }
}

/// The root of any tree.
pub trait GameTree {
    fn solve(&self, goal: StopCondition, watch: &mut dyn FnMut(SolveProgress))
    -> Result<Solution, TreeError>;

    /// Writes it as a Gambit file, numbered as [`Solution::decisions`] is.
    fn write_efg(&self, title: &str, out: &mut dyn Write) -> io::Result<()>;
}

impl<P: TreePosition> GameTree for P {
    fn solve(
        &self,
        goal: StopCondition,
        watch: &mut dyn FnMut(SolveProgress),
    ) -> Result<Solution, TreeError> {
        let mut solver = Cfr::new(SequenceForm::new(self)?);
        loop {
            // Measuring the exploitability costs about one iteration, so it is done after each batch of them.
            let batch = (solver.iterations() / 32).clamp(8, 1000);
            solver.iterate(batch.min(goal.iterations - solver.iterations()));
            let reached =
                SolveProgress { iterations: solver.iterations(), exploitability: solver.exploitability() };
            watch(reached);
            if reached.exploitability <= goal.exploitability || reached.iterations >= goal.iterations {
                return Ok(Solution { value: solver.value(), reached, solver, is_numbered: P::IS_NUMBERED });
            }
        }
    }

    fn write_efg(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        efg::write(self, title, out)
    }
}
