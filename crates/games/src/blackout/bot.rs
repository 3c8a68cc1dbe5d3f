//! It follows its team's plan, and makes one if there is none: few cross while the defenders have calls left, and
//! all once they have not. In the chair it goes by tips and the other team's habits, and guards its last call.

use garnet_bots::prelude::*;

use super::bargaining::walkover;
use super::{Blackout, Event, Fact, Move, Stage, View};

impl Bots for Blackout {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (view, seat) = (bot.view, bot.seat);
        let among =
            |verb: fn(Seat) -> Move| bot.cast.everyone().filter(|other| bot.prompt.allows(&verb(other)));
        let friend =
            |seats: Seats, chance: &mut Chance| chance.among(seats.highest(|other| bot.goodwill(other)));
        match view.stage {
            Stage::Polling => chance
                .weighted(among(Move::Tip).iter(), |&other| 1 + bot.cast.members()[other].garnets)
                .map(Move::Tip),
            Stage::Picking => friend(among(Move::Choose), chance).map(Move::Choose),
            Stage::Huddle => {
                let crossers = plan(view, side(view, seat)?, chance);
                walkover(bot).or(view.plan.is_none().then_some(Move::Plan(crossers.iter().collect())))
            }
            Stage::Dark if view.defender == Some(seat) => {
                Some(if calls(bot, side(view, seat)?, chance) { Move::Call } else { Move::Clear })
            }
            Stage::Dark => {
                let crossers = view.plan.unwrap_or(plan(view, side(view, seat)?, chance));
                Some(if crossers.contains(seat) { Move::Cross } else { Move::Stay })
            }
            Stage::Freeing => {
                chance.among(among(Move::Free).highest(|other| view.crossings[other])).map(Move::Free)
            }
        }
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

pub(super) fn side(view: &View, seat: Seat) -> Option<usize> {
    view.teams.iter().position(|team| team.members.contains(&seat))
}

fn plan(view: &View, side: usize, chance: &mut Chance) -> Seats {
    let able = view.teams[side].seats() - view.caught;
    let size = match view.teams[1 - side].calls {
        0 => able.len(),
        _ if chance.percent(40) => 0,
        _ => chance.between(1, able.len().div_ceil(2) as u32) as usize,
    };
    chance.some(able, size)
}

/// Whether an attacker whom it trusts has said that they will cross in this round, or that they will not.
pub(super) fn tip(bot: &BotSeat<Blackout>, attackers: Seats) -> Option<bool> {
    attackers.filter(|seat| bot.trusts(seat)).iter().find_map(|seat| match bot.heard_from(seat).next()?.0 {
        Fact::Crossing(round) => (round == bot.view.round).then_some(true),
        Fact::Staying(round) => (round == bot.view.round).then_some(false),
    })
}

fn calls(bot: &BotSeat<Blackout>, side: usize, chance: &mut Chance) -> bool {
    let (view, attackers) = (bot.view, bot.view.teams[1 - side].seats());
    let tip = tip(bot, attackers).map(|is_crossing| if is_crossing { 80 } else { 25 });
    let rounds_left = view.teams[side].members.len() as u8 + 1 - view.round;
    let habit = |event: &Event| match *event {
        Event::Lit { defender, crossers, .. } if !attackers.contains(defender) => {
            Some(if crossers.is_empty() { -10 } else { 10 })
        }
        _ => None,
    };
    let usual = if view.teams[side].calls == 1 && rounds_left > 1 { 25 } else { 70 };
    let usual = (usual + bot.heard().filter_map(habit).sum::<i32>()).clamp(10, 95) as u32;
    bot.prompt.allows(&Move::Call) && chance.percent(tip.unwrap_or(usual))
}
