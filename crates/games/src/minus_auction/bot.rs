//! Takes a cube once the pot makes up for enough of it, sooner when it is short of chips. A cube that it could take
//! for nothing it sends round again, if nobody else would want it.

use garnet_bots::prelude::*;

use super::{Bidder, Cube, LOTS, MinusAuction, Move, Pot};

impl Bots for MinusAuction {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        let (cube, me) = (view.lot?, view.bidders[seat]);
        let lots_left = LOTS as i32 - i32::from(view.sold);
        let loss = |bidder: Bidder| loss(harm(bidder.cubes, cube), bidder.chips, view.pot, lots_left);
        let others = view.bidders.seats().without(seat);
        let would_return = others.iter().all(|other| {
            view.bidders[other].chips > 0 && loss(view.bidders[other]) > 3 * others.len() as i32
        });
        let is_worth_taking = loss(me) <= chance.between(0, 3) as i32;
        Some(match me.chips {
            0 if !is_worth_taking && loss(me) > 12 && bot.prompt.garnets() > 1 => Move::PassGarnet,
            0 => Move::Take,
            _ if is_worth_taking && !(would_return && me.score < -10) => Move::Take,
            _ => Move::Pass,
        })
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

/// The points that one more cube costs. It heads a run unless it extends one, and spares the cube below it.
pub(super) fn harm(cubes: Set<Cube>, cube: Cube) -> i32 {
    let held = |index| Cube::from_index(index).is_some_and(|next| cubes.contains(next));
    let index = cube.index();
    (if held(index - 1) { index - 1 } else { 0 }) - if held(index + 1) { 0 } else { index }
}

/// What taking the pot leaves of that harm. A chip is a point, and while there are lots to come it is also a way out
/// of a worse cube.
pub(super) fn loss(harm: i32, chips: u32, pot: Pot, lots_left: i32) -> i32 {
    let need = (lots_left.min(10) * 30 / (chips as i32 + 6)).min(25);
    harm - pot.chips as i32 * (10 + need) / 10 - 2 * pot.garnets as i32
}

#[test]
fn the_harm_of_a_cube_is_the_change_in_the_score() {
    let cubes: Set<Cube> = [-4, -7, -8, -10, -34].map(Cube).into_iter().collect();
    for cube in (Set::all() - cubes).iter() {
        assert_eq!(harm(cubes, cube), super::cost(cubes) - super::cost(cubes | Set::one(cube)));
    }
}
