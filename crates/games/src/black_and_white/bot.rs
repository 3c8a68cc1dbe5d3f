//! Wins hands cheaply and loses them cheaper, by weighing every order that the rival could have played.

use garnet_bots::prelude::*;

use super::{BlackAndWhite, Move, Options, Tile, View, knowledge};

impl Bots for BlackAndWhite {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot.view, bot.seat, chance).map(Move::Play)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }

    fn model(options: &Options) -> Option<Box<dyn garnet_bots::Model>> {
        Some(Box::new(super::model::Tiles(options.tiles)))
    }
}

impl Bargaining for BlackAndWhite {}

pub(super) fn choose(view: &View, seat: Seat, chance: &mut Chance) -> Option<Tile> {
    let rack = view.racks[seat].tiles;
    if view.lead.is_none() {
        // A lead that could be predicted is cheap to beat.
        return chance.among(rack);
    }
    let orders = knowledge::rival_orders(view, seat);
    let hands_after = rack.len() as i32 - 1;
    let must_not_lose = i32::from(view.points[seat.rival()]) + 1 - i32::from(view.points[seat]) > hands_after;
    let worth = |mine: Tile| -> i32 {
        let against = |order: &Vec<Tile>| {
            let now = order.last().map_or(0, |&lead| mine.cmp(&lead) as i32);
            let kept = (0..view.tiles).map(Tile).filter(|theirs| !order.contains(theirs));
            // What the tile would earn in a later hand is the price of using it now.
            let later: i32 = kept.map(|theirs| mine.cmp(&theirs) as i32).sum();
            now * hands_after * if must_not_lose { 10 } else { 1 } - later
        };
        orders.iter().map(against).sum()
    };
    let spread = orders.len() as u32;
    rack.iter().max_by_key(|&tile| worth(tile) + chance.below(spread) as i32)
}
