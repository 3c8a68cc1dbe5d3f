//! Equilibrium betting for one hand, solved afresh at each decision from the real [`Betting`].
//!
//! To keep the tree small, only a few sizes of raise are considered. The first raise is half the pot, the pot, twice
//! the pot or all in; the second is the pot or all in; the third is all in. The bets that were really made are added
//! to the tree whatever their size.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use garnet_solver::{Cfr, GameTree, Node, RandomSource, SequenceForm, TreePosition};

use super::{Bet, Betting, BettingEnd, BettingEvent, BettingMove};
use garnet_bots::{GeniusSeat, RatedChoice};
use garnet_core::{Chance, Game, Pair, Seat, Seats};

const ITERATIONS: u32 = 100;
/// The sizes of the first raise and of the second, in halves of the pot.
const RAISE_SIZES: [&[u32]; 2] = [&[1, 2, 4], &[2]];
const MOST_RAISES: usize = 3;
/// A bet with a lower probability than this is left over from the solver's early iterations, and is never made.
const NOISE: f64 = 0.01;

/// One way that the cards might lie.
#[derive(Clone, Copy, Debug)]
pub struct PossibleDeal {
    /// How likely this deal is, compared with the others.
    pub weight: f64,
    /// A code for what each seat sees. Two deals that a seat cannot tell apart have the same code.
    pub sees: Pair<u16>,
    /// Each seat's chance of winning a showdown. The rest is a tie.
    pub wins: Pair<f64>,
    /// What folding costs each seat, on top of the pot.
    pub penalties: Pair<u32>,
}

/// Solves the betting of one hand, from its start.
#[derive(Clone)]
pub struct BetSolver {
    start: Betting,
    deals: Rc<[PossibleDeal]>,
    worth: Rc<dyn Fn(&Betting) -> f64>,
}

/// The state of the betting after one sequence of bets.
struct BetNode {
    betting: Betting,
    end: Option<BettingEnd>,
    /// The bets that lead here.
    line: Vec<Bet>,
    /// Each bet that can follow, and the index of the node that it leads to.
    next: Vec<(Bet, usize)>,
}

struct BetTree {
    hand: BetSolver,
    nodes: Vec<BetNode>,
}

#[derive(Clone)]
struct BetPosition {
    tree: Rc<BetTree>,
    /// `None` until the cards are dealt, which is the first step of the tree.
    deal: Option<usize>,
    node: usize,
}

/// Identifies an information set: the bets so far, and what the seat to act sees.
fn key(node: usize, sees: u16) -> u64 {
    (node as u64) << 16 | u64::from(sees)
}

fn raises(line: &[Bet]) -> usize {
    line.iter().filter(|bet| matches!(bet, Bet::Raise { .. })).count()
}

/// The few raises that the solver considers after the bets of `line`.
fn abstract_raises(betting: &Betting, line: &[Bet]) -> Vec<u32> {
    if raises(line) >= MOST_RAISES {
        return vec![];
    }
    let pot = betting.pot() + betting.owed();
    let halves = RAISE_SIZES.get(raises(line)).copied().unwrap_or_default();
    let sizes = halves.iter().map(|halves| (pot * halves / 2).max(betting.least_raise));
    sizes.chain([betting.most_raise()]).collect()
}

/// Every legal raise after the bets of `line`, up to the hand's third.
fn every_raise(betting: &Betting, line: &[Bet]) -> Vec<u32> {
    if raises(line) >= MOST_RAISES {
        return vec![];
    }
    let most = betting.most_raise();
    (betting.least_raise.min(most)..=most).collect()
}

/// Lists the raises that a tree has after a line of bets.
type RaiseSizes = fn(&Betting, &[Bet]) -> Vec<u32>;

impl BetNode {
    /// The bets that the tree has here, without repeats. They include the next of those `made`, if they lead here.
    fn bets(&self, made: &[Bet], sizes: RaiseSizes) -> Vec<Bet> {
        if self.end.is_some() {
            return vec![];
        }
        let mut bets = if self.betting.owed() == 0 { vec![Bet::Check] } else { vec![Bet::Fold, Bet::Call] };
        let mut add = |bet| {
            if !bets.contains(&bet) {
                bets.push(bet);
            }
        };
        let most = self.betting.most_raise();
        if most > 0 {
            for size in sizes(&self.betting, &self.line) {
                add(Bet::Raise { by: size.min(most) });
            }
        }
        if let Some(&[next_made, ..]) = made.strip_prefix(self.line.as_slice()) {
            add(next_made);
        }
        bets
    }

    fn after(&self, bet: Bet) -> Self {
        let mut betting = self.betting;
        let end = betting.bet(bet);
        Self { betting, end, line: [self.line.as_slice(), &[bet]].concat(), next: vec![] }
    }
}

