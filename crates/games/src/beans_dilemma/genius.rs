//! Tries each gift in imagined matches, whose lockers fit the totals announced and what its team-mates have told it. Once
//! it has chosen, it offers its word on that gift for a full share from each of its allies.

use garnet_bots::prelude::*;

use super::{BeansDilemma, Move};

const BUDGET: u64 = 12_000;
/// The most gifts that it compares, apart from all that it has.
const GIFTS: u32 = 8;

pub(super) fn think(bot: &GeniusSeat<BeansDilemma>, chance: &mut Chance) -> RatedChoice<Move> {
    let Some(locker) = &bot.view.lockers[bot.seat] else { return None.into() };
    let gifts = (0..=locker.beans).step_by(1 + (locker.beans / (2 * GIFTS)) as usize).take(GIFTS as usize);
    let options =
        BeansDilemma::casual(bot, chance).into_iter().chain(gifts.chain([locker.beans]).map(Move::Beans));
    bot.look_ahead().among(options).budget(BUDGET).run(chance)
}

pub(super) fn scheme(bot: &GeniusSeat<BeansDilemma>, to: Seat) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    let team = usize::from(!view.teams[0].contains(seat));
    let sealed = view.lockers[seat].as_ref()?.sealed.filter(|_| !bot.is_bound_to(to))?;
    let allies = bot.best_friends(view.teams[team].filter(|other| bot.trusts(other)));
    let pledge = |beans| Term::will(&Move::Beans(beans));
    let share = view.allotted[team] / u32::from(view.goal);
    // Later on, a team-mate may no longer have a full share to give.
    let can_pay = view.rounds.len() < view.goal.into();
    (allies.contains(to) && can_pay).then(|| Approach::Offer { give: pledge(sealed), take: pledge(share) })
}
