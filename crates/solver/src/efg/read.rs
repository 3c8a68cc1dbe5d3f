//! Reads a Gambit file, whose nodes come in prefix order.

use rustc_hash::FxHashMap;

use super::tokens::{EfgError, EfgTokens};
use crate::tree::DEEPEST;
use crate::{Node, TreeError, TreePosition, normalise};

/// How far from 1 probabilities can add up, since a file may round them to decimals such as 0.333.
const SLACK: f64 = 0.002;
/// The player number under which chance's information sets are kept.
const CHANCE: u64 = 0;

#[derive(Clone, Debug)]
struct EfgNode {
    node: Node,
    /// Where its own edges begin among the game's.
    first_edge: usize,
}

/// A game that has been read.
#[derive(Clone, Debug, Default)]
pub struct Efg {
    nodes: Vec<EfgNode>,
    edges: Vec<EfgEdge>,
}

#[derive(Clone, Copy, Debug)]
struct EfgEdge {
    child: usize,
    /// How likely it is, if it leaves a chance node.
    odds: f64,
}

/// A node of a game that has been read.
#[derive(Clone, Copy, Debug)]
pub struct EfgPosition<'a> {
    game: &'a Efg,
    node: usize,
}

impl EfgPosition<'_> {
    fn edge(&self, branch: usize) -> EfgEdge {
        self.game.edges[self.game.nodes[self.node].first_edge + branch]
    }
}

impl TreePosition for EfgPosition<'_> {
    const IS_NUMBERED: bool = true;

    fn node(&self) -> Node {
        self.game.nodes[self.node].node
    }

    fn child(&self, branch: usize) -> Self {
        Self { game: self.game, node: self.edge(branch).child }
    }

    fn odds(&self, branch: usize) -> f64 {
        self.edge(branch).odds
    }
}

impl Efg {
    pub fn read(text: &str) -> Result<Self, EfgError> {
        let mut reader = EfgReader {
            tokens: EfgTokens::new(text),
            game: Self::default(),
            sets: FxHashMap::default(),
            outcomes: FxHashMap::default(),
            sum: None,
            // A set's actions need be listed only once, so a short file could ask for a vast tree.
            most_edges: text.len(),
        };
        reader.header()?;
        reader.node([0.0; 2], 0)?;
        match reader.tokens.peek() {
            None => Ok(reader.game),
            Some(_) => Err(reader.tokens.fault("The tree is complete, and yet the file goes on.")),
        }
    }

    pub fn root(&self) -> EfgPosition<'_> {
        EfgPosition { game: self, node: 0 }
    }
}

fn are_probabilities(odds: &[f64]) -> bool {
    odds.iter().all(|&odds| odds >= 0.0) && (odds.iter().sum::<f64>() - 1.0).abs() <= SLACK
}

struct EfgReader<'a> {
    tokens: EfgTokens<'a>,
    game: Efg,
    /// Each action's chance at each information set, by the set's player and number.
    sets: FxHashMap<(u64, u64), Vec<f64>>,
    outcomes: FxHashMap<u64, [f64; 2]>,
    /// What the payoffs add up to.
    sum: Option<f64>,
    most_edges: usize,
}

