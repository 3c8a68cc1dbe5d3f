//! A game in sequence form: each player's decisions, and one sparse matrix of payoffs between them.

use rayon::prelude::*;

use crate::tree::DEEPEST;
use crate::treeplex::Treeplex;
use crate::{Node, TreeError, TreePosition, sign};

/// Solving a game with this many endings takes about 4 GB.
const MOST_ENDINGS: usize = 50_000_000;
/// A matrix with fewer cells is multiplied before a second thread has woken.
const WORTH_THREADS: usize = 200_000;

/// A way for the game to end.
struct Leaf {
    /// Each player's last sequence on the way here.
    sequences: [u32; 2],
    /// The payoff to player 0, times the chance of the draws that lead here.
    payoff: f64,
}

/// A sparse matrix, with a row for each of one player's sequences.
#[derive(Clone, Debug)]
struct PayoffMatrix {
    starts: Vec<u32>,
    columns: Vec<u32>,
    values: Vec<f64>,
}

impl PayoffMatrix {
    fn new(player: usize, rows: usize, leaves: &[Leaf]) -> Self {
        // A counting sort. Each entry of `starts` is first its row's end, and moves down as the row is filled.
        let mut starts = vec![0; rows + 1];
        for leaf in leaves {
            starts[leaf.sequences[player] as usize] += 1;
        }
        for row in 1..=rows {
            starts[row] += starts[row - 1];
        }
        let mut columns = vec![0; leaves.len()];
        let mut values = vec![0.0; leaves.len()];
        for leaf in leaves.iter().rev() {
            let start = &mut starts[leaf.sequences[player] as usize];
            *start -= 1;
            columns[*start as usize] = leaf.sequences[1 - player];
            values[*start as usize] = sign(player) * leaf.payoff;
        }
        Self { starts, columns, values }
    }

    fn multiply(&self, plan: &[f64], first_row: usize, earnings: &mut [f64]) {
        for (earned, row) in earnings.iter_mut().zip(self.starts[first_row..].windows(2)) {
            let row = row[0] as usize..row[1] as usize;
            let cells = self.columns[row.clone()].iter().zip(&self.values[row]);
            *earned = cells.map(|(&column, value)| value * plan[column as usize]).sum();
        }
    }
}

#[derive(Clone, Debug)]
pub struct SequenceForm {
    pub(crate) players: [Treeplex; 2],
    payoffs: [PayoffMatrix; 2],
}

impl SequenceForm {
    pub fn new(root: &impl TreePosition) -> Result<Self, TreeError> {
        let mut builder = FormBuilder::default();
        builder.visit(root, [0, 0], 1.0, 0)?;
        let FormBuilder { players, leaves } = builder;
        let payoffs = [0, 1].map(|player| PayoffMatrix::new(player, players[player].sequences(), &leaves));
        Ok(Self { players, payoffs })
    }

    /// Writes what each of a player's sequences earns, with no further move of theirs, against the other's plan.
    pub(crate) fn write_earnings(&self, player: usize, other: &[f64], earnings: &mut [f64]) {
        const ROWS: usize = 1 << 14;
        let payoffs = &self.payoffs[player];
        if payoffs.values.len() < WORTH_THREADS {
            return payoffs.multiply(other, 0, earnings);
        }
        earnings
            .par_chunks_mut(ROWS)
            .enumerate()
            .for_each(|(at, rows)| payoffs.multiply(other, at * ROWS, rows));
    }

    /// The most that `player` can write_earnings against the other, who gives each action the probability that `policy` writes.
    pub fn best_response(&self, player: usize, mut policy: impl FnMut(u64, &mut [f64])) -> f64 {
        let own = &self.players[player];
        let other = &self.players[1 - player];
        let mut plan = vec![0.0; other.sequences()];
        for (&key, set) in other.keys.iter().zip(&other.sets) {
            policy(key, &mut plan[set.sequences()]);
        }
        other.realise(&mut plan);
        let mut earnings = vec![0.0; own.sequences()];
        self.write_earnings(player, &plan, &mut earnings);
        own.best_earnings(&mut earnings)
    }
}

/// Walks a tree, and collects its decisions and its leaves.
#[derive(Default)]
struct FormBuilder {
    players: [Treeplex; 2],
    leaves: Vec<Leaf>,
}

impl FormBuilder {
    /// `last` is each player's last sequence on the way to `at`, and `chance` is that of the draws on the way.
    fn visit(
        &mut self,
        at: &impl TreePosition,
        last: [u32; 2],
        chance: f64,
        depth: usize,
    ) -> Result<(), TreeError> {
        if depth >= DEEPEST {
            return Err(TreeError::TooDeep);
        }
        match at.node() {
            Node::Over(_) if self.leaves.len() == MOST_ENDINGS => {
                return Err(TreeError::TooLarge(MOST_ENDINGS));
            }
            Node::Over(0.0) => {}
            Node::Over(payoff) => self.leaves.push(Leaf { sequences: last, payoff: payoff * chance }),
            Node::Chance { branches } => {
                for branch in 0..branches {
                    self.visit(&at.child(branch), last, chance * at.odds(branch), depth + 1)?;
                }
            }
            Node::Decision { player, knows, branches } => {
                let set = self.players[player].find_or_add(player, knows, last[player], branches)?;
                for (branch, sequence) in set.sequences().enumerate() {
                    let mut last = last;
                    last[player] = sequence as u32;
                    self.visit(&at.child(branch), last, chance, depth + 1)?;
                }
            }
        }
        Ok(())
    }
}
