//! A two-player zero-sum game as a tree.

/// The most decisions and draws on one path.
pub(crate) const DEEPEST: usize = 500;

/// A place in the tree.
pub trait TreePosition: Sized {
    /// Whether [`Node::Decision::knows`] is the number that a file gives the information set.
    const IS_NUMBERED: bool = false;

    fn node(&self) -> Node;

    fn child(&self, branch: usize) -> Self;

    /// How likely a branch of a [`Node::Chance`] is.
    fn odds(&self, _branch: usize) -> f64 {
        1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Node {
    /// The payoff to player 0.
    Over(f64),
    Chance {
        branches: usize,
    },
    Decision {
        player: usize,
        /// Equal wherever the player cannot tell two positions apart.
        knows: u64,
        branches: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("Player {} forgets something on the way to information set {set}. A solver needs perfect recall.", player + 1)]
    Forgetful { player: usize, set: u64 },
    #[error("Player {}'s information set {set} has two different numbers of actions.", player + 1)]
    Ragged { player: usize, set: u64 },
    #[error("A path has at most {DEEPEST} nodes.")]
    TooDeep,
    #[error("A game has at most {0} endings.")]
    TooLarge(usize),
    #[error("Histories can be merged only in a game without chance.")]
    Chancy,
}
