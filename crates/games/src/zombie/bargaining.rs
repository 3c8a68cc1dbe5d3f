//! The plan is a closed circle, whose members all touch each other in every period. A first zombie is glad to join one,
//! and a human gains points on the rest by touching outside it.

use garnet_bots::prelude::*;

use super::{Fact, Move, View, Zombie};

/// How many outsiders the plan names as not to be touched. Naming them all would bury the rest of it.
const MOST_SHUNNED: usize = 2;

impl Bargaining for Zombie {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(view: &View, cast: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let untouched = group.members.without(member) - touched_now(view, member);
        let contacts = |seat| view.touches.iter().filter(|touch| touch.pair.contains(&seat)).count();
        let mut shunned: Vec<Seat> =
            (cast.everyone() - group.members).iter().filter(|_| !view.census.is_empty()).collect();
        shunned.sort_short_by_key(|&seat| std::cmp::Reverse(contacts(seat)));
        let touches = untouched.iter().map(|other| Term::will(&Move::Touch(other)));
        touches
            .chain(shunned.into_iter().take(MOST_SHUNNED).map(|other| Term::will_not(&Move::Touch(other))))
            .collect()
    }

    fn requests(view: &View, _: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        if touched_now(view, mover).contains(asker) { vec![] } else { vec![Term::will(&Move::Touch(asker))] }
    }

    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let me = bot.view.players[bot.seat]?;
        Some(if me.began_as_zombie { Fact::Human } else { Fact::Cures(me.cures.saturating_add(1)) })
    }

    /// A human whom others have turned down, and who has touched nobody, offers a garnet for a touch.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let is_stranded = !bot.view.players[bot.seat]?.began_as_zombie
            && touched_now(bot.view, bot.seat).is_empty()
            && bot.declined().values().sum::<u32>() > 1;
        let has_asked = bot.cast.everyone().iter().any(|other| bot.is_bound_to(other));
        (is_stranded
            && !has_asked
            && bot.trusts(to)
            && bot.prompt.allows(&Move::Touch(to))
            && chance.percent(10))
        .then(|| Approach::Offer { give: Term::Garnets(1), take: Term::will(&Move::Touch(bot.seat)) })
    }

    /// A first zombie names the same prices as a human, or they would give it away.
    fn worth(bot: &BotSeat<Self>, mover: Seat, other: Seat, action: &Phrase) -> Option<i32> {
        let Move::Touch(touched) = Move::from_phrase(action)? else { return None };
        let needs_touch = touched_now(bot.view, bot.seat).is_empty();
        if mover != bot.seat {
            return (touched == bot.seat && needs_touch && !has_confessed(bot, other)).then_some(GARNET);
        }
        Some(match bot.plan() {
            Some(group) if group.members.contains(touched) => 0,
            _ if has_confessed(bot, touched) => -5 * GARNET,
            Some(_) => -3 * GARNET,
            None if needs_touch => 0,
            None if bot.view.players[bot.seat]?.cures > 0 => -GARNET,
            None => -2 * GARNET,
        })
    }
}

/// Those whom a seat has touched in this period.
fn touched_now(view: &View, seat: Seat) -> Seats {
    let now = view.touches.iter().filter(|touch| usize::from(touch.period) > view.census.len());
    now.filter(|touch| touch.pair.contains(&seat))
        .flat_map(|touch| touch.pair)
        .collect::<Seats>()
        .without(seat)
}

/// Anyone would claim to be human, so only a confession counts.
pub(super) fn has_confessed(bot: &BotSeat<Zombie>, other: Seat) -> bool {
    bot.heard_from(other).any(|(fact, _)| fact == Fact::Zombie)
}
