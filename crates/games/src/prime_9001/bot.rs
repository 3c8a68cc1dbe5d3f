//! It spreads what it lacks over the moves that it has left, and takes a prime near that. It does not check every
//! divisor every time.

use garnet_bots::prelude::*;

use super::{Move, Prime9001, has_no_divisor_to};

impl Bots for Prime9001 {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for Prime9001 {}

pub(super) fn choose(bot: &BotSeat<Prime9001>, chance: &mut Chance) -> Option<Move> {
    let (view, total) = (bot.view, bot.view.amounts.iter().sum::<u32>());
    let left = u32::from(view.rounds) - view.amounts.len() as u32 / 2;
    let share = view.target.saturating_sub(view.scores[bot.seat]) / left;
    let aim = if left > 1 { chance.between(share / 2, share + share / 4) } else { share };
    let patience = if view.mulligans.contains(bot.seat) && chance.percent(8) { 13 } else { u32::MAX };
    let is_good = |&amount: &u32| {
        amount > 0 && !view.amounts.contains(&amount) && has_no_divisor_to(total + amount, patience)
    };
    (0..1000).flat_map(|miss| [aim + miss, aim.saturating_sub(miss)]).find(is_good).map(Move::Add)
}
