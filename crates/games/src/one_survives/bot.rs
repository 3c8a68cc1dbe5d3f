//! It picks a card by how it would fare against each of its rival's, and spends its boosts where they change that.

use garnet_bots::prelude::*;

use super::{Boost, Card, Move, OneSurvives, Play};

impl Bots for OneSurvives {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for OneSurvives {}

pub(super) fn choose(bot: &BotSeat<OneSurvives>, chance: &mut Chance) -> Option<Move> {
    let (view, seat) = (bot.view, bot.seat);
    let (mine, theirs) = (view.sides[seat], view.sides[seat.rival()]);
    let is_urgent = view.emergency.is_some();
    let result = |own: Play, other: Play| match (own.beats(other), other.beats(own)) {
        (true, _) => {
            3 + i32::from(other.card.0) / 2
                + 5 * i32::from(other.card == Card::ONE)
                + 8 * i32::from(is_urgent)
        }
        (_, true) => -i32::from(own.card.0) / 2 - 6 * i32::from(own.card == Card::ONE),
        _ => 1,
    };
    let plays = mine.hand.kinds().iter().flat_map(|card| {
        [None].into_iter().chain(mine.usable().iter().map(Some)).map(move |boost| Play { card, boost })
    });
    let merit = |&own: &Play| {
        let boosted = theirs.usable().iter().last().filter(|_| is_urgent);
        let sum: i32 = theirs
            .hand
            .iter()
            .flat_map(|card| [None, boosted].map(|boost| result(own, Play { card, boost })))
            .sum();
        let thrift = if is_urgent { 0 } else { 3 * own.boost.map_or(0, Boost::size) };
        ((sum / theirs.hand.len() as i32 + 20 - i32::from(thrift)).max(1) as u32).pow(4)
    };
    let Play { card, boost } = chance.weighted(plays, merit)?;
    Some(boost.map_or(Move::Play(card), |boost| Move::Boost(card, boost)))
}
