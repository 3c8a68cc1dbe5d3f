//! The plan is to pool numbers, and to give each other any seat that is asked for. A member who already sits in a
//! chain is tempted to refuse.

use garnet_bots::prelude::*;

use super::bot::{beliefs, gain};
use super::ring::Number;
use super::{Fact, Move, SeatExchange, View};

impl Bargaining for SeatExchange {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: true,
        is_for_everyone: false,
    });

    fn duties(_: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        group.members.without(member).iter().map(|other| Term::will_not(&Move::Decline(other))).collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let are_free = !view.moved.contains(asker) && !view.moved.contains(mover);
        if are_free { vec![Term::will(&Move::Swap(asker))] } else { vec![] }
    }

    fn lie(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Fact> {
        Some(Fact::Number(other_number(bot.view, bot.view.numbers[bot.seat]?, chance), bot.view.round))
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let view = bot.view;
        let place = |seat| view.ring.iter().position(|&other| other == seat).unwrap_or(0);
        let apart = place(to).abs_diff(place(bot.seat));
        let is_near = apart.min(view.ring.len() - apart) <= 2 * usize::from(view.round);
        let own = view.numbers[bot.seat]
            .filter(|_| bot.told(to) == 0 && (is_near || bot.heard_from(to).next().is_some()))?;
        let lies = !bot.trusts(to) || (bot.goodwill(to) < 0 && chance.percent(10));
        let told = if lies { other_number(view, own, chance) } else { own };
        Some(Approach::tell(&Fact::Number(told, view.round)))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, _: &mut Chance) -> Option<Approach> {
        super::genius::scheme(bot, to)
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let Move::Swap(other) = Move::from_phrase(action)? else { return None };
        Some(gain(bot.view, bot.seat, &beliefs(bot), [mover, other]) - 1)
    }
}

fn other_number(view: &View, own: Number, chance: &mut Chance) -> Number {
    view.scale.rotate(own, chance.between(1, u32::from(view.scale.size) - 1) as i32)
}
