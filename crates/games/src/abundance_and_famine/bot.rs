//! Guesses how many tickets the others will buy, and takes a share only where it would still round to something.

use garnet_bots::prelude::*;

use super::{AbundanceAndFamine, Land, Move, bargaining};

impl Bots for AbundanceAndFamine {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let view = bot.view;
        let me = view.travellers[bot.seat].filter(|me| me.tickets == [0; 2] && !bot.is_ready)?;
        let rounds_left = u32::from(view.rounds) - view.history.len() as u32;
        let rivals = bot.cast.size() as u32 - 1;
        // If everyone went every round, a large cast would round every share down to nothing.
        let (places, was_crowded) =
            (view.bread[0] + view.bread[1], view.history.last().is_some_and(|sales| sales.share[0] == 0));
        let keenness = (if was_crowded { 40 } else { 50 } * places / rivals).min(100);
        if me.coupons == 0 || !chance.percent(keenness + if rounds_left == 1 { 10 } else { 0 }) {
            return None;
        }
        let land =
            *chance.weighted([Land::Abundance, Land::Famine].iter(), |&&land| view.bread[land as usize])?;
        if bargaining::reported_tickets(bot, land) >= view.bread[land as usize] {
            return None;
        }
        let room = view.bread[land as usize] * 2 / rivals.max(2);
        let tickets =
            chance.between(1, room.max(1)).min(me.coupons.div_ceil(rounds_left) + 1).min(me.coupons);
        Some(Move::Buy(land, tickets))
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}
