//! Equilibria, best responses and search. This crate knows no game.
//!
//! Players are 0 and 1, and a payoff is to player 0. Every budget counts steps, so one input gives one result.

pub mod alphabeta;
mod book;
mod cfr;
pub mod efg;
mod form;
pub mod ismcts;
pub mod matrix;
pub mod merged;
mod problem;
pub mod stages;
mod tree;
mod treeplex;
pub mod trials;

pub use book::{Book, DamagedBook};
pub use cfr::Cfr;
pub use form::SequenceForm;
pub use problem::{GameTree, InfoSetPolicy, Solution, SolveProgress, StopCondition};
pub use tree::{Node, TreeError, TreePosition};

/// A source of random numbers.
pub trait RandomSource {
    /// A number from 0 up to but not including `bound`.
    fn below(&mut self, bound: u32) -> u32;

    /// The place of one weight, as likely as its share of them all. If all are zero, it is the first.
    fn by_weight(&mut self, weights: &[f64]) -> usize {
        const GRAIN: u32 = 1 << 24;
        let mut mark = weights.iter().sum::<f64>() * (f64::from(self.below(GRAIN)) + 0.5) / f64::from(GRAIN);
        for (place, weight) in weights.iter().enumerate() {
            mark -= weight;
            if mark < 0.0 {
                return place;
            }
        }
        0
    }
}

/// Turns a payoff to player 0 into one to `player`, and back.
pub fn sign(player: usize) -> f64 {
    if player == 0 { 1.0 } else { -1.0 }
}

/// Turns a lead into a chance of winning, which is a half at 0.
pub fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Scales weights to add up to 1. If all are zero, they are made equal.
fn normalise(weights: &mut [f64]) {
    let total: f64 = weights.iter().sum();
    if total > 0.0 {
        for weight in weights {
            *weight /= total;
        }
    } else {
        weights.fill(1.0 / weights.len() as f64);
    }
}
