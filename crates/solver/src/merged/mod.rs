//! Games too large to solve, played by a strategy that remembers only a summary of the history.
//!
//! Regret matching does badly here: it settles on sharp choices, which tell a rival with a full memory too much. So
//! each action is instead played in proportion to exp(its mean value / a temperature).

mod exploiter;

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub use self::exploiter::{Exploiter, Gain, Observed};
use crate::{Book, Error, Node, Position, normalise, sign};

/// How often a learner is imagined to stray, so that it also learns what to do after a move that it never makes.
const STRAYING: f32 = 0.3;
const NO_SET: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Training {
    pub iterations: u32,
    pub temperature: f64,
}

#[derive(Clone, Copy)]
struct Vertex {
    /// Where its information set's actions begin, or [`NO_SET`] at an ending.
    actions: u32,
    branches: u8,
    player: u8,
}

/// Every position once, parents before children.
#[derive(Default)]
struct Graph {
    vertices: Vec<Vertex>,
    values: Vec<f32>,
    /// The children of each vertex in turn.
    edges: Vec<u32>,
    /// For each key, where its actions begin and how many there are. Both players share them.
    sets: FxHashMap<u64, (usize, usize)>,
    actions: usize,
}

impl Graph {
    fn new<P: Position + Copy + Eq + Hash>(root: P) -> Result<Self, Error> {
        let (mut graph, mut layer) = (Self::default(), vec![root]);
        while !layer.is_empty() {
            let (base, mut next, mut places) =
                (graph.vertices.len() + layer.len(), vec![], FxHashMap::default());
            for at in layer {
                let (vertex, value) = match at.node() {
                    Node::Chance { .. } => return Err(Error::Chancy),
                    Node::Over(payoff) => (Vertex { actions: NO_SET, branches: 0, player: 0 }, payoff as f32),
                    Node::Decision { player, knows, branches } => {
                        let (start, size) = *graph.sets.entry(knows).or_insert((graph.actions, branches));
                        graph.actions = graph.actions.max(start + size);
                        if size != branches {
                            return Err(Error::Ragged { player, set: knows });
                        }
                        (
                            Vertex { actions: start as u32, branches: branches as u8, player: player as u8 },
                            0.0,
                        )
                    }
                };
                for child in (0..vertex.branches.into()).map(|branch| at.child(branch)) {
                    graph.edges.push(*places.entry(child).or_insert_with(|| {
                        next.push(child);
                        (base + next.len() - 1) as u32
                    }));
                }
                graph.vertices.push(vertex);
                graph.values.push(value);
            }
            layer = next;
        }
        Ok(graph)
    }

    /// For each player, how often each vertex is reached if that player strays and the other does not.
    fn reach(&self, policy: &[f64], reach: &mut [[f32; 2]]) {
        reach.fill([0.0; 2]);
        reach[0] = [1.0; 2];
        let mut edges = self.edges.iter();
        for (at, vertex) in self.vertices.iter().enumerate().filter(|(_, vertex)| vertex.actions != NO_SET) {
            let (here, mover) = (reach[at], usize::from(vertex.player));
            let stray = STRAYING / f32::from(vertex.branches);
            for (&chance, &child) in
                policy[vertex.actions as usize..][..vertex.branches.into()].iter().zip(&mut edges)
            {
                let (there, chance) = (&mut reach[child as usize], chance as f32);
                there[mover] += here[mover] * (chance * (1.0 - STRAYING) + stray);
                there[1 - mover] += here[1 - mover] * chance;
            }
        }
    }

    /// For each action, the sum of its values to the mover where it is open, and the sum of their weights.
    fn earnings(&mut self, policy: &[f64], reach: &[[f32; 2]]) -> Vec<[f64; 2]> {
        let (mut earnings, mut end) = (vec![[0.0; 2]; self.actions], self.edges.len());
        for (at, vertex) in
            self.vertices.iter().enumerate().rev().filter(|(_, vertex)| vertex.actions != NO_SET)
        {
            let (start, mover, mut value) =
                (end - usize::from(vertex.branches), usize::from(vertex.player), 0.0);
            let weight = f64::from(reach[at][mover]);
            for (action, &child) in (vertex.actions as usize..).zip(&self.edges[start..end]) {
                let after = f64::from(self.values[child as usize]);
                value += policy[action] * after;
                earnings[action][0] += weight * sign(mover) * after;
                earnings[action][1] += weight;
            }
            (self.values[at], end) = (value as f32, start);
        }
        earnings
    }
}

/// Learns one strategy for both players by self-play: the mean of all but the first fifth of the iterations.
/// Equal positions must lie equally deep, and payoffs within ±1.
pub fn train<P: Position + Copy + Eq + Hash>(
    root: P,
    training: Training,
    watch: &mut dyn FnMut(u32),
) -> Result<Book, Error> {
    let mut graph = Graph::new(root)?;
    let (mut merits, mut policy) = (vec![0.0; graph.actions], vec![0.0; graph.actions]);
    let mut mean = vec![0.0; graph.actions];
    let mut reach = vec![[0.0; 2]; graph.vertices.len()];
    for done in 0..=training.iterations {
        for (chance, merit) in policy.iter_mut().zip(&merits) {
            *chance = f64::exp(merit / training.temperature);
        }
        graph.sets.values().for_each(|&(start, size)| normalise(&mut policy[start..start + size]));
        if done >= training.iterations / 5 {
            mean.iter_mut().zip(&policy).for_each(|(sum, chance)| *sum += chance);
        }
        watch(done);
        if done < training.iterations {
            graph.reach(&policy, &mut reach);
            let step = 0.15 / (1.0 + 0.05 * f64::from(done));
            for (merit, [sum, weight]) in merits.iter_mut().zip(graph.earnings(&policy, &reach)) {
                *merit += if weight > 0.0 { step * (sum / weight - *merit) } else { 0.0 };
            }
        }
    }
    graph.sets.values().for_each(|&(start, size)| normalise(&mut mean[start..start + size]));
    Ok(Book::new(graph.sets.iter().map(|(&key, &(start, size))| (key, &mean[start..start + size]))))
}
