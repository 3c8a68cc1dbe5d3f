//! Weighs the word of each cup's owner by whose side they are on, and reads a rival's stake on a friend's cup. It then
//! tries the ways to split its stake, with the rival's best answer to each, against the solved odds of the cups to come.

use garnet_bots::prelude::*;

use super::bargaining::friends_word;
use super::odds::{BLIND, Belief, payouts, prospects};
use super::{Move, Stage, SunMoonStar, Symbol, SymbolStakes};

/// How often a friend tells the truth.
const CANDOUR: f64 = 0.8;
/// How often the rival is right, when they favour one symbol on the cup of a friend of theirs.
const INSIGHT: f64 = 0.7;
/// Into how many steps it divides a stake, when it bets first and when it bets second.
const GRAINS: [u32; 2] = [6, 12];
/// A little weight on its share of the chips, which pays against a rival who errs.
const THRIFT: f64 = 0.03;

fn belief(bot: &GeniusSeat<SunMoonStar>, is_told: bool) -> Belief {
    let (owner, rival) = (bot.view.order[usize::from(bot.view.lifted)], bot.seat.rival());
    let favoured = Set::all().highest(|symbol: Symbol| bot.view.stakes[rival][symbol as usize]).only();
    let shown = favoured.filter(|_| is_told && bot.cast.members()[owner].backs == rival);
    let clue =
        friends_word(bot, owner).map(|symbol| (symbol, CANDOUR)).or(shown.map(|symbol| (symbol, INSIGHT)));
    clue.map_or(BLIND, |(symbol, odds)| {
        [0, 1, 2].map(|at| if at == symbol as usize { odds } else { (1.0 - odds) / 2.0 })
    })
}

/// Ways to stake from `least` to `most` chips in about `grain` steps, which keep what has been `made` already.
fn plans([least, most]: [u32; 2], made: SymbolStakes, grain: u32) -> Vec<SymbolStakes> {
    let step = most.div_ceil(grain).max(1) as usize;
    let amounts = |at: usize| if made[at] > 0 { made[at]..=made[at] } else { 0..=most }.step_by(step);
    let mut plans = vec![];
    for (sun, moon) in amounts(0).flat_map(|sun| amounts(1).map(move |moon| (sun, moon))) {
        for plan in
            amounts(2).map(|star| [sun, moon, star]).take_while(|plan| plan.iter().sum::<u32>() <= most)
        {
            let total: u32 = plan.iter().sum();
            plans.extend((total >= least).then_some(plan));
            // The steps may miss the limits themselves.
            let gaps = [least, most].into_iter().filter_map(|limit| limit.checked_sub(total));
            for gap in gaps.filter(|&gap| gap > 0 && gap < step as u32) {
                let topped = |at| [0, 1, 2].map(|each| plan[each] + if each == at { gap } else { 0 });
                plans.extend((0..3).filter(|&at| made[at] == 0).map(topped));
            }
        }
    }
    plans
}

struct Round {
    /// With what is staked: its own, and the rival's.
    chips: [u32; 2],
    /// What the rival has staked, if they bet first.
    seen: Option<SymbolStakes>,
    cups_after: usize,
    belief: Belief,
    /// The weight of its share of the chips, beside the solved odds.
    thrift: f64,
}

impl Round {
    /// Its chance of winning after each symbol.
    fn results(&self, own: SymbolStakes, theirs: SymbolStakes) -> [f64; 3] {
        let (own, theirs) = (payouts(self.chips[0], own), payouts(self.chips[1], theirs));
        [0, 1, 2].map(|at| {
            let solved = match self.seen {
                Some(_) => prospects(self.cups_after, own[at], theirs[at]),
                None => 1.0 - prospects(self.cups_after, theirs[at], own[at]),
            };
            let share = (f64::from(own[at]) + 1e-9) / (f64::from(own[at] + theirs[at]) + 2e-9);
            solved + self.thrift * (share - solved)
        })
    }

    fn value(&self, plan: SymbolStakes) -> f64 {
        let mean = |results: [f64; 3], belief: Belief| (0..3).map(|at| results[at] * belief[at]).sum::<f64>();
        if let Some(seen) = self.seen {
            return mean(self.results(plan, seen), self.belief);
        }
        // The rival can guess at what it knows, but cannot be sure of it.
        let guessed = [0, 1, 2].map(|at| (self.belief[at] + BLIND[at]) / 2.0);
        let answers = plans([2 * plan.iter().sum::<u32>(), self.chips[1]], [0; 3], GRAINS[0] + 2);
        let results = answers.into_iter().map(|answer| self.results(plan, answer));
        let best = results.min_by(|&one, &other| mean(one, guessed).total_cmp(&mean(other, guessed)));
        best.map_or(0.5, |results| mean(results, self.belief))
    }
}

pub(super) fn think(bot: &GeniusSeat<SunMoonStar>, chance: &mut Chance) -> RatedChoice<Move> {
    let (view, seat) = (bot.view, bot.seat);
    if view.stage != Stage::Betting {
        return SunMoonStar::casual(bot, chance).into();
    }
    let is_told = view.order.iter().any(|&owner| bot.heard_from(owner).next().is_some());
    let (made, cups_after) = (view.stakes[seat], view.order.len() - usize::from(view.lifted) - 1);
    let round = Round {
        chips: [seat, seat.rival()].map(|side| view.chips[side] + view.stakes[side].iter().sum::<u32>()),
        seen: (seat != view.leader).then_some(view.stakes[seat.rival()]),
        cups_after,
        belief: belief(bot, is_told),
        // Tips make piles grow, and the further off the end, the less the order of the last bets counts.
        thrift: if is_told { THRIFT + (0.15 * cups_after as f64).min(0.7) } else { THRIFT },
    };
    let best = |made: SymbolStakes, chance: &mut Chance| {
        let plans = plans([view.least, view.most], made, GRAINS[usize::from(round.seen.is_some())]);
        let valued = chance.shuffled(plans).into_iter().map(|plan| (plan, round.value(plan)));
        valued.max_by(|one, other| one.1.total_cmp(&other.1))
    };
    let Some((plan, value)) = best(made, chance) else { return SunMoonStar::casual(bot, chance).into() };
    let next = Symbol::every().find(|&symbol| plan[symbol as usize] > made[symbol as usize]);
    let choice = next.map_or(Move::Done, |symbol| Move::Bet(plan[symbol as usize], symbol));
    let asked = bot.asked.and_then(|asked| {
        let Move::Bet(chips, symbol) = *asked else { return Some((asked.clone(), round.value(made))) };
        let made = [0, 1, 2].map(|at| if at == symbol as usize { chips } else { made[at] });
        Some((asked.clone(), best(made, chance)?.1))
    });
    RatedChoice { values: [(choice.clone(), value)].into_iter().chain(asked).collect(), choice: Some(choice) }
}