/// The genius bot's bet, in a hand whose betting stands at `betting`. `sees` is what it knows of the cards, as in
/// [`PossibleDeal::sees`]. `worth` gives the first seat's chance of winning the match, from the chips after the hand.
pub fn solve_bet<G: Game<Move: BettingMove, Event: BettingEvent>>(
    bot: &GeniusSeat<G>,
    betting: &Betting,
    deals: impl Iterator<Item = PossibleDeal>,
    sees: u16,
    worth: impl Fn(&Betting) -> f64 + 'static,
    chance: &mut Chance,
) -> RatedChoice<G::Move> {
    let this_hand = bot.heard().rev().take_while(|event| !event.starts_hand());
    let mut made: Vec<Bet> = this_hand.filter_map(BettingEvent::as_bet).collect();
    made.reverse();
    let solver = BetSolver::new(betting.rewound(&made), deals, worth);
    solver.choose_bet(&made, sees, bot.asked.and_then(BettingMove::as_bet), chance)
}

impl BetSolver {
    /// `worth` is what the chips are worth to the first seat once the hand is settled.
    pub fn new(
        start: Betting,
        deals: impl Iterator<Item = PossibleDeal>,
        worth: impl Fn(&Betting) -> f64 + 'static,
    ) -> Self {
        let deals: Vec<PossibleDeal> = deals.filter(|deal| deal.weight > 0.0).collect();
        let total: f64 = deals.iter().map(|deal| deal.weight).sum();
        Self {
            start,
            deals: deals.iter().map(|&deal| PossibleDeal { weight: deal.weight / total, ..deal }).collect(),
            worth: Rc::new(worth),
        }
    }

    /// The root of the tree that has these sizes of raise, and also the line of bets that were `made`.
    fn tree(&self, made: &[Bet], sizes: RaiseSizes) -> BetPosition {
        let mut nodes = vec![BetNode { betting: self.start, end: None, line: vec![], next: vec![] }];
        let mut at = 0;
        while at < nodes.len() {
            for bet in nodes[at].bets(made, sizes) {
                let child = nodes.len();
                nodes.push(nodes[at].after(bet));
                nodes[at].next.push((bet, child));
            }
            at += 1;
        }
        BetPosition { tree: Rc::new(BetTree { hand: self.clone(), nodes }), deal: None, node: 0 }
    }

    /// The hand as a game tree, with only the few sizes of raise that the bot considers.
    pub fn game_tree(&self) -> Box<dyn GameTree> {
        Box::new(self.tree(&[], abstract_raises))
    }

    fn solve(&self, made: &[Bet], asked: Option<Bet>) -> Option<SolvedHand> {
        let root = self.tree(&Vec::from_iter(made.iter().copied().chain(asked)), abstract_raises);
        let mut solver = Cfr::new(SequenceForm::new(&root).ok()?);
        solver.iterate(ITERATIONS);
        Some(SolvedHand {
            node: root.tree.nodes.iter().position(|node| node.line == made)?,
            tree: root.tree,
            solver,
        })
    }

    /// Chooses the bet that follows those `made`, for the seat to act, who `sees` this. If a bet is `asked` about, it
    /// also gives that seat's chance of winning after each bet.
    fn choose_bet<M: From<Bet>>(
        &self,
        made: &[Bet],
        sees: u16,
        asked: Option<Bet>,
        chance: &mut Chance,
    ) -> RatedChoice<M> {
        let Some(solved) = self.solve(made, asked) else { return None.into() };
        let bets = || solved.tree.nodes[solved.node].next.iter().map(|&(bet, _)| M::from(bet));
        let values = if asked.is_some() { solved.values(sees).unwrap_or_default() } else { vec![] };
        RatedChoice {
            choice: bets().nth(chance.by_weight(&solved.policy(sees))),
            values: bets().zip(values).collect(),
        }
    }

    /// What a best response gains against [`solve_bet`], as the mean of the two seats. It may raise by any amount,
    /// up to the hand's third raise.
    pub fn exploitability(&self) -> f64 {
        let root = self.tree(&[], every_raise);
        let Ok(form) = SequenceForm::new(&root) else { return f64::NAN };
        let sights: BTreeSet<u16> =
            self.deals.iter().flat_map(|deal| Seats::DUEL.iter().map(|seat| deal.sees[seat])).collect();
        let mut policies = BTreeMap::new();
        for (at, node) in root.tree.nodes.iter().enumerate().filter(|(_, node)| node.end.is_none()) {
            let Some(solved) = self.solve(&node.line, None) else { continue };
            let considered = &solved.tree.nodes[solved.node].next;
            for &sees in &sights {
                let policy = solved.policy(sees);
                let probability = |bet: Bet| {
                    let branch = considered.iter().position(|&(other, _)| other == bet);
                    branch.and_then(|branch| policy.get(branch).copied()).unwrap_or(0.0)
                };
                let spread = Vec::from_iter(node.next.iter().map(|&(bet, _)| probability(bet)));
                policies.insert(key(at, sees), spread);
            }
        }
        let gain = |player| form.best_response(player, |key, policy| policy.copy_from_slice(&policies[&key]));
        (gain(0) + gain(1)) / 2.0
    }
}

