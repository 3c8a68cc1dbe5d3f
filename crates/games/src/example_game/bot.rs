//! The casual bot bids about what the prize is worth.

use garnet_bots::prelude::*;

use super::{Card, FivePrizes, Move};

impl Bots for FivePrizes {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let Card(prize) = bot.view.prize?;
        let aim = prize + u8::from(chance.percent(30));
        let nearest = bot.view.hands[bot.seat].lowest(|Card(card)| card.abs_diff(aim));
        chance.among(nearest).map(Move::Bid)
    }
}

impl Bargaining for FivePrizes {}
