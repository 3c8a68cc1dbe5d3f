//! The plan gathers multiplication signs in the leader's deck, and pays for them with the trick of the upside-down cards.
//! A member can hear the trick and keep the sign.

use garnet_bots::prelude::*;
use garnet_parts::ExpressionToken;

use super::bot::{best_deck, worth};
use super::cards::{Card, Cards, multiplication_signs};
use super::{Fact, Move, OpenPass, View};

/// How much of a deck's [`worth`] a bot gives up for a garnet.
const WORTH_PER_GARNET: i32 = 6;

impl Bargaining for OpenPass {
    // The leader starts with two plus signs to give.
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 3,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn plan_partners(view: &View, cast: &Cast, leader: Seat) -> Seats {
        if view.is_market { cast.competitors().without(leader) } else { Seats::EMPTY }
    }

    fn duties(view: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        if !view.is_market {
            return vec![];
        }
        if member != group.leader {
            return vec![Term::will(&give_times(group.leader))];
        }
        let take_times = |from| Move::Trade(one(ExpressionToken::PLUS), one(ExpressionToken::TIMES), from);
        group.members.without(member).iter().map(|follower| Term::will(&take_times(follower))).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, _: Seat) -> Vec<Term> {
        let give_nine = Move::Trade(one(ExpressionToken::of(9)), one(ExpressionToken::of(0)), asker);
        if view.is_market { vec![Term::will(&give_times(asker)), Term::will(&give_nine)] } else { vec![] }
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let mine = bot.view.desks[bot.seat].as_ref()?.cards;
        Some(Fact::Holding(multiplication_signs(mine) + one(ExpressionToken::TIMES)))
    }

    /// With garnets left after the shop, it may bid for a multiplication sign.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let has_shopped = bot.view.is_market && !bot.view.bought[bot.seat].is_empty() && !bot.is_ready;
        (has_shopped && bot.plan().is_none() && bot.trusts(to) && !bot.is_bound_to(to) && chance.percent(5))
            .then(|| Approach::Offer { give: Term::Garnets(2), take: Term::will(&give_times(bot.seat)) })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let (gives, gets) = match Move::from_phrase(action)? {
            Move::Trade(give, take, _) if mover == bot.seat => (give, take),
            Move::Trade(give, take, with) if with == bot.seat => (take, give),
            _ => return None,
        };
        let mine = bot.view.desks[bot.seat].as_ref()?.cards;
        if !mine.covers(&gives) {
            return Some(-10 * GARNET);
        }
        let gain = worth(best_deck(mine - gives + gets)) as i32 - worth(best_deck(mine)) as i32;
        // Another's promise may be of cards that they do not hold.
        Some((gain * GARNET).div_euclid(WORTH_PER_GARNET).min(2 * GARNET))
    }
}

fn one(face: ExpressionToken) -> Cards {
    Bag::one(Card::black(face))
}

fn give_times(to: Seat) -> Move {
    Move::Trade(one(ExpressionToken::TIMES), one(ExpressionToken::PLUS), to)
}

/// Whom to ask for a multiplication sign: outside its group, those who say that they hold one, or else anyone.
pub(super) fn likely_sellers(bot: &BotSeat<OpenPass>) -> Seats {
    let group = bot.plan().map_or(Seats::EMPTY, |group| group.members);
    let others = bot.cast.everyone().without(bot.seat) - bot.resigned() - group;
    others.highest(|other| {
        bot.heard_from(other)
            .any(|(Fact::Holding(cards), _)| bot.trusts(other) && cards.covers(&one(ExpressionToken::TIMES)))
    })
}
