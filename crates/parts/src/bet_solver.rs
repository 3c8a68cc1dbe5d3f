//! Equilibrium betting for one hand, solved afresh at each decision from the real [`Betting`].
//!
//! The abstraction is in the raises alone. The first is half the pot, the pot, twice the pot or all in; the second is
//! the pot or all in; the third is all in. The bets that were really made are added as they are.

use std::collections::BTreeMap;
use std::rc::Rc;

use garnet_solver::{Cfr, GameTree, Node, RandomSource, SequenceForm, TreePosition};

use super::{Bet, Betting, BettingEnd, BettingEvent, BettingMove};
use garnet_bots::{GeniusSeat, RatedChoice};
use garnet_core::{Chance, Game, Pair, Seat, Seats};

const ITERATIONS: u32 = 100;
/// In halves of the pot, for the first raise and for the second.
const SIZES: [&[u32]; 2] = [&[1, 2, 4], &[2]];
const MOST_RAISES: usize = 3;
/// A bet that is rarer than this is only what is left of the solver's first guesses.
const NOISE: f64 = 0.01;

/// One way that the cards might lie.
#[derive(Clone, Copy, Debug)]
pub struct PossibleDeal {
    /// In proportion to its chance.
    pub weight: f64,
    /// Equal wherever a seat cannot tell two lies apart.
    pub sees: Pair<u16>,
    /// Each seat's chance of winning a showdown. The rest is a tie.
    pub wins: Pair<f64>,
    /// What folding costs each seat, on top of the pot.
    pub penalties: Pair<u32>,
}

/// A hand that is about to be bet.
#[derive(Clone)]
pub struct BetSolver {
    start: Betting,
    deals: Rc<[PossibleDeal]>,
    worth: Rc<dyn Fn(&Betting) -> f64>,
}

/// A place in the betting.
struct BetNode {
    betting: Betting,
    end: Option<BettingEnd>,
    /// The bets that lead here.
    line: Vec<Bet>,
    next: Vec<(Bet, usize)>,
}

struct BetTree {
    hand: BetSolver,
    nodes: Vec<BetNode>,
}

#[derive(Clone)]
struct BetPosition {
    tree: Rc<BetTree>,
    deal: Option<usize>,
    node: usize,
}

fn key(node: usize, sees: u16) -> u64 {
    (node as u64) << 16 | u64::from(sees)
}

fn raises(line: &[Bet]) -> usize {
    line.iter().filter(|bet| matches!(bet, Bet::Raise { .. })).count()
}

