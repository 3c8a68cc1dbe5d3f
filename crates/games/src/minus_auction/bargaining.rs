//! The plan is to let each cube through to the member whose run it fits. A member is tempted to take a rich pot on the
//! way, or to send their own cube round at the others' cost.

use garnet_bots::prelude::*;

use super::bot::{harm, loss};
use super::{LOTS, MinusAuction, Move, View};

/// The most that a cube can cost a seat whose run it fits.
const FITTING_HARM: i32 = 0;
/// With no more chips than this, a member cannot afford to have a cube sent round.
const FEW_CHIPS: u32 = 2;
/// How many points are worth a garnet.
const POINTS_PER_GARNET: i32 = 5;

impl Bargaining for MinusAuction {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let Some(cube) = view.lot.filter(|_| view.turn == member) else { return vec![] };
        let owners = group.members.filter(|seat| harm(view.bidders[seat].cubes, cube) <= FITTING_HARM);
        let action = if owners.contains(member) {
            let is_short = |other| view.bidders[other].chips <= FEW_CHIPS;
            (group.members - owners).iter().any(is_short).then_some(Move::Take)
        } else {
            (!owners.is_empty() && view.bidders[member].chips > 0).then_some(Move::Pass)
        };
        action.iter().map(Term::will).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let Some(loss) = loss_by_taking(view, asker) else { return vec![] };
        let mut actions = vec![Move::Take];
        if view.bidders[mover].chips > 0 {
            actions.insert(usize::from(loss > 0), Move::Pass);
        }
        actions.iter().map(Term::will).collect()
    }

    /// When it wants the cube badly, it offers a garnet to the seat that is about to take it.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        let can_buy = view.turn == to && view.bidders[to].chips > 0 && bot.purse > 0 && !bot.is_bound_to(to);
        let is_contested = can_buy
            && !bot.plan_mates().contains(to)
            && loss_by_taking(view, bot.seat)? <= -2 * POINTS_PER_GARNET
            && (-POINTS_PER_GARNET..=0).contains(&loss_by_taking(view, to)?);
        is_contested.then(|| Approach::Offer { give: Term::Garnets(1), take: Term::will(&Move::Pass) })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let loss = loss_by_taking(bot.view, bot.seat)?;
        let is_short = bot.view.bidders[bot.seat].chips <= FEW_CHIPS;
        let points = match (Move::from_phrase(action)?, mover == bot.seat) {
            (Move::Take, true) => -loss,
            (Move::Take, false) if is_short => loss / 2,
            (Move::Take, false) => loss.min(1),
            (Move::Pass, true) => loss.min(0),
            (Move::Pass, false) => (-loss).max(0),
            (Move::PassGarnet, _) => return None,
        };
        Some(points * GARNET / POINTS_PER_GARNET)
    }
}

/// What a seat would lose by taking the cube and the pot now.
fn loss_by_taking(view: &View, seat: Seat) -> Option<i32> {
    let bidder = view.bidders[seat];
    Some(loss(harm(bidder.cubes, view.lot?), bidder.chips, view.pot, LOTS as i32 - i32::from(view.sold)))
}