struct SolvedHand {
    tree: Rc<BetTree>,
    solver: Cfr,
    /// The index of the node that the bets really made have led to.
    node: usize,
}

impl SolvedHand {
    fn seat(&self) -> Seat {
        self.tree.nodes[self.node].betting.turn
    }

    /// The probability of each bet. If no deal shows the seat this, it makes the first bet, which stakes nothing.
    fn policy(&self, sees: u16) -> Vec<f64> {
        let policy = self.solver.policy(self.seat().at(), key(self.node, sees)).unwrap_or(vec![1.0]);
        let total: f64 = policy.iter().filter(|&&share| share >= NOISE).sum();
        policy.iter().map(|&share| if share < NOISE { 0.0 } else { share / total }).collect()
    }

    /// The chance of winning after each bet, for the seat to act. `None` if the rival has bet in a way that the
    /// equilibrium never does, since nothing can then be inferred about the cards.
    fn values(&self, sees: u16) -> Option<Vec<f64>> {
        let seat = self.seat();
        let nodes = &self.tree.nodes;
        // The probability of a deal, and of the rival betting as they did in it.
        let reach = |deal: &PossibleDeal| {
            let mut at = 0;
            let mut reach = deal.weight;
            for &made in &nodes[self.node].line {
                let branch = nodes[at].next.iter().position(|&(bet, _)| bet == made)?;
                if nodes[at].betting.turn != seat {
                    reach *= self.solver.policy(seat.rival().at(), key(at, deal.sees[seat.rival()]))?[branch];
                }
                at = nodes[at].next[branch].1;
            }
            Some(reach)
        };
        let reach: f64 =
            self.tree.hand.deals.iter().filter(|deal| deal.sees[seat] == sees).filter_map(reach).sum();
        if reach <= 1e-6 {
            return None;
        }
        let values = self.solver.counterfactual_values(seat.at(), key(self.node, sees))?;
        // The second seat's payoff is minus the first seat's chance of winning, so adding 1 gives its own chance.
        Some(values.iter().map(|value| value / reach + seat.at() as f64).collect())
    }
}

impl TreePosition for BetPosition {
    fn node(&self) -> Node {
        let BetSolver { deals, worth, .. } = &self.tree.hand;
        let node = &self.tree.nodes[self.node];
        let Some(deal) = self.deal.map(|at| &deals[at]) else {
            return Node::Chance { branches: deals.len() };
        };
        let settled = |winner: Option<Seat>, penalty| {
            let mut betting = node.betting;
            betting.settle(winner);
            if let Some(winner) = winner {
                betting.fine(winner.rival(), penalty);
            }
            worth(&betting)
        };
        match node.end {
            Some(BettingEnd::Folded(seat)) => Node::Over(settled(Some(seat.rival()), deal.penalties[seat])),
            Some(BettingEnd::Showdown) => {
                let first = deal.wins[Seat::FIRST];
                let second = deal.wins[Seat::SECOND];
                let results =
                    [(Some(Seat::FIRST), first), (Some(Seat::SECOND), second), (None, 1.0 - first - second)];
                let possible = results.into_iter().filter(|&(_, odds)| odds > 0.0);
                Node::Over(possible.map(|(winner, odds)| odds * settled(winner, 0)).sum())
            }
            None => {
                let seat = node.betting.turn;
                Node::Decision {
                    player: seat.at(),
                    knows: key(self.node, deal.sees[seat]),
                    branches: node.next.len(),
                }
            }
        }
    }

    fn child(&self, branch: usize) -> Self {
        match self.deal {
            None => Self { deal: Some(branch), ..self.clone() },
            Some(_) => Self { node: self.tree.nodes[self.node].next[branch].1, ..self.clone() },
        }
    }

    fn odds(&self, branch: usize) -> f64 {
        self.tree.hand.deals[branch].weight
    }
}

#[cfg(test)]
mod tests {
    use garnet_solver::StopCondition;

    use super::*;

    /// The first seat alone knows who has won, and can bet one chip into two. It bluffs one loser in three, which is
    /// worth a third of a chip.
    #[test]
    fn a_player_who_knows_the_cards_bluffs_as_the_textbook_says() {
        let mut start = Betting::new(Pair::both(2));
        start.ante(1, Seat::FIRST);
        let deal = |wins: u16| PossibleDeal {
            weight: 1.0,
            sees: Pair::new(wins, 0),
            wins: Pair::new(wins.into(), (1 - wins).into()),
            penalties: Pair::both(0),
        };
        let hand = BetSolver::new(start, (0..2).map(deal), |end| f64::from(end.chips(Seat::FIRST)) - 2.0);
        let solution = hand
            .game_tree()
            .solve(StopCondition { exploitability: 1e-4, iterations: 9999 }, &mut |_| {})
            .unwrap();
        assert!((solution.value - 1.0 / 3.0).abs() < 1e-3, "{}", solution.value);
        assert!((hand.solve(&[], None).unwrap().policy(0)[1] - 1.0 / 3.0).abs() < 0.02);
        assert!(hand.exploitability() < 0.01);
    }
}
