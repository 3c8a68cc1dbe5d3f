//! Plans up to three lots ahead for the likeliest way to ten, and bids for a lot by what it adds to that. A winning bid
//! can be matched, so it saves its best cube for the last lot, and pays well for the one cube that nobody can match.

use garnet_bots::prelude::*;
use garnet_parts::ExpressionToken;

use super::bot::{arranged, is_ten};
use super::lots::{self, LOTS};
use super::{Cube, ExpressionAuction, MYSTERY_CUBE, Move};

/// The most further lots in a plan.
const DEPTH: usize = 3;
/// Its chance of a lot that it wants, and that does not win on the spot.
const USUAL_LUCK: f64 = 0.6;
/// Its chance of a winning lot, while a rival has a cube to stop it.
const SLIM_LUCK: f64 = 0.15;
/// A lot that adds this much to its chances is worth a bid that will frighten the others off.
const PRIZED: f64 = 0.06;
/// The most garnets that it pays for the mystery.
const DEAREST: u32 = 8;

struct Planner {
    /// Its chance of taking each lot if that would make ten.
    finishing: [f64; LOTS.len()],
    caution: f64,
}

impl Planner {
    /// What holding these tiles is worth before each lot from `first` on, and after the last.
    fn prospects(&self, tiles: Bag<ExpressionToken>, first: usize, depth: usize) -> [f64; LOTS.len() + 1] {
        let at_the_end = arranged(tiles).map_or(-0.5 * self.caution, |found| {
            let miss = (*found.value.numer() as f64 / *found.value.denom() as f64 - 10.0).abs();
            0.3 / (1.0 + miss)
        });
        let mut prospects = [at_the_end; LOTS.len() + 1];
        for lot in (first..LOTS.len()).rev().filter(|_| depth > 0) {
            let (after, without) = (tiles + lots::tiles(lot), prospects[lot + 1]);
            let (luck, with) = match () {
                () if lots::is_mystery(lot) => (0.0, without),
                () if is_ten(after) => (self.finishing[lot], 1.0),
                () => (USUAL_LUCK, self.prospects(after, lot + 1, depth - 1)[lot + 1]),
            };
            prospects[lot] = without + luck * (with - without).max(0.0);
        }
        prospects
    }

    /// What buying this lot adds.
    fn gain(&self, tiles: Bag<ExpressionToken>, lot: usize) -> f64 {
        let worth = |tiles, depth| self.prospects(tiles, lot + 1, depth)[lot + 1];
        worth(tiles + lots::tiles(lot), DEPTH - 1) - worth(tiles, DEPTH - 1)
    }
}

fn rivals(bot: &GeniusSeat<ExpressionAuction>) -> impl Iterator<Item = Seat> {
    (bot.cast.everyone().without(bot.seat) - bot.resigned()).iter()
}

fn best_cube(bot: &GeniusSeat<ExpressionAuction>, seat: Seat) -> u32 {
    bot.view.bidders[seat].cubes.iter().last().map_or(0, |Cube(cube)| cube.into())
}

fn richest_rival(bot: &GeniusSeat<ExpressionAuction>) -> u32 {
    rivals(bot).map(|rival| bot.cast.members()[rival].garnets).max().unwrap_or(0)
}

fn planner(bot: &GeniusSeat<ExpressionAuction>, is_unmatched: bool) -> Planner {
    let (now, garnets) = (bot.view.fates.len(), bot.prompt.garnets());
    let mystery = (now..LOTS.len()).find(|&lot| lots::is_mystery(lot));
    let can_outbid = garnets > 0 && garnets >= richest_rival(bot).min(DEAREST);
    let finishing = std::array::from_fn(|lot| match mystery {
        _ if is_unmatched => 0.95,
        Some(mystery) if lot > mystery && can_outbid => 0.7,
        _ => SLIM_LUCK,
    });
    Planner { finishing, caution: bot.temperament().caution() }
}

fn bid(bot: &GeniusSeat<ExpressionAuction>) -> Option<u32> {
    let (view, lot) = (bot.view, bot.view.fates.len());
    let (me, standing) = (&view.bidders[bot.seat], view.bid.map_or(0, |bid| bid.amount));
    if lots::is_mystery(lot) {
        // These bids cannot be matched, so all that the richest rival has is enough.
        let most = bot.prompt.garnets().min(DEAREST);
        return Some(richest_rival(bot).min(most).max(standing + 1)).filter(|&bid| bid <= most);
    }
    let cubes = || me.cubes.iter().map(|Cube(cube)| u32::from(cube));
    let (own_best, their_best) =
        (best_cube(bot, bot.seat), rivals(bot).map(|rival| best_cube(bot, rival)).max()?);
    if is_ten(me.tiles + lots::tiles(lot)) && own_best > standing {
        return cubes().find(|&cube| cube > their_best.max(standing)).or(Some(own_best));
    }
    if view.bid.is_some_and(|bid| is_ten(view.bidders[bid.seat].tiles + lots::tiles(lot))) {
        return cubes().find(|&cube| cube >= standing);
    }
    let gain = planner(bot, own_best > their_best).gain(me.tiles, lot);
    let is_late = lot + 4 >= LOTS.len() && !me.cubes.contains(MYSTERY_CUBE);
    let spare = || cubes().filter(|&cube| cube > standing && (cube < own_best || is_late));
    match () {
        () if gain > PRIZED => spare().find(|&cube| cube > 6).or(spare().last()),
        () => spare().next().filter(|&cube| f64::from(cube) <= 6.0 * gain / PRIZED),
    }
}

pub(super) fn choose(bot: &GeniusSeat<ExpressionAuction>) -> Option<Move> {
    let pass = Move::PassAt(bot.view.bid.map_or(0, |bid| bid.amount));
    (!bot.view.is_break).then(|| bid(bot).map_or(pass, Move::Bid))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_five_is_a_sure_win_with_an_unmatched_cube_until_the_two_times_has_gone() {
        let planner = Planner { finishing: [1.0; LOTS.len()], caution: 0.6 };
        let prospects = planner.prospects(Bag::one(ExpressionToken::of(5)), 0, 1);
        assert!((prospects[14] - 1.0).abs() < 1e-9 && prospects[15] < 0.5);
    }
}
