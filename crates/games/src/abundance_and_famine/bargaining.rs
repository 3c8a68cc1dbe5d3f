//! The plan is a rota, which keeps each land one ticket short of full. That spare place is there for a cheat to take.

use garnet_bots::prelude::*;

use super::{AbundanceAndFamine, Fact, Land, Move, View};

impl Bargaining for AbundanceAndFamine {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 6,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, cast: &Cast, _: PlanGroup, member: Seat) -> Vec<Term> {
        let turn = land_by_rota(view, cast, member);
        let limits = Land::every()
            .map(|land| Term::will_not(&Move::Buy(land, if turn == Some(land) { 2 } else { 1 })));
        turn.map(|land| Term::will(&Move::Buy(land, 1))).into_iter().chain(limits).collect()
    }

    /// Two players ask first for opposite lands, so that a promise for a promise leaves one to each.
    fn requests(_: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let lands =
            if asker < mover { [Land::Abundance, Land::Famine] } else { [Land::Famine, Land::Abundance] };
        lands.map(|land| Term::will_not(&Move::Buy(land, 1))).into()
    }

    /// It claims a crowd, to frighten the hearer off.
    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        let land: Land = chance.among(Set::all())?;
        Some(Fact::Bought(land, bot.view.travellers[bot.seat]?.tickets[land as usize] + 2))
    }

    /// Without a plan, it tells its allies where it has gone.
    fn approach(bot: &BotSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        let tickets = bot.view.travellers[bot.seat]?.tickets;
        let land = Land::every().find(|&land| tickets[land as usize] > 0)?;
        (bot.is_ally(to) && bot.plan().is_none())
            .then(|| Approach::tell(&Fact::Bought(land, tickets[land as usize])))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to)
    }

    /// A promise to stay out of a land lasts for the rest of the match.
    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let Move::Buy(land, tickets) = Move::from_phrase(action)?;
        let rounds_left = i32::from(bot.view.rounds) - bot.view.history.len() as i32;
        let stake = (rounds_left * bot.view.bread[land as usize] as i32 / 6).max(1);
        match (mover == bot.seat, tickets) {
            (true, 1) => Some(stake),
            (true, _) => None,
            (false, _) => Some(-stake / 2),
        }
    }
}

/// Where a seat goes in this round, unless it rests. The rota takes in the whole cast, so that it stays the same when
/// somebody joins, and two groups do not crowd each other.
fn land_by_rota(view: &View, cast: &Cast, seat: Seat) -> Option<Land> {
    let [abundance, famine] = view.bread.map(|bread| (bread as usize - 1).max(1));
    let (seats, places) = (cast.size(), abundance + famine);
    let resting = seats.saturating_sub(places);
    let turn = (seat.at() + view.history.len() * resting.max(1)) % seats;
    // A small cast is spread over both lands.
    let place = turn * places.max(seats) / seats;
    (place < places).then_some(if place < abundance { Land::Abundance } else { Land::Famine })
}

/// The tickets that those whom it trusts say they have bought to a land in this round.
pub(super) fn reported_tickets(bot: &BotSeat<AbundanceAndFamine>, land: Land) -> u32 {
    let reported = |other| {
        bot.heard_from(other).find_map(|heard| match heard {
            (Fact::Bought(to, tickets), true) if to == land && bot.trusts(other) => Some(tickets),
            _ => None,
        })
    };
    bot.cast.everyone().iter().filter_map(reported).fold(0, u32::saturating_add)
}
