//! The plan is to get into one team, and for any member who is left in the other to let it cross. That member can
//! catch the whole team instead.

use garnet_bots::prelude::*;

use super::bot::side;
use super::{Blackout, Event, Fact, Move, Stage, View};

impl Bargaining for Blackout {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(_: &View, cast: &Cast, leader: Seat) -> Seats {
        if is_duel(cast) { Seats::EMPTY } else { cast.competitors().without(leader) }
    }

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let action = match view.stage {
            Stage::Polling if member != group.leader => Some(Move::Tip(group.leader)),
            Stage::Picking if picker(view) == Some(member) && !is_outnumbered(view, group, member) => {
                group.members.filter(|seat| side(view, seat).is_none()).first().map(Move::Choose)
            }
            Stage::Dark if view.defender == Some(member) && is_outnumbered(view, group, member) => {
                Some(Move::Clear)
            }
            _ => None,
        };
        action.iter().map(Term::will).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let actions = match (view.stage, side(view, asker), side(view, mover)) {
            (Stage::Polling, ..) => vec![Move::Tip(asker)],
            (Stage::Picking, None, _) if picker(view) == Some(mover) => vec![Move::Choose(asker)],
            (Stage::Huddle, Some(own), Some(theirs)) if own != theirs => {
                let will_sit = view.teams[theirs].members[usize::from(view.round) - 1..].contains(&mover);
                let will_attack = chair(view, own) == Some(asker) && !view.caught.contains(mover);
                [will_sit.then_some(Move::Clear), will_attack.then_some(Move::Stay)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            _ => vec![],
        };
        actions.iter().map(Term::will).collect()
    }

    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        bot.preferred_duellist()
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let round = bot.view.round;
        Some(if bot.view.plan?.is_empty() { Fact::Crossing(round) } else { Fact::Staying(round) })
    }

    /// It betrays its team to a defender whom it much prefers. Now and then it feeds one a false tip.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        let rivals = &view.teams[1 - side(view, bot.seat)?].members;
        let plan = view.plan.filter(|_| {
            view.stage == Stage::Huddle && !bot.is_ready && rivals[usize::from(view.round) - 1] == to
        })?;
        let is_helper = !bot.cast.competitors().contains(bot.seat);
        let is_spy = if is_helper { bot.leaning(rivals[0]) } else { bot.goodwill(to) } > GARNET;
        let says_crossing = plan.is_empty() != is_spy;
        (is_spy || chance.percent(3))
            .then(|| Approach::tell(&if says_crossing { Fact::Crossing } else { Fact::Staying }(view.round)))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to, chance)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let is_mine = mover == bot.seat;
        let are_rivals = side(bot.view, bot.seat) != side(bot.view, other);
        // A helper has nothing to lose by selling its team.
        let sale = if bot.cast.competitors().contains(bot.seat) { 3 * GARNET } else { GARNET };
        match Move::from_phrase(action)? {
            Move::Tip(seat) | Move::Choose(seat) if seat == bot.seat => Some(1),
            Move::Tip(seat) | Move::Choose(seat) if is_mine => {
                let mates = bot.plan_mates();
                Some(if mates.is_empty() || mates.contains(seat) { -1 } else { -3 * GARNET })
            }
            Move::Clear if are_rivals => Some(if is_mine { -sale } else { 2 * GARNET }),
            Move::Stay if are_rivals => Some(if is_mine { -sale / 2 } else { 1 }),
            _ => None,
        }
    }
}

fn is_duel(cast: &Cast) -> bool {
    cast.competitors() == Seats::DUEL
}

/// The latest to join the team whose turn it is to pick. That seat picks, unless the captains pick everyone.
fn picker(view: &View) -> Option<Seat> {
    let [first, second] = &view.teams;
    if second.members.len() < first.members.len() { second } else { first }.members.last().copied()
}

/// Who takes the chair for a side in this round.
fn chair(view: &View, side: usize) -> Option<Seat> {
    view.teams[side].members.get(usize::from(view.round) - 1).copied()
}

/// Whether more of a member's group are in the other team than in their own.
fn is_outnumbered(view: &View, group: PlanGroup, member: Seat) -> bool {
    let members_in = |side: usize| (view.teams[side].seats() & group.members).len();
    side(view, member).is_some_and(|own| members_in(own) < members_in(1 - own))
}

/// The plan for its whole team to cross, if the chair is to let them. It says so only once in a huddle.
pub(super) fn walkover(bot: &BotSeat<Blackout>) -> Option<Move> {
    let view = bot.view;
    let own = side(view, bot.seat)?;
    let defender = chair(view, 1 - own)?;
    let is_planted = bot
        .plan()
        .is_some_and(|group| group.members.contains(defender) && is_outnumbered(view, group, defender));
    let is_bought = bot.promised_by(defender).any(|action| action == Move::Clear);
    if !(is_planted || is_bought) || !bot.trusts(defender) {
        return None;
    }
    let planner = |event: &Event| if let Event::Planned { seat, .. } = *event { Some(seat) } else { None };
    let has_spoken = bot.heard().rev().map_while(planner).any(|seat| seat == bot.seat);
    let able = view.teams[own].seats() - view.caught;
    (!has_spoken && view.plan != Some(able)).then(|| Move::Plan(able.iter().collect()))
}
