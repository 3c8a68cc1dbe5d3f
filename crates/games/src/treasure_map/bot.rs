//! It tests wherever metal is likeliest: its own line, beginning where its rival's searches cross it, and then across
//! from a beep. It digs once it is fairly sure.

use garnet_bots::prelude::*;

use super::layout::Square;
use super::{Move, TreasureMap};

/// After this many turns it will dig on even odds.
const PATIENCE: u32 = 16;

impl Bots for TreasureMap {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for TreasureMap {}

pub(super) fn choose(bot: &BotSeat<TreasureMap>, chance: &mut Chance) -> Option<Move> {
    let (view, seat, rival) = (bot.view, bot.seat, bot.seat.rival());
    let (hunter, theirs) = (view.hunters[seat], view.hunters[rival].tested);
    let (mut treasure, mut metal) = ([0_u64; 64], [0_u64; 64]);
    for layout in view.layouts(seat) {
        // A rival who tests all over the board is giving nothing away.
        let in_line = (theirs & layout.treasure.line(rival)).len();
        let weight = if 2 * in_line > theirs.len() { 3_u64.pow(in_line.min(4) as u32) } else { 1 };
        treasure[layout.treasure.index() as usize] += weight;
        layout.metal().iter().for_each(|square| metal[square.index() as usize] += weight);
    }
    let (all, sureness) = (treasure.iter().sum::<u64>(), if view.round > PATIENCE { 5 } else { 9 });
    let prize =
        Set::all().filter(|square: Square| 10 * treasure[square.index() as usize] >= sureness * all).first();
    let distance = |from: Square, to| u64::from(from.distance(to, view.is_diagonal));
    let appeal = |square: Square| {
        let at = square.index() as usize;
        100 * (metal[at] + treasure[at]) / (8 + distance(hunter.square, square))
    };
    let goal = prize.or_else(|| (Set::all() - hunter.tested).highest(appeal).first())?;
    let reach = Set::all().filter(|square| bot.prompt.allows(&Move::Walk(square)));
    Some(match reach.lowest(|square| distance(square, goal)).first().filter(|_| goal != hunter.square) {
        Some(step) => Move::Walk(step),
        None if view.has_acted => Move::End,
        None if prize == Some(hunter.square) => Move::Dig,
        // A reading on the way may mislead.
        None if goal == hunter.square || chance.percent(50) => Move::Detect,
        None => Move::End,
    })
}
