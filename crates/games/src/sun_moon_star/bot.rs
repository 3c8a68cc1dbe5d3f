//! An onlooker usually tells the truth to the competitor whom it likes better, and a lie to the other. A competitor
//! stakes on a friend's word. Without one it shadows its rival when it is ahead, and bets against them when behind.

use garnet_bots::prelude::*;

use super::bargaining::friends_word;
use super::{Move, Stage, SunMoonStar, Symbol, SymbolStakes};

impl Bots for SunMoonStar {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        match view.stage {
            Stage::Hiding => chance.among(Set::all()).map(Move::Hide),
            Stage::Talking => None,
            Stage::Wagering if bot.prompt.garnets() > 0 && chance.percent(50) => Seats::DUEL
                .filter(|side| bot.leaning(side) > 0)
                .first()
                .map(|side| Move::Wager(1, side))
                .or(Some(Move::Abstain)),
            Stage::Wagering => Some(Move::Abstain),
            Stage::Betting => {
                let (plan, made) = (plan(bot), view.stakes[seat]);
                let next =
                    Symbol::every().find(|&symbol| plan[symbol as usize] > 0 && made[symbol as usize] == 0);
                let next = next.map(|symbol| Move::Bet(plan[symbol as usize], symbol));
                [next, Some(Move::Done)]
                    .into_iter()
                    .flatten()
                    .find(|action| bot.prompt.allows(action))
                    .or_else(|| bot.prompt.random(chance))
            }
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }

    fn best_opener(chooser: Seat) -> Option<Seat> {
        Some(chooser)
    }
}

/// The whole of this round's stake. It draws nothing, so that it comes out the same for each symbol's move.
fn plan(bot: &BotSeat<SunMoonStar>) -> SymbolStakes {
    let (seat, view) = (bot.seat, bot.view);
    let total = |side: Seat| view.chips[side] + view.stakes[side].iter().sum::<u32>();
    let (mine, theirs, rivals) = (total(seat), total(seat.rival()), view.stakes[seat.rival()]);
    let (owner, rounds_left) =
        (view.order[usize::from(view.lifted)], view.order.len() - usize::from(view.lifted));
    let on = |symbol: usize, chips: u32| {
        // What it is forced to stake beyond its wish is spread evenly, which costs nothing.
        let (chips, mut stakes) = (chips.min(view.most), [0; 3]);
        let forced = view.least.saturating_sub(chips);
        (0..3).for_each(|at| stakes[(symbol + 1 + at) % 3] = (forced + 2 - at as u32) / 3);
        stakes[symbol] += chips;
        stakes
    };
    let avoided = (0..3).min_by_key(|&at| (rivals[at], (at + owner.at()) % 3)).unwrap_or(0);
    match friends_word(bot, owner) {
        Some(symbol) => on(symbol as usize, (mine * 2).div_ceil(3).min(mine - 1)),
        None if mine > theirs && view.least > 0 => {
            // It copies the rival's stake and spreads the rest, so that the gap stays as it is.
            let spread = on(avoided, 0).map(|chips| chips / 2);
            let mut stakes = [0, 1, 2].map(|at| rivals[at] + spread[at]);
            stakes[avoided] += view.least.saturating_sub(stakes.iter().sum());
            stakes
        }
        None if mine <= theirs && rounds_left <= 3 => on(avoided, (theirs - mine) / 2 + 1),
        None => on(avoided, 0),
    }
}
