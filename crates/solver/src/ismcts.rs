//! Information-set Monte Carlo tree search for one observer, after Cowling, Powley and Whitehouse (2012). Each
//! iteration deals the hidden things afresh, and all the deals share one tree of the moves that everyone sees.

use crate::Draw;

const EXPLORATION: f64 = 0.6;

/// One way that the game might be.
pub trait Deal {
    type Move: Copy + PartialEq;

    /// Player 0's share of the win, from 0 to 1, once the game is over.
    fn result(&self) -> Option<f64>;

    fn mover(&self) -> usize;

    /// Never empty while the game goes on.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// A quick and sensible move, for beyond the tree.
    fn guess(&self, draw: &mut impl Draw) -> Self::Move;

    fn play(&mut self, action: Self::Move);
}

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tried<M> {
    pub action: M,
    pub visits: u32,
    /// The mover's mean share of the win.
    pub value: f64,
}

struct Branch<M> {
    tried: Tried<M>,
    /// How many deals have allowed it.
    offers: u32,
    /// Where the branches after it are.
    next: usize,
}

/// The first moves, most visited first.
pub fn search<D: Deal, R: Draw>(
    iterations: u32,
    draw: &mut R,
    mut deal: impl FnMut(&mut R) -> D,
) -> Vec<Tried<D::Move>> {
    let (mut tree, mut path) = (vec![vec![]], vec![]);
    for _ in 0..iterations {
        let (mut world, mut at) = (deal(draw), 0);
        while world.result().is_none() {
            let fresh = tree.len();
            let place = select(&mut tree[at], &world, fresh, draw);
            let Branch { tried, next, .. } = tree[at][place];
            path.push((at, place, world.mover()));
            world.play(tried.action);
            at = next;
            if next == fresh {
                tree.push(vec![]);
                break;
            }
        }
        let result = loop {
            match world.result() {
                Some(result) => break result,
                None => world.play(world.guess(draw)),
            }
        };
        for (at, place, mover) in path.drain(..) {
            let tried = &mut tree[at][place].tried;
            tried.visits += 1;
            tried.value +=
                (if mover == 0 { result } else { 1.0 - result } - tried.value) / f64::from(tried.visits);
        }
    }
    let mut first: Vec<_> = tree[0].iter().map(|branch| branch.tried).collect();
    first.sort_by_key(|tried| std::cmp::Reverse(tried.visits));
    first
}

/// The place of the branch to follow: a new one that leads to `fresh`, or the one with the highest upper bound.
fn select<D: Deal>(
    branches: &mut Vec<Branch<D::Move>>,
    world: &D,
    fresh: usize,
    draw: &mut impl Draw,
) -> usize {
    let (mut untried, mut seen, mut best) = (None, 0, (f64::MIN, 0));
    for action in world.moves() {
        let Some(place) = branches.iter().position(|branch| branch.tried.action == action) else {
            seen += 1;
            untried = if draw.below(seen) == 0 { Some(action) } else { untried };
            continue;
        };
        let Branch { tried, offers, .. } = &mut branches[place];
        *offers += 1;
        let bound = tried.value + EXPLORATION * (f64::from(*offers).ln() / f64::from(tried.visits)).sqrt();
        best = if bound > best.0 { (bound, place) } else { best };
    }
    let Some(action) = untried else { return best.1 };
    branches.push(Branch { tried: Tried { action, visits: 0, value: 0.0 }, offers: 1, next: fresh });
    branches.len() - 1
}
