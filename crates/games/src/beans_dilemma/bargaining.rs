//! The plan is for team-mates to give alike, and enough to win in straight rounds. Nobody sees a gift, so whoever gives
//! less ends up the richest on the winning side. A bot tells its team what it has put in, and may claim more.

use garnet_bots::prelude::*;

use super::{BeansDilemma, Fact, Move, View};

impl Bargaining for BeansDilemma {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 6,
        pools_facts: false,
        is_for_everyone: true,
    });

    fn plan_partners(view: &View, _: &Cast, leader: Seat) -> Seats {
        if view.rounds.len() < view.goal.into() {
            view.teams[team(view, leader)].without(leader)
        } else {
            Seats::EMPTY
        }
    }

    fn duties(view: &View, _: &Cast, group: PlanGroup, _: Seat) -> Vec<Term> {
        // Later on, a member may not have the beans.
        let gift = planned_gift(view, group.leader).filter(|_| view.rounds.len() < view.goal.into());
        gift.map(|beans| Term::will(&Move::Beans(beans))).into_iter().collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let share = full_share(view, mover);
        let gifts = if team(view, asker) != team(view, mover) {
            vec![0]
        } else if view.rounds.len() < view.goal.into() {
            vec![share, share + 1]
        } else {
            vec![1]
        };
        gifts.into_iter().map(|beans| Term::will(&Move::Beans(beans))).collect()
    }

    /// It claims to have given more than it has.
    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let locker = bot.view.lockers[bot.seat].as_ref()?;
        match locker.sealed {
            Some(sealed) => Some(Fact::Sealed(sealed + 2)),
            None => locker.beans.checked_sub(2).filter(|_| !locker.given.is_empty()).map(Fact::Left),
        }
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let is_teammate = team(bot.view, bot.seat) == team(bot.view, to);
        let sealed = bot.view.lockers[bot.seat].as_ref()?.sealed.filter(|_| is_teammate)?;
        let boasts = sealed < 2 && bot.goodwill(to) <= 0 && bot.plan().is_none() && chance.percent(30);
        Some(Approach::tell(&Fact::Sealed(sealed + if boasts { 2 } else { 0 })))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to).filter(|_| bot.plan().is_none())
    }

    /// A bean kept may be a garnet, but only if the team wins.
    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let (seat, view) = (bot.seat, bot.view);
        let Move::Beans(beans) = Move::from_phrase(action)?;
        let planned = bot.plan().and_then(|group| planned_gift(view, group.leader));
        let cost = beans.min(20) as i32;
        Some(match (mover == seat, team(view, seat) == team(view, other)) {
            (true, _) if planned == Some(beans) => 0,
            (true, _) if planned.is_some() => -3 * GARNET,
            (true, true) => (2 - cost).min(0),
            (true, false) => -2 * GARNET,
            (false, true) => cost.min(3),
            (false, false) => 0,
        })
    }
}

fn team(view: &View, seat: Seat) -> usize {
    usize::from(!view.teams[0].contains(seat))
}

/// What a seat can give in each of the fewest rounds that win, and still have a bean.
fn full_share(view: &View, seat: Seat) -> u32 {
    (view.allotted[team(view, seat)] - 1) / u32::from(view.goal)
}

/// What each member gives in this round. After a tie it is left to them, or two teams with plans would tie to the end.
pub(super) fn planned_gift(view: &View, leader: Seat) -> Option<u32> {
    let share = full_share(view, leader);
    match view.rounds.last() {
        None => Some(share.saturating_sub(1)),
        Some(round) => round.winner.map(|_| share),
    }
}

/// What the team-mates whom it trusts say they are giving in this round.
pub(super) fn reported_beans(bot: &BotSeat<BeansDilemma>) -> u32 {
    let reported = |other| {
        bot.heard_from(other).find_map(|heard| match heard {
            (Fact::Sealed(beans), true) if bot.trusts(other) => Some(beans),
            _ => None,
        })
    };
    bot.view.teams[team(bot.view, bot.seat)].iter().filter_map(reported).fold(0, u32::saturating_add)
}
