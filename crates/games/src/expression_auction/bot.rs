//! Spends its best cube on a lot that wins, stops anyone else's, and otherwise bids low for lots that leave it
//! a way to ten, complete an expression or bring one closer.

use garnet_bots::prelude::*;
use garnet_parts::ExpressionToken;

use super::arrange::{Arrangement, closest, lacks};
use super::lots::{self, LOTS};
use super::{Cube, ExpressionAuction, Move, bargaining};

/// It plans nothing for a larger hand, whose arrangements are too many to try at each bid.
const LARGEST_HAND: usize = 7;

impl Bots for ExpressionAuction {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let pass = Move::PassAt(bot.view.bid.map_or(0, |bid| bid.amount));
        (!bot.view.is_break).then(|| bid(bot, chance).map_or(pass, Move::Bid))
    }

    fn genius(bot: &GeniusSeat<Self>, _: &mut Chance) -> RatedChoice<Move> {
        super::genius::choose(bot).into()
    }
}

pub(super) fn arranged(tiles: Bag<ExpressionToken>) -> Option<Arrangement> {
    Some(tiles).filter(|tiles| tiles.len() <= LARGEST_HAND).and_then(closest)
}

pub(super) fn is_ten(tiles: Bag<ExpressionToken>) -> bool {
    arranged(tiles).is_some_and(|found| found.is_exact())
}

/// How many of the lots after this one would make ten with these tiles.
pub(super) fn ways_to_ten(tiles: Bag<ExpressionToken>, lot: usize) -> usize {
    (lot + 1..LOTS.len()).filter(|&next| !lots::is_mystery(next) && is_ten(tiles + lots::tiles(next))).count()
}

pub(super) fn bid(bot: &BotSeat<ExpressionAuction>, chance: &mut Chance) -> Option<u32> {
    let (view, lot) = (bot.view, bot.view.fates.len());
    let (me, standing) = (&view.bidders[bot.seat], view.bid.map_or(0, |bid| bid.amount));
    if bot.plan().is_some_and(|group| bargaining::must_yield(view, group, bot.seat)) {
        return None;
    }
    if lots::is_mystery(lot) {
        return Some(standing + 1).filter(|&bid| bid <= bot.prompt.garnets().min(3) && chance.percent(50));
    }
    let cubes = || me.cubes.iter().map(|Cube(cube)| u32::from(cube));
    let after = me.tiles + lots::tiles(lot);
    if is_ten(after) {
        // Matching would void the lot, which is worth a cube only to stop a rival.
        if let Some(cube) = cubes().last().filter(|&cube| cube > standing) {
            return Some(cube);
        }
    }
    if view.bid.is_some_and(|bid| is_ten(view.bidders[bid.seat].tiles + lots::tiles(lot))) {
        return cubes().find(|&cube| cube >= standing);
    }
    let ways = |tiles| ways_to_ten(tiles, lot);
    let merit = |tiles| arranged(tiles).map(|found| found.merit());
    let is_late = lot >= LOTS.len() * 2 / 3;
    let limit = match () {
        () if merit(after) > merit(me.tiles) && (is_late || merit(me.tiles).is_some()) => {
            if is_late {
                10
            } else {
                6
            }
        }
        () if merit(me.tiles).is_some() && is_late => 0,
        () if ways(after) > ways(me.tiles) => chance.between(1, 2 + 2 * ways(after) as u32),
        () if ways(me.tiles) == 0 && lacks(after) < lacks(me.tiles) => chance.between(1, 3 + lot as u32 / 3),
        () if is_late && lacks(after) < lacks(me.tiles) => 10,
        () => 0,
    };
    cubes().find(|&cube| cube > standing).filter(|&cube| cube <= limit)
}
