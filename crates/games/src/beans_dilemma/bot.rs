//! Spreads its beans over the rounds that its team still needs, shirks when the team can spare a round, and
//! holds one back to be the richest on the winning side. Ties make it bolder.

use garnet_bots::prelude::*;

use super::{BeansDilemma, Move, bargaining};

impl Bots for BeansDilemma {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let view = bot.view;
        let beans = view.lockers[bot.seat].as_ref()?.beans;
        if let Some(gift) = bot.plan().and_then(|group| bargaining::planned_gift(view, group.leader)) {
            return Some(Move::Beans(gift.min(beans)));
        }
        let team = usize::from(!view.teams[0].contains(bot.seat));
        let [needed, spare] = [team, 1 - team].map(|team| u32::from(view.goal - view.points[team]));
        let fair_share = beans / (needed + spare.min(2));
        let gift = match spare {
            1 => chance.between(0, beans.div_ceil(needed)).min(beans.saturating_sub(1)),
            _ if chance.percent(20) => 0,
            _ => chance.between(fair_share.saturating_sub(2), fair_share + 2).min(beans.saturating_sub(1)),
        };
        // Where its team-mates have been generous, it keeps a bean back.
        let gift = gift.saturating_sub(u32::from(bargaining::reported_beans(bot) > 2 * fair_share + 2));
        let is_bold = view.rounds.iter().any(|round| round.winner.is_none()) && chance.percent(30);
        Some(Move::Beans(if is_bold { (gift + 1).min(beans) } else { gift }))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}
