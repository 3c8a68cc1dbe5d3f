//! The plan is a bidding ring: each lot is left to the member whom it helps most, even if it wins them the match. One
//! matching cube from a traitor voids that lot.

use garnet_bots::prelude::*;
use garnet_core::notation::Pattern;

use super::bot::{is_ten, ways_to_ten};
use super::{Cube, ExpressionAuction, Move, View, lots};

impl Bargaining for ExpressionAuction {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 3,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let no_bid = Pattern { verb: Move::BID, args: vec![None], is_negative: true };
        if must_yield(view, group, member) { vec![no_bid.into()] } else { vec![] }
    }

    /// The mover is not to match the asker's best cube.
    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let best =
            view.bidders[asker].cubes.iter().last().filter(|&cube| view.bidders[mover].cubes.contains(cube));
        best.map(|Cube(cube)| Term::will_not(&Move::Bid(cube.into()))).into_iter().collect()
    }

    /// A bid is dear to give up only when the lot would end the match.
    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let Move::Bid(_) = Move::from_phrase(action)? else { return None };
        let finishers = finishers(bot.view);
        if mover == bot.seat {
            (!finishers.is_empty()).then_some(5 * GARNET)
        } else {
            finishers.contains(bot.seat).then_some(-2 * GARNET)
        }
    }
}

/// Those for whom the next lot to be sold would make ten.
fn finishers(view: &View) -> Seats {
    view.bidders.such_that(|bidder| is_ten(bidder.tiles + lots::tiles(view.fates.len())))
}

/// Whether a member is to leave the lot under the hammer to another. Anyone may bid to win, or to stop an outsider.
pub(super) fn must_yield(view: &View, group: PlanGroup, member: Seat) -> bool {
    let (lot, finishers) = (view.fates.len(), finishers(view));
    if view.is_break || finishers.contains(member) || !(finishers - group.members).is_empty() {
        return false;
    }
    if !finishers.is_empty() {
        return true;
    }
    let gain = |seat: Seat| {
        let tiles = view.bidders[seat].tiles;
        ways_to_ten(tiles + lots::tiles(lot), lot).saturating_sub(ways_to_ten(tiles, lot))
    };
    let claimant = group.members.iter().map(|seat| (gain(seat), seat)).max();
    claimant.is_some_and(|(gain, claimant)| gain > 0 && claimant != member)
}
