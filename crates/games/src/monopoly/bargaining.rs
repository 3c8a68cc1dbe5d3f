//! The plan is to give each other the cards that are asked for, and never a bomb. A member is tempted to hold back the
//! last card of a set, or to slip a bomb in. It pools no facts, since the time spent telling them loses the race.

use garnet_bots::prelude::*;
use garnet_core::notation::Pattern;

use super::{Fact, Good, Monopoly, Move, View};

impl Bargaining for Monopoly {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 4,
        pools_facts: false,
        is_for_everyone: false,
    });

    fn duties(_: &View, _: &Cast, group: PlanGroup, member: Seat) -> Vec<Term> {
        let bomb = Bag::one(Good::Bomb);
        let no_bomb = |other| {
            let mut pitched = Pattern::from(Move::Offer(bomb, Good::Bomb, Good::Bomb, other).phrase());
            pitched.args[1..=2].fill(None);
            [Term::will_not(&Move::Trade(bomb, other)), Pattern { is_negative: true, ..pitched }.into()]
        };
        group.members.without(member).iter().flat_map(no_bomb).collect()
    }

    /// Hands are secret, so no request names a card that the mover must hold.
    fn requests(_: &View, _: &Cast, asker: Seat, _: Seat) -> Vec<Term> {
        let bomb = Move::Trade(Bag::one(Good::Bomb), asker);
        let mut any_cards = Pattern::from(bomb.phrase());
        any_cards.args[0] = None;
        vec![any_cards.into(), Term::will_not(&bomb)]
    }

    /// It denies its bombs, or else the set that it is collecting.
    fn lie(bot: &BotSeat<Self>, _: &mut Chance) -> Option<Fact> {
        let hand = bot.view.hands[bot.seat]?;
        let hidden = hand.kinds().highest(|good| (good == Good::Bomb, hand.count(good))).first()?;
        Some(Fact::Holding(0, hidden))
    }

    /// It offers garnets for the last card of its set.
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        let (good, lacking) = nearest_set(bot)?;
        let is_tempted = lacking == 1 && bot.purse > 0 && !bot.plan_mates().contains(to) && chance.percent(5);
        is_tempted.then(|| Approach::Offer {
            give: Term::Garnets(bot.purse.min(2)),
            take: Term::will(&Move::Trade(Bag::one(good), bot.seat)),
        })
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        let (Move::Trade(cards, to) | Move::Offer(cards, _, _, to)) = Move::from_phrase(action)? else {
            return None;
        };
        let (target, lacking) = nearest_set(bot)?;
        let in_hand = |card| match card {
            Good::Bomb => -GARNET,
            _ if card == target => 4 * GARNET / i32::from(lacking.max(1)),
            _ => 0,
        };
        let value: i32 = cards.iter().map(in_hand).sum();
        if mover == bot.seat { Some(-value - 1) } else { (to == bot.seat).then_some(value) }
    }
}

/// The set that it lacks fewest cards for, and how many.
fn nearest_set(bot: &BotSeat<Monopoly>) -> Option<(Good, u8)> {
    let (hand, deck) = (bot.view.hands[bot.seat]?, bot.view.deck);
    let sets = deck.kinds().without(Good::Bomb);
    sets.iter().map(|good| (good, deck.count(good) - hand.count(good))).min_by_key(|&(_, lacking)| lacking)
}

/// How many of a card another seat has last said that it holds, if the bot takes its word.
pub(super) fn said_to_hold(bot: &BotSeat<Monopoly>, teller: Seat, good: Good) -> u8 {
    let said =
        bot.heard_from(teller).find_map(|(Fact::Holding(held, named), _)| (named == good).then_some(held));
    said.filter(|_| bot.trusts(teller)).unwrap_or(0)
}
