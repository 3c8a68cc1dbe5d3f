//! Information-set Monte Carlo tree search for one observer, after Cowling, Powley and Whitehouse (2012). Each
//! iteration deals the hidden things afresh, and all the deals share one tree of the moves that everyone sees.

use crate::RandomSource;

const EXPLORATION: f64 = 0.6;

/// One way that the game might be.
pub trait SampledGame {
    type Move: Copy + PartialEq;

    /// Player 0's share of the win, from 0 to 1, once the game is over.
    fn result(&self) -> Option<f64>;

    fn mover(&self) -> usize;

    /// Never empty while the game goes on.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// A quick and sensible move, for beyond the tree.
    fn guess(&self, random: &mut impl RandomSource) -> Self::Move;

    fn play(&mut self, action: Self::Move);
}

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveStats<M> {
    pub action: M,
    pub visits: u32,
    /// The mover's mean share of the win.
    pub value: f64,
}

/// A move in the search tree.
struct Branch<M> {
    tried: MoveStats<M>,
    /// How many deals have allowed this move.
    offers: u32,
    /// The node that this move leads to.
    next: usize,
}

/// A branch that one iteration has followed.
struct FollowedBranch {
    node: usize,
    place: usize,
    mover: usize,
}

/// The first moves, most visited first.
pub fn search<D: SampledGame, R: RandomSource>(
    iterations: u32,
    random: &mut R,
    mut deal: impl FnMut(&mut R) -> D,
) -> Vec<MoveStats<D::Move>> {
    // Each node is its list of branches, and node 0 is the root.
    let mut tree = vec![vec![]];
    let mut path = vec![];
    for _ in 0..iterations {
        let mut world = deal(random);
        let mut node = 0;
        while world.result().is_none() {
            let fresh = tree.len();
            let place = select(&mut tree[node], &world, fresh, random);
            let Branch { tried, next, .. } = tree[node][place];
            path.push(FollowedBranch { node, place, mover: world.mover() });
            world.play(tried.action);
            node = next;
            if next == fresh {
                tree.push(vec![]);
                break;
            }
        }
        let result = loop {
            match world.result() {
                Some(result) => break result,
                None => world.play(world.guess(random)),
            }
        };
        for FollowedBranch { node, place, mover } in path.drain(..) {
            let share = if mover == 0 { result } else { 1.0 - result };
            let tried = &mut tree[node][place].tried;
            tried.visits += 1;
            tried.value += (share - tried.value) / f64::from(tried.visits);
        }
    }
    let mut first: Vec<_> = tree[0].iter().map(|branch| branch.tried).collect();
    first.sort_by_key(|tried| std::cmp::Reverse(tried.visits));
    first
}

/// The place of the branch to follow: a new one that leads to `fresh`, or the one with the highest upper bound.
fn select<D: SampledGame>(
    branches: &mut Vec<Branch<D::Move>>,
    world: &D,
    fresh: usize,
    random: &mut impl RandomSource,
) -> usize {
    let mut untried = None;
    let mut untried_count = 0;
    let mut best_bound = f64::MIN;
    let mut best_place = 0;
    for action in world.moves() {
        let Some(place) = branches.iter().position(|branch| branch.tried.action == action) else {
            // Reservoir sampling, which leaves each untried move as likely to be chosen.
            untried_count += 1;
            if random.below(untried_count) == 0 {
                untried = Some(action);
            }
            continue;
        };
        let Branch { tried, offers, .. } = &mut branches[place];
        *offers += 1;
        let bound = tried.value + EXPLORATION * (f64::from(*offers).ln() / f64::from(tried.visits)).sqrt();
        if bound > best_bound {
            best_bound = bound;
            best_place = place;
        }
    }
    let Some(action) = untried else { return best_place };
    branches.push(Branch { tried: MoveStats { action, visits: 0, value: 0.0 }, offers: 1, next: fresh });
    branches.len() - 1
}
