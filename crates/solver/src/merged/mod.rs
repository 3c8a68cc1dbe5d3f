//! Games too large to solve, played by a strategy that remembers only a summary of the history.
//!
//! Regret matching does badly here: it settles on sharp choices, which tell a rival with a full memory too much. So
//! each action is instead played in proportion to exp(its mean value / a temperature).

mod exploiter;

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub use self::exploiter::{Exploiter, Gain, ObservablePosition};
use crate::{Book, Node, TreeError, TreePosition, normalise, sign};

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

/// An action's values at the vertices where it is open, each weighted by how often that vertex is reached.
#[derive(Clone, Copy, Default)]
struct WeightedSum {
    sum: f64,
    weight: f64,
}

/// Every position once, parents before children.
#[derive(Default)]
struct PositionGraph {
    vertices: Vec<Vertex>,
    /// Each vertex's payoff to player 0.
    values: Vec<f32>,
    /// The children of each vertex in turn.
    edges: Vec<u32>,
    /// For each key, where its actions begin and how many there are. Both players share them.
    sets: FxHashMap<u64, (usize, usize)>,
    /// How many actions all the information sets have.
    actions: usize,
}

impl PositionGraph {
    fn new<P: TreePosition + Copy + Eq + Hash>(root: P) -> Result<Self, TreeError> {
        let mut graph = Self::default();
        let mut layer = vec![root];
        while !layer.is_empty() {
            let next_layer_start = graph.vertices.len() + layer.len();
            let mut next_layer = vec![];
            let mut places = FxHashMap::default();
            for at in layer {
                let vertex = graph.add_vertex(at.node())?;
                for branch in 0..vertex.branches.into() {
                    let child = at.child(branch);
                    let place = places.entry(child).or_insert_with(|| {
                        next_layer.push(child);
                        (next_layer_start + next_layer.len() - 1) as u32
                    });
                    graph.edges.push(*place);
                }
            }
            layer = next_layer;
        }
        Ok(graph)
    }

    fn add_vertex(&mut self, node: Node) -> Result<Vertex, TreeError> {
        let vertex = match node {
            Node::Chance { .. } => return Err(TreeError::Chancy),
            Node::Over(payoff) => {
                self.values.push(payoff as f32);
                Vertex { actions: NO_SET, branches: 0, player: 0 }
            }
            Node::Decision { player, knows, branches } => {
                let (start, size) = *self.sets.entry(knows).or_insert((self.actions, branches));
                if size != branches {
                    return Err(TreeError::Ragged { player, set: knows });
                }
                self.actions = self.actions.max(start + size);
                self.values.push(0.0);
                let branches = branches.try_into().expect("a merged game has at most 255 actions at a time");
                Vertex { actions: start as u32, branches, player: player as u8 }
            }
        };
        self.vertices.push(vertex);
        Ok(vertex)
    }

    /// Scales the weights of each information set's actions to add up to 1.
    fn normalise_sets(&self, weights: &mut [f64]) {
        for &(start, size) in self.sets.values() {
            normalise(&mut weights[start..start + size]);
        }
    }

    /// For each player, how often each vertex is reached if that player strays and the other does not.
    fn reach(&self, policy: &[f64], reach: &mut [[f32; 2]]) {
        reach.fill([0.0; 2]);
        reach[0] = [1.0; 2];
        let mut edges = self.edges.iter();
        for (at, vertex) in self.vertices.iter().enumerate().filter(|(_, vertex)| vertex.actions != NO_SET) {
            let here = reach[at];
            let mover = usize::from(vertex.player);
            let stray = STRAYING / f32::from(vertex.branches);
            for (&chance, &child) in
                policy[vertex.actions as usize..][..vertex.branches.into()].iter().zip(&mut edges)
            {
                let there = &mut reach[child as usize];
                let chance = chance as f32;
                there[mover] += here[mover] * (chance * (1.0 - STRAYING) + stray);
                there[1 - mover] += here[1 - mover] * chance;
            }
        }
    }

    /// Works out every vertex's value under `policy`, and gives what each action earns its mover.
    fn earnings(&mut self, policy: &[f64], reach: &[[f32; 2]]) -> Vec<WeightedSum> {
        let mut earnings = vec![WeightedSum::default(); self.actions];
        let mut end = self.edges.len();
        for (at, vertex) in
            self.vertices.iter().enumerate().rev().filter(|(_, vertex)| vertex.actions != NO_SET)
        {
            let start = end - usize::from(vertex.branches);
            let mover = usize::from(vertex.player);
            let mut value = 0.0;
            let weight = f64::from(reach[at][mover]);
            for (action, &child) in (vertex.actions as usize..).zip(&self.edges[start..end]) {
                let after = f64::from(self.values[child as usize]);
                value += policy[action] * after;
                earnings[action].sum += weight * sign(mover) * after;
                earnings[action].weight += weight;
            }
            self.values[at] = value as f32;
            end = start;
        }
        earnings
    }
}

/// Learns one strategy for both players by self-play: the mean of all but the first fifth of the iterations.
/// Equal positions must lie equally deep, and payoffs within ±1.
pub fn train<P: TreePosition + Copy + Eq + Hash>(
    root: P,
    training: Training,
    watch: &mut dyn FnMut(u32),
) -> Result<Book, TreeError> {
    let mut graph = PositionGraph::new(root)?;
    let mut merits = vec![0.0; graph.actions];
    let mut policy = vec![0.0; graph.actions];
    let mut mean = vec![0.0; graph.actions];
    let mut reach = vec![[0.0; 2]; graph.vertices.len()];
    for done in 0..=training.iterations {
        for (chance, merit) in policy.iter_mut().zip(&merits) {
            *chance = f64::exp(merit / training.temperature);
        }
        graph.normalise_sets(&mut policy);
        if done >= training.iterations / 5 {
            for (sum, chance) in mean.iter_mut().zip(&policy) {
                *sum += chance;
            }
        }
        watch(done);
        if done < training.iterations {
            graph.reach(&policy, &mut reach);
            let step = 0.15 / (1.0 + 0.05 * f64::from(done));
            for (merit, WeightedSum { sum, weight }) in merits.iter_mut().zip(graph.earnings(&policy, &reach))
            {
                if weight > 0.0 {
                    *merit += step * (sum / weight - *merit);
                }
            }
        }
    }
    graph.normalise_sets(&mut mean);
    Ok(Book::new(graph.sets.iter().map(|(&key, &(start, size))| (key, &mean[start..start + size]))))
}
