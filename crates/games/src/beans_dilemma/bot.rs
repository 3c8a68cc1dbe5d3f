//! Spreads its beans over the rounds that its team still needs, shirks when the team can spare a round, and
//! holds one back to be the richest on the winning side. Ties make it bolder.

use garnet_core::prelude::*;

use super::{BeansDilemma, Move};

pub(super) fn choose(sight: &Sight<BeansDilemma>, chance: &mut Chance) -> Option<Move> {
    let view = sight.view;
    let beans = view.lockers[sight.seat].as_ref()?.beans;
    let team = usize::from(!view.teams[0].contains(sight.seat));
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
