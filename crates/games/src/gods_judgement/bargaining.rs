//! The plan is to trade in pairs, since two standard dice, or two of the odd and even ones, score on 11 throws in 36,
//! and one of each on only 6. A member who means to rent is tempted to leave their partner without the trade.

use garnet_bots::prelude::*;

use super::bot::{Held, held, traded, ways};
use super::dice::{Die, Make};
use super::{GodsJudgement, Move, Swap, View};

/// How many more scoring throws in 36 are worth a garnet.
const WAYS_PER_GARNET: i32 = 3;

impl Bargaining for GodsJudgement {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 6,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View, cast: &Cast, leader: Seat) -> Seats {
        if view.order.is_empty() { cast.competitors().without(leader) } else { Seats::EMPTY }
    }

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let trade =
            planned_partner(view, group, member).and_then(|partner| matching_trade(view, member, partner));
        trade.iter().map(Term::will).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if has_thrown(view, asker) {
            return vec![];
        }
        let dice = dice_of(view, mover);
        let has_spare = has_thrown(view, mover) || dice.len() > 2;
        let trade = matching_trade(view, mover, asker).filter(|_| !has_thrown(view, mover));
        let gifts = dice.iter().filter(|_| has_spare).map(|die| Move::Hand(die, asker));
        trade.into_iter().chain(gifts).map(|action| Term::will(&action)).collect()
    }

    /// Once it is ready, and still has no matching pair, it offers the trade to the friend that it likes best.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        let others = bot.cast.everyone().without(bot.seat);
        let is_free = view.order.is_empty()
            && bot.is_ready
            && bot.plan().is_none()
            && view.rented[bot.seat] == 0
            && others.iter().all(|other| !bot.is_bound_to(other));
        let friends =
            others.filter(|other| is_free && bot.goodwill(other) > 0 && unmatched(view, other).is_some());
        if friends.highest(|friend| bot.goodwill(friend)).first() != Some(to) {
            return None;
        }
        Some(Approach::Offer {
            give: Term::will(&matching_trade(view, bot.seat, to)?),
            take: Term::will(&matching_trade(view, to, bot.seat)?),
        })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let (view, now) = (bot.view, held(bot));
        // It takes it that a die which it cannot see is as it was made.
        let faces = |die: Die| view.dice.get(die.at()).map(|piece| piece.make.faces());
        let swapped = |own: Die, theirs: Die| {
            Some(traded(&now, Swap { give: theirs, faces: faces(theirs)?, take: own }))
        };
        let partner = bot.plan().and_then(|group| planned_partner(view, group, bot.seat));
        let after: Held = match Move::from_phrase(action)? {
            Move::Trade(_, _, with)
                if mover == bot.seat && partner.is_some_and(|partner| partner != with) =>
            {
                return Some(-6 * GARNET);
            }
            Move::Trade(own, theirs, _) if mover == bot.seat => swapped(own, theirs)?,
            Move::Trade(theirs, own, with) if with == bot.seat => swapped(own, theirs)?,
            Move::Hand(given, _) if mover == bot.seat => {
                now.iter().copied().filter(|&(die, _)| die != given).collect()
            }
            Move::Hand(die, to) if to == bot.seat => {
                now.iter().copied().chain([(die, faces(die)?)]).collect()
            }
            _ => return None,
        };
        let gain =
            if has_thrown(view, bot.seat) { 0 } else { i32::from(ways(&after)) - i32::from(ways(&now)) };
        // Whatever it gives away helps a rival.
        Some(gain * GARNET / WAYS_PER_GARNET - i32::from(mover == bot.seat))
    }
}

fn has_thrown(view: &View, seat: Seat) -> bool {
    view.turns.iter().any(|turn| turn.seat == seat)
}

fn dice_of(view: &View, seat: Seat) -> Set<Die> {
    Die::every().zip(&view.dice).filter(|(_, piece)| piece.holder == Some(seat)).map(|(die, _)| die).collect()
}

/// A seat's standard die and its odd or even one, if it has just one of each.
fn unmatched(view: &View, seat: Seat) -> Option<(Die, Die)> {
    let only =
        |makes: &[Make]| dice_of(view, seat).filter(|die| makes.contains(&view.dice[die.at()].make)).only();
    only(&[Make::Standard]).zip(only(&[Make::Odd, Make::Even]))
}

/// The mover's side of the trade that gives both seats a matching pair. The earlier seat gets the standard dice.
fn matching_trade(view: &View, mover: Seat, partner: Seat) -> Option<Move> {
    let (own_standard, own_big) = unmatched(view, mover)?;
    let (their_standard, their_big) = unmatched(view, partner)?;
    Some(if mover.at() < partner.at() {
        Move::Trade(own_big, their_standard, partner)
    } else {
        Move::Trade(own_standard, their_big, partner)
    })
}

/// Members without a matching pair are paired off in seat order, so one pair's trade leaves the other pairs as they are.
pub(super) fn planned_partner(view: &View, group: PlanGroup, member: Seat) -> Option<Seat> {
    let waiting = group.members.filter(|seat| view.order.is_empty() && unmatched(view, seat).is_some());
    let place = waiting.iter().position(|seat| seat == member)?;
    waiting.iter().nth(if place.is_multiple_of(2) { place + 1 } else { place - 1 })
}
