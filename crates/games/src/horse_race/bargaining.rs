//! The plan is to pool clues, and a traitor puts in a false one. Outside it, a bot gives its clue to friends and in return
//! for theirs, and makes one up for those whom it dislikes.

use garnet_bots::prelude::*;

use super::race::ORDERS;
use super::{Clue, Envelope, HorseRace, Move, View};

impl Bargaining for HorseRace {
    const PLAN: Option<GroupPlan> = Some(GroupPlan {
        name: label!("plan-name"),
        pitch: label!("plan-pitch"),
        most_members: 5,
        pools_facts: true,
        is_for_everyone: false,
    });

    /// A confined competitor meets only guests.
    fn plan_partners(_: &View, cast: &Cast, leader: Seat) -> Seats {
        if cast.competitors().contains(leader) { cast.everyone().without(leader) } else { Seats::EMPTY }
    }

    fn requests(view: &View, cast: &Cast, asker: Seat, mover: Seat) -> Vec<Term> {
        let (competitors, is_confined) = (cast.competitors(), !view.rooms.is_empty());
        if !competitors.contains(asker) {
            return vec![];
        }
        if is_confined {
            let favour = if competitors.contains(mover) { Move::Shield(asker) } else { Move::Visit(asker) };
            return if view.rooms[mover] == asker { vec![] } else { vec![Term::will(&favour)] };
        }
        let unsold = Envelope::every().zip(view.sold).find(|&(_, sold)| sold == 0 && view.run.is_empty());
        unsold.map(|(envelope, _)| Term::will_not(&Move::Buy(envelope))).into_iter().collect()
    }

    fn lie(_: &BotSeat<Self>, chance: &mut Chance) -> Option<Clue> {
        Some(Clue::about_order(chance.pick(&ORDERS)?, chance))
    }

    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        if pools_with(bot, to) {
            return relay(bot, to);
        }
        let is_stranger = !bot.cast.side(bot.cast.members()[bot.seat].backs).contains(to);
        let (told, goodwill) = (bot.told(to), bot.goodwill(to));
        let is_owed = bot.heard_from(to).count() > told;
        let is_chatty = bot.view.run.is_empty() && !bot.is_ready && goodwill != 0 && chance.percent(15);
        let volunteers = told == 0 && (is_chatty || is_scout(bot));
        let card = bot.view.clues.get(told).filter(|_| is_stranger && (is_owed || volunteers))?;
        let lies = chance.percent((20 - 15 * goodwill).clamp(5, 85) as u32);
        Some(Approach::tell(&if lies { Self::lie(bot, chance)? } else { card.clue }))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        if pools_with(bot, to) || is_scout(bot) {
            Self::approach(bot, to, chance)
        } else {
            super::genius::scheme(bot, to, chance)
        }
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        match (Move::from_phrase(action)?, mover == bot.seat) {
            (Move::Shield(shielded), true) => Some(if bot.is_ally(shielded) { 0 } else { -2 * GARNET }),
            (Move::Shield(shielded), false) if shielded == bot.seat => Some(GARNET),
            (Move::Visit(_), true) => Some(-1),
            _ => None,
        }
    }
}

/// Whether it is a guest who gathers clues for its group, by swapping with the other guests.
fn is_scout(bot: &BotSeat<HorseRace>) -> bool {
    bot.plan().is_some() && !bot.cast.competitors().contains(bot.seat)
}

/// A scout passes on what it has heard, one clue in each phase, after those that its party was dealt.
fn relay(bot: &BotSeat<HorseRace>, to: Seat) -> Option<Approach> {
    let group = bot.plan().filter(|_| is_scout(bot))?;
    let sources = (bot.cast.everyone() - group.members).filter(|other| bot.trusts(other));
    let heard: Vec<Clue> =
        sources.iter().flat_map(|other| bot.heard_from(other)).map(|(clue, _)| clue).collect();
    let told = bot.told(to);
    if heard.is_empty() || told >= bot.view.clues.len() + heard.len() {
        return None;
    }
    Some(Approach::tell(&heard[told % heard.len()]))
}

/// Whether the two are in one group, whose members tell each other their clues anyway.
fn pools_with(bot: &BotSeat<HorseRace>, other: Seat) -> bool {
    bot.plan().is_some_and(|group| group.members.contains(other))
}
