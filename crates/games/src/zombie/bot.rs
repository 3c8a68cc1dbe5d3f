//! A human makes a few touches while it has a cure to take after them, and afterwards keeps to one old partner,
//! though it often takes pity on someone who has nobody.
//! A zombie touches whoever it can, though not so many as to give itself away.

use garnet_bots::prelude::*;

use super::{Move, Zombie, bargaining};

impl Bots for Zombie {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let (seat, view) = (bot.seat, bot.view);
        let me = view.players[seat]?;
        let period = view.census.len() as u8 + 1;
        let contacts = |of: Seat| view.touches.iter().filter(move |touch| touch.pair.contains(&of));
        let made = contacts(seat).filter(|touch| touch.period == period).count();
        let can_cure = me.cures > 0 || bot.prompt.allows(&Move::Buy);
        let wanted = if me.began_as_zombie {
            3
        } else if can_cure && period != 2 {
            2 + seat.at() % 2
        } else {
            1
        };
        let partners: Seats = contacts(seat).flat_map(|touch| touch.pair).collect();
        // An old partner, or else somebody who has been near few people.
        let risk = |other: Seat| {
            contacts(other).count()
                + if partners.contains(other) { 0 } else { 2 }
                + if bargaining::has_confessed(bot, other) { 20 } else { 0 }
        };
        let circle = bot.plan().filter(|_| !me.began_as_zombie).map_or(Seats::EMPTY, |group| group.members);
        let untouched = circle.filter(|other| bot.prompt.allows(&Move::Touch(other)));
        // It looks outside its circle only if that is too small to score from, or if it would otherwise touch nobody.
        let keeps_to_circle =
            circle.len() > wanted.max(2) && (made > 0 || (!untouched.is_empty() && !bot.is_ready));

        if let Some(offer) = view.offers.iter().find(|offer| offer.to == seat) {
            let is_stranded = contacts(offer.from).all(|touch| touch.period < period);
            let is_wanted = made < wanted
                || (can_cure && made == wanted && risk(offer.from) <= 2 * usize::from(period))
                || (is_stranded && chance.percent(60));
            let is_welcome = circle.contains(offer.from) || (is_wanted && !keeps_to_circle);
            return Some(if is_welcome || me.began_as_zombie {
                Move::Touch(offer.from)
            } else {
                Move::Decline(offer.from)
            });
        }
        let declined = bot.declined();
        let is_asking =
            view.offers.iter().filter(|offer| offer.from == seat).count() > usize::from(made == 0);
        let open = bot.cast.everyone().filter(|other| {
            bot.prompt.allows(&Move::Touch(other))
                && declined[other] < u32::from(period)
                && view.offers.iter().all(|offer| offer.to != other)
        });
        if made < wanted && !keeps_to_circle && !is_asking && !open.is_empty() {
            return chance.among(open.lowest(risk)).map(Move::Touch);
        }
        let needs_cure = !me.began_as_zombie
            && (me.uncovered.len() > 1 || (period == view.periods && !me.uncovered.is_empty()));
        let awaits_circle = !untouched.is_empty() && !bot.is_ready;
        (needs_cure && can_cure && !awaits_circle).then_some(if me.cures > 0 {
            Move::Cure
        } else {
            Move::Buy
        })
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}
