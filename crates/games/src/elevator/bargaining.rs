//! The plan is for all the competitors to steer round the elevators that would cost them the race, and so the prize. A
//! member is tempted to press for their own token instead, and nobody can see who did.

use garnet_bots::prelude::*;

use super::bot::{gain, merits};
use super::{Elevator, Fact, Move, View};

/// What a casual bot's merit gives for a point, which is worth about a garnet.
const POINT: i32 = 24;

impl Bargaining for Elevator {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 9,
        pools_facts: false,
        is_for_everyone: true,
    });

    fn duties(view: &View, cast: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let Some(steps) = planned_steps(view, cast, group).filter(|_| is_pressing(view)) else {
            return vec![];
        };
        let goes = group.members.iter().take(steps).any(|seat| seat == member);
        vec![Term::will(&press(goes))]
    }

    /// A step comes first if the asker's nearest token is further off than the presses usually reach.
    fn requests(view: &View, cast: &Cast, asker: Seat, _: Seat) -> Vec<Term> {
        if !is_pressing(view) {
            return vec![];
        }
        let ahead = Self::gauge(view, asker, super::NEAREST_TOKEN);
        let wants_step = ahead.is_none_or(|rooms| 2 * rooms > cast.size() as i32);
        vec![Term::will(&press(wants_step)), Term::will(&press(!wants_step))]
    }

    /// A guest backs a competitor only if it owes them much, as an ally does.
    fn backs(bot: &BotSeat<Self>) -> Option<Seat> {
        let competitors = bot.cast.competitors();
        let friends =
            competitors.filter(|seat| !competitors.contains(bot.seat) && bot.goodwill(seat) > GARNET);
        friends.highest(|seat| bot.goodwill(seat)).first()
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let goes = (*bot.view.presses.get(bot.seat)?)?;
        Some(if goes { Fact::Staying } else { Fact::Going })
    }

    /// Now and then a competitor offers a garnet for a press that matters much to it.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let can_buy = bot.cast.competitors().contains(bot.seat) && bot.purse > 0 && is_pressing(bot.view);
        if !can_buy || bot.plan_mates().contains(to) || !chance.percent(3) {
            return None;
        }
        let worth = worth_of_step(bot);
        (worth.abs() >= GARNET / 2)
            .then(|| Approach::Offer { give: Term::Garnets(1), take: Term::will(&press(worth > 0)) })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let worth = match Move::from_phrase(action)? {
            Move::Go => worth_of_step(bot),
            Move::Stay => -worth_of_step(bot),
            Move::Place(..) => return None,
        };
        Some(worth - i32::from(mover == bot.seat))
    }
}

fn press(goes: bool) -> Move {
    if goes { Move::Go } else { Move::Stay }
}

/// Whether every token has been placed.
fn is_pressing(view: &View) -> bool {
    view.in_hand.values().all(Bag::is_empty)
}

/// What one more step is worth to a bot in this move, whoever presses for it.
fn worth_of_step(bot: &BotSeat<Elevator>) -> i32 {
    let others = bot.cast.size() as u8 - 1;
    gain(others, merits(bot)) * GARNET / (POINT << others)
}

/// How many members are to press for a step, if an elevator that would set the competitors back is within reach. It
/// takes it that each outsider presses by lot.
fn planned_steps(view: &View, cast: &Cast, group: PlanGroup) -> Option<usize> {
    let from = view.pieces[usize::from(view.moving)];
    let sign = if view.moving == 0 { 1 } else { -1 };
    let is_setback = |steps: usize| {
        let [stop, to] = from.advance(steps as u8);
        sign * (to.index() - stop.index()) < 0
    };
    if !(0..=cast.size()).any(is_setback) {
        return None;
    }
    let outsiders = cast.size() - group.members.len();
    let prospects = |own: usize| -> i32 {
        let progress =
            |presses: u32| sign * from.advance((own as u32 + presses.count_ones()) as u8)[1].index();
        (0..1 << outsiders).map(progress).sum()
    };
    (0..=group.members.len()).max_by_key(|&own| prospects(own))
}

/// The press that another seat has told it of in this move, if it takes their word.
pub(super) fn told_press(bot: &BotSeat<Elevator>, other: Seat) -> Option<bool> {
    let (fact, is_fresh) = bot.heard_from(other).next()?;
    (is_fresh && bot.trusts(other)).then_some(fact == Fact::Going)
}