impl EfgReader<'_> {
    fn header(&mut self) -> Result<(), EfgError> {
        for words in [&["EFG"][..], &["2"], &["R", "D"]] {
            let is_it = |word: &str| words.iter().any(|known| known.eq_ignore_ascii_case(word)).then_some(());
            self.tokens.read("the header \"EFG 2 R\"", is_it)?;
        }
        self.tokens.label()?;
        let players = self.tokens.labelled_list(|_| Ok(()))?.map_or(0, |players| players.len());
        if players != 2 {
            return Err(self.tokens.fault(format!("The game must have 2 players, not {players}.")));
        }
        self.tokens.label()?;
        Ok(())
    }

    /// Reads a node and all below it. `paid` is from the outcomes above it.
    fn node(&mut self, paid: [f64; 2], depth: usize) -> Result<(), EfgError> {
        if depth >= DEEPEST {
            return Err(self.tokens.fault(TreeError::TooDeep.to_string()));
        }
        let kind = self.tokens.read("a node (p, c or t)", |word| {
            ["p", "c", "t"].into_iter().find(|kind| kind.eq_ignore_ascii_case(word))
        })?;
        self.tokens.label()?;
        let first_edge = self.game.edges.len();
        let node = match kind {
            "t" => None,
            "c" => {
                let (_, branches) = self.set(CHANCE)?;
                Some(Node::Chance { branches })
            }
            _ => {
                let player = self
                    .tokens
                    .read("player 1 or 2", |word| word.parse().ok().filter(|n| matches!(n, 1 | 2)))?;
                let (knows, branches) = self.set(player)?;
                Some(Node::Decision { player: player as usize - 1, knows, branches })
            }
        };
        let more = self.outcome()?;
        let paid = [paid[0] + more[0], paid[1] + more[1]];
        let node = match node {
            Some(node) => node,
            None => self.ending(paid)?,
        };
        self.game.nodes.push(EfgNode { node, first_edge });
        for edge in first_edge..self.game.edges.len() {
            self.game.edges[edge].child = self.game.nodes.len();
            self.node(paid, depth + 1)?;
        }
        Ok(())
    }

    /// Reads an information set, adds an edge for each of its actions, and gives its number and size.
    fn set(&mut self, player: u64) -> Result<(u64, usize), EfgError> {
        let number = self.tokens.whole_number("an information set's number")?;
        self.tokens.label()?;
        let listed = self.tokens.labelled_list(|tokens| {
            if player == CHANCE { tokens.number("a probability") } else { Ok(1.0) }
        })?;
        let fault = |cause| Err(self.tokens.fault(format!("Information set {number} {cause}.")));
        if let Some(mut odds) = listed {
            if odds.is_empty() {
                return fault("has no actions");
            }
            if player == CHANCE && !are_probabilities(&odds) {
                return fault("needs probabilities of 0 or more that add up to 1");
            }
            normalise(&mut odds);
            if self.sets.entry((player, number)).or_insert_with(|| odds.clone()) != &odds {
                return fault("had other actions before");
            }
        }
        let Some(odds) = self.sets.get(&(player, number)) else { return fault("needs its list of actions") };
        self.game.edges.extend(odds.iter().map(|&odds| EfgEdge { child: 0, odds }));
        if self.game.edges.len() > self.most_edges {
            return fault("has more actions than the file has nodes");
        }
        Ok((number, odds.len()))
    }

    fn outcome(&mut self) -> Result<[f64; 2], EfgError> {
        let number = self.tokens.whole_number("an outcome's number")?;
        self.tokens.label()?;
        let listed = if self.tokens.take_if_next('{') { Some(self.payoffs()?) } else { None };
        let known = if number == 0 { Some([0.0; 2]) } else { self.outcomes.get(&number).copied() };
        match (known, listed) {
            (Some(known), Some(listed)) if known != listed => Err(self
                .tokens
                .fault(format!("Outcome {number} already pays {} and {}.", known[0], known[1]))),
            (Some(known), _) => Ok(known),
            (None, Some(listed)) => Ok(*self.outcomes.entry(number).or_insert(listed)),
            (None, None) => Err(self.tokens.fault(format!("Outcome {number} needs its payoffs."))),
        }
    }

    /// Reads an outcome's two payoffs, whose opening brace has been taken.
    fn payoffs(&mut self) -> Result<[f64; 2], EfgError> {
        let payoffs = [self.tokens.number("a payoff")?, self.tokens.number("a payoff")?];
        if self.tokens.peek().is_some_and(|next| next.is_ascii_digit() || next == '-') {
            let cause = "An outcome has two payoffs. A comma separates numbers, so write 1000.5 with none.";
            return Err(self.tokens.fault(cause));
        }
        self.tokens.require('}')?;
        Ok(payoffs)
    }

    /// Checks that the two players' payoffs have the same sum as at every other ending.
    fn ending(&mut self, payoffs: [f64; 2]) -> Result<Node, EfgError> {
        let here = payoffs[0] + payoffs[1];
        let sum = *self.sum.get_or_insert(here);
        if (here - sum).abs() > 1e-9 * (1.0 + payoffs[0].abs()) {
            let cause = format!(
                "The game is not zero-sum: these payoffs add up to {here}, and the first ones to {sum}."
            );
            return Err(self.tokens.fault(cause));
        }
        Ok(Node::Over(payoffs[0]))
    }
}
