//! A game in sequence form: each player's decisions, and one sparse matrix of payoffs between them.

use rayon::prelude::*;

use crate::tree::DEEPEST;
use crate::treeplex::Treeplex;
use crate::{Error, Node, Position, sign};

/// Solving this many takes about 4 GB.
const MOST_ENDINGS: usize = 50_000_000;
/// A smaller product is done before a second thread has woken.
const WORTH_THREADS: usize = 200_000;

/// Each player's last sequence at an ending, and its payoff times its chance.
type Ending = ([u32; 2], f64);

/// A sparse matrix, with a row for each of one player's sequences.
#[derive(Clone, Debug)]
struct Payoffs {
    starts: Vec<u32>,
    columns: Vec<u32>,
    values: Vec<f64>,
}

impl Payoffs {
    fn new(player: usize, rows: usize, endings: &[Ending]) -> Self {
        let mut starts = vec![0; rows + 1];
        endings.iter().for_each(|(last, _)| starts[last[player] as usize] += 1);
        (1..=rows).for_each(|row| starts[row] += starts[row - 1]);
        let (mut columns, mut values) = (vec![0; endings.len()], vec![0.0; endings.len()]);
        for (last, payoff) in endings.iter().rev() {
            let start = &mut starts[last[player] as usize];
            *start -= 1;
            (columns[*start as usize], values[*start as usize]) = (last[1 - player], sign(player) * payoff);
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
    payoffs: [Payoffs; 2],
}

impl SequenceForm {
    pub fn new(root: &impl Position) -> Result<Self, Error> {
        let mut walk = Walk::default();
        walk.visit(root, [0, 0], 1.0, 0)?;
        let Walk { players, endings } = walk;
        let payoffs = [0, 1].map(|player| Payoffs::new(player, players[player].sequences(), &endings));
        Ok(Self { players, payoffs })
    }

    /// What each of a player's sequences earns on the spot against the other's plan.
    pub(crate) fn earn(&self, player: usize, other: &[f64], earnings: &mut [f64]) {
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

    /// The most that `player` can earn against the other, who gives each action the probability that `policy` writes.
    pub fn best_response(&self, player: usize, mut policy: impl FnMut(u64, &mut [f64])) -> f64 {
        let (own, other) = (&self.players[player], &self.players[1 - player]);
        let (mut earnings, mut plan) = (vec![0.0; own.sequences()], vec![0.0; other.sequences()]);
        other.keys.iter().zip(&other.sets).for_each(|(&key, set)| policy(key, &mut plan[set.sequences()]));
        other.realise(&mut plan);
        self.earn(player, &plan, &mut earnings);
        own.best(&mut earnings)
    }
}

#[derive(Default)]
struct Walk {
    players: [Treeplex; 2],
    endings: Vec<Ending>,
}

impl Walk {
    fn visit(&mut self, at: &impl Position, last: [u32; 2], chance: f64, depth: usize) -> Result<(), Error> {
        match at.node() {
            _ if depth >= DEEPEST => return Err(Error::TooDeep),
            Node::Over(_) if self.endings.len() == MOST_ENDINGS => return Err(Error::TooLarge(MOST_ENDINGS)),
            Node::Over(0.0) => {}
            Node::Over(payoff) => self.endings.push((last, payoff * chance)),
            Node::Chance { branches } => {
                for branch in 0..branches {
                    self.visit(&at.child(branch), last, chance * at.odds(branch), depth + 1)?;
                }
            }
            Node::Decision { player, knows, branches } => {
                let set = self.players[player].enter(player, knows, last[player], branches)?;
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
