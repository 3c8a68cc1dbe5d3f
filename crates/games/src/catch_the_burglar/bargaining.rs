//! The plan is to vote as one. A known burglar is thrown back and forth, so the rounds left tell which village will end
//! up with them, and a bloc can move its own members out of it. A traitor votes to take that place instead.

use garnet_bots::prelude::*;

use super::{CatchTheBurglar, Fact, Move, View};

/// The votes of this many last rounds decide who ends up where.
pub(super) const ENDGAME: usize = 3;

impl Bargaining for CatchTheBurglar {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View, _: &Cast, leader: Seat) -> Seats {
        home(view, leader).without(leader)
    }

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        best_exile(view, group.members, member)
            .filter(|_| rounds_left(view) <= ENDGAME)
            .map(|exile| Term::will(&Move::Exile(exile)))
            .into_iter()
            .collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if !home(view, asker).contains(mover) {
            return vec![];
        }
        let wanted = best_exile(view, asker.into(), asker);
        let spare_me = (wanted != Some(asker)).then(|| Term::will_not(&Move::Exile(asker)));
        wanted.map(|exile| Term::will(&Move::Exile(exile))).into_iter().chain(spare_me).collect()
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        if bot.view.burglar == Some(bot.seat) {
            return Some(Fact::Honest);
        }
        let vote = (*bot.view.votes.get(bot.seat)?)?;
        chance.among(home(bot.view, bot.seat).without(vote)).map(Fact::Voted)
    }

    /// In the last round it offers a garnet for a vote that would get it away from the burglar.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (seat, view) = (bot.seat, bot.view);
        let is_last_chance = rounds_left(view) == 1
            && bot.plan().is_none()
            && best_exile(view, seat.into(), seat) == Some(seat);
        (is_last_chance && bot.trusts(to) && !bot.is_bound_to(to) && chance.percent(20))
            .then(|| Approach::Offer { give: Term::Garnets(1), take: Term::will(&Move::Exile(seat)) })
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to)
    }

    /// It goes by what everyone knows, so that a price does not give the burglar away.
    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let (seat, view) = (bot.seat, bot.view);
        let Move::Exile(exile) = Move::from_phrase(action)?;
        let wanted = best_exile(view, bot.plan().map_or(seat.into(), |group| group.members), seat);
        let is_endgame = rounds_left(view) <= ENDGAME;
        let has_duty = is_endgame && wanted.is_some() && bot.plan().is_some();
        let stake = if is_endgame { 2 * GARNET } else { GARNET };
        Some(match (wanted == Some(exile), mover == seat) {
            (true, true) if has_duty => 5 * GARNET,
            (false, true) if has_duty => -5 * GARNET,
            (true, true) => 1,
            (true, false) => stake / 2,
            (false, true) => -stake,
            (false, false) if exile == seat => -stake / 2,
            (false, false) => 0,
        })
    }
}

fn home(view: &View, seat: Seat) -> Seats {
    view.villages[usize::from(!view.villages[0].contains(seat))]
}

pub(super) fn rounds_left(view: &View) -> usize {
    usize::from(view.rounds) - view.record.exiles.len()
}

/// Whom the friends in a voter's village do best to exile, for all that everyone knows.
fn best_exile(view: &View, friends: Seats, voter: Seat) -> Option<Seat> {
    let (home, suspects) = (home(view, voter), view.record.suspects());
    let near = suspects & home;
    if 2 * near.len() >= suspects.len() {
        return (near - friends).first().or(near.first()).filter(|&suspect| suspect != voter);
    }
    let gold = view.record.gold((suspects - home).first()?, view.record.exiles.len());
    if rounds_left(view) % 2 == 1 {
        (home & friends).highest(|seat| gold[seat]).first()
    } else {
        (home - friends).highest(|seat| gold[seat]).first()
    }
}

/// Of these suspects, those who have confessed, or else all.
pub(super) fn likeliest(bot: &BotSeat<CatchTheBurglar>, suspects: Seats) -> Seats {
    let confessed = suspects.filter(|other| bot.heard_from(other).any(|(fact, _)| fact == Fact::Burglar));
    if confessed.is_empty() { suspects } else { confessed }
}
