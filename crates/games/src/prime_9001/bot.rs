//! It spreads what it lacks over the moves that it has left, and takes a prime near that. It does not check every
//! divisor every time.

use garnet_core::prelude::*;

use super::{Move, Prime9001, has_no_divisor_to};

pub(super) fn choose(sight: &BotSeat<Prime9001>, chance: &mut Chance) -> Option<Move> {
    let (view, total) = (sight.view, sight.view.amounts.iter().sum::<u32>());
    let left = u32::from(view.rounds) - view.amounts.len() as u32 / 2;
    let share = view.target.saturating_sub(view.scores[sight.seat]) / left;
    let aim = if left > 1 { chance.between(share / 2, share + share / 4) } else { share };
    let patience = if view.mulligans.contains(sight.seat) && chance.percent(8) { 13 } else { u32::MAX };
    let is_good = |&amount: &u32| {
        amount > 0 && !view.amounts.contains(&amount) && has_no_divisor_to(total + amount, patience)
    };
    (0..1000).flat_map(|miss| [aim + miss, aim.saturating_sub(miss)]).find(is_good).map(Move::Add)
}