fn abstract_raises(betting: &Betting, line: &[Bet]) -> Vec<u32> {
    let halves = SIZES.get(raises(line)).copied().unwrap_or_default();
    let sizes =
        halves.iter().map(|halves| ((betting.pot() + betting.owed()) * halves / 2).max(betting.least_raise));
    sizes.chain([betting.most_raise()]).filter(|_| raises(line) < MOST_RAISES).collect()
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

    /// The tree with these raises, and with each bet of `made` at its place.
    fn tree(&self, made: &[Bet], sizes: &dyn Fn(&Betting, &[Bet]) -> Vec<u32>) -> BetPosition {
        let mut nodes = vec![BetNode { betting: self.start, end: None, line: vec![], next: vec![] }];
        let mut at = 0;
        while let Some(&BetNode { betting, end, ref line, .. }) = nodes.get(at) {
            let (line, most) = (line.clone(), betting.most_raise());
            let free = if betting.owed() == 0 { &[Bet::Check][..] } else { &[Bet::Fold, Bet::Call] };
            let raises = sizes(&betting, &line)
                .into_iter()
                .filter(|_| most > 0)
                .map(|by| Bet::Raise { by: by.min(most) });
            let real = made.strip_prefix(&line[..]).and_then(<[Bet]>::first).copied();
            for bet in free.iter().copied().chain(raises).chain(real).filter(|_| end.is_none()) {
                if nodes[at].next.iter().all(|&(known, _)| known != bet) {
                    let (mut betting, place) = (betting, nodes.len());
                    let end = betting.bet(bet);
                    nodes.push(BetNode { betting, end, line: [&line[..], &[bet]].concat(), next: vec![] });
                    nodes[at].next.push((bet, place));
                }
            }
            at += 1;
        }
        BetPosition { tree: Rc::new(BetTree { hand: self.clone(), nodes }), deal: None, node: 0 }
    }

    /// The hand within the abstraction.
    pub fn game_tree(&self) -> Box<dyn GameTree> {
        Box::new(self.tree(&[], &abstract_raises))
    }

    fn solve(&self, made: &[Bet], asked: Option<Bet>) -> Option<SolvedHand> {
        let root = self.tree(&Vec::from_iter(made.iter().copied().chain(asked)), &abstract_raises);
        let mut solver = Cfr::new(SequenceForm::new(&root).ok()?);
        solver.iterate(ITERATIONS);
        Some(SolvedHand {
            node: root.tree.nodes.iter().position(|node| node.line == made)?,
            tree: root.tree,
            solver,
        })
    }

    /// The bet after those `made`, for the seat to act, who `sees` this. Its values are that seat's, if `worth` is a
    /// chance of winning. They are worked out only when a bet is `asked` about.
    fn choose_bet<M: From<Bet>>(
        &self,
        made: &[Bet],
        sees: u16,
        asked: Option<Bet>,
        chance: &mut Chance,
    ) -> RatedChoice<M> {
        let Some(solved) = self.solve(made, asked) else { return None.into() };
        let bets = || solved.tree.nodes[solved.node].next.iter().map(|&(bet, _)| M::from(bet));
        let values = asked.and_then(|_| solved.values(sees)).unwrap_or_default();
        RatedChoice {
            choice: bets().nth(chance.by_weight(&solved.policy(sees))),
            values: bets().zip(values).collect(),
        }
    }

    /// What a best response gains against [`solve_bet`], as the mean of the two seats. It may raise by any amount,
    /// up to the hand's third raise.
    pub fn exploitability(&self) -> f64 {
        let every = |betting: &Betting, line: &[Bet]| {
            let least = betting.least_raise.min(betting.most_raise());
            (least..=betting.most_raise()).filter(|_| raises(line) < MOST_RAISES).collect()
        };
        let root = self.tree(&[], &every);
        let Ok(form) = SequenceForm::new(&root) else { return f64::NAN };
        let sights: Vec<u16> =
            self.deals.iter().flat_map(|deal| Seats::DUEL.iter().map(|seat| deal.sees[seat])).collect();
        let sights = std::collections::BTreeSet::from_iter(sights);
        let mut policies = BTreeMap::new();
        for (at, node) in root.tree.nodes.iter().enumerate().filter(|(_, node)| node.end.is_none()) {
            let Some(solved) = self.solve(&node.line, None) else { continue };
            for &sees in &sights {
                let (own, policy) = (&solved.tree.nodes[solved.node].next, solved.policy(sees));
                let share = |bet| {
                    own.iter().zip(&policy).find(|(own, _)| own.0 == bet).map_or(0.0, |(_, share)| *share)
                };
                policies.insert(key(at, sees), Vec::from_iter(node.next.iter().map(|&(bet, _)| share(bet))));
            }
        }
        let gain = |player| form.best_response(player, |key, policy| policy.copy_from_slice(&policies[&key]));
        (gain(0) + gain(1)) / 2.0
    }
}

struct SolvedHand {
    tree: Rc<BetTree>,
    solver: Cfr,
    /// Where the betting stands.
    node: usize,
}

impl SolvedHand {
    fn seat(&self) -> Seat {
        self.tree.nodes[self.node].betting.turn
    }

    fn policy(&self, sees: u16) -> Vec<f64> {
        let policy = self.solver.policy(self.seat().at(), key(self.node, sees)).unwrap_or(vec![1.0]);
        let total: f64 = policy.iter().filter(|&&share| share >= NOISE).sum();
        policy.iter().map(|&share| if share < NOISE { 0.0 } else { share / total }).collect()
    }

    /// `None` where the rival has left the equilibrium, which then says nothing of their cards.
    fn values(&self, sees: u16) -> Option<Vec<f64>> {
        let (seat, nodes) = (self.seat(), &self.tree.nodes);
        let reach = |deal: &PossibleDeal| {
            let (mut at, mut reach) = (0, deal.weight);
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
        let values =
            self.solver.counterfactual_values(seat.at(), key(self.node, sees)).filter(|_| reach > 1e-6)?;
        // The second seat's payoff is minus the first's chance.
        Some(values.iter().map(|value| value / reach + seat.at() as f64).collect())
    }
}

impl TreePosition for BetPosition {
    fn node(&self) -> Node {
        let (BetSolver { deals, worth, .. }, node) = (&self.tree.hand, &self.tree.nodes[self.node]);
        let Some(deal) = self.deal.map(|at| &deals[at]) else {
            return Node::Chance { branches: deals.len() };
        };
        let settled = |winner: Option<Seat>, penalty| {
            let mut betting = node.betting;
            betting.settle(winner);
            winner.into_iter().for_each(|winner| _ = betting.fine(winner.rival(), penalty));
            worth(&betting)
        };
        match node.end {
            Some(BettingEnd::Folded(seat)) => Node::Over(settled(Some(seat.rival()), deal.penalties[seat])),
            Some(BettingEnd::Showdown) => {
                let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| (Some(seat), deal.wins[seat]));
                let ends = [first, second, (None, 1.0 - first.1 - second.1)]
                    .into_iter()
                    .filter(|&(_, odds)| odds > 0.0);
                Node::Over(ends.map(|(winner, odds)| odds * settled(winner, 0)).sum())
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
