//! Takes a cube once the pot makes up for enough of it, sooner when it is short of chips. A cube that it could take
//! for nothing it sends round again, if nobody else would want it.

use garnet_core::prelude::*;

use super::{Bidder, LOTS, MinusAuction, Move, cost};

pub(super) fn choose(sight: &Sight<MinusAuction>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (sight.seat, sight.view);
    let (cube, me) = (view.lot?, view.bidders[seat]);
    let harm = |bidder: Bidder| cost(bidder.cubes) - cost(bidder.cubes | Set::one(cube));
    let lots_left = LOTS as i32 - i32::from(view.sold);
    // A chip is a point, and while there are lots to come it is also a way out of a worse cube.
    let loss = |bidder: Bidder| {
        let need = (lots_left.min(10) * 30 / (bidder.chips as i32 + 6)).min(25);
        harm(bidder) - view.pot.chips as i32 * (10 + need) / 10 - 2 * view.pot.garnets as i32
    };
    let others = view.bidders.seats().without(seat);
    let would_return = others
        .iter()
        .all(|other| view.bidders[other].chips > 0 && loss(view.bidders[other]) > 3 * others.len() as i32);
    let is_worth_taking = loss(me) <= chance.between(0, 3) as i32;
    Some(match me.chips {
        0 if !is_worth_taking && loss(me) > 12 && sight.prompt.garnets() > 1 => Move::PassGarnet,
        0 => Move::Take,
        _ if is_worth_taking && !(would_return && me.score < -10) => Move::Take,
        _ => Move::Pass,
    })
}
