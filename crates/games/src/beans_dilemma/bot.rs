//! Spreads its beans over the rounds that its team still needs, shirks when the team can spare a round, and
//! holds one back to be the richest on the winning side. Ties make it bolder. It tells its team what it has put
//! in, and sometimes claims more when it has shirked.

use garnet_bots::prelude::*;

use super::{BeansDilemma, Fact, Move};

impl Bots for BeansDilemma {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for BeansDilemma {
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        approach(bot, to, chance)
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        Some(worth(bot, mover, other, Move::from_phrase(action)?))
    }
}

pub(super) fn choose(bot: &BotSeat<BeansDilemma>, chance: &mut Chance) -> Option<Move> {
    let view = bot.view;
    let beans = view.lockers[bot.seat].as_ref()?.beans;
    let team = usize::from(!view.teams[0].contains(bot.seat));
    let [needed, spare] = [team, 1 - team].map(|team| u32::from(view.goal - view.points[team]));
    let fair_share = beans / (needed + spare.min(2));
    let gift = match spare {
        1 => chance.between(0, beans.div_ceil(needed)).min(beans.saturating_sub(1)),
        _ if chance.percent(20) => 0,
        _ => chance.between(fair_share.saturating_sub(2), fair_share + 2).min(beans.saturating_sub(1)),
    };
    let is_bold = view.rounds.iter().any(|round| round.winner.is_none()) && chance.percent(30);
    Some(Move::Beans(if is_bold { (gift + 1).min(beans) } else { gift }))
}

pub(super) fn approach(bot: &BotSeat<BeansDilemma>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let is_teammate = bot.view.teams.iter().any(|team| team.contains(bot.seat) && team.contains(to));
    let sealed = bot.view.lockers[bot.seat].as_ref()?.sealed.filter(|_| is_teammate)?;
    let boast = if sealed < 2 && bot.goodwill(to) <= 0 && chance.percent(30) { 2 } else { 0 };
    Some(Approach::tell(&Fact::Sealed(sealed + boast)))
}

/// A bean kept may be a garnet, but only if the team wins.
pub(super) fn worth(bot: &BotSeat<BeansDilemma>, mover: Seat, other: Seat, Move::Beans(beans): Move) -> i32 {
    let is_teammate = bot.view.teams.iter().any(|team| team.contains(bot.seat) && team.contains(other));
    let beans = beans.min(20) as i32;
    match (mover == bot.seat, is_teammate) {
        (true, true) => (2 - beans).min(0),
        (true, false) => -2 * GARNET,
        (false, true) => beans.min(3),
        (false, false) => 0,
    }
}
