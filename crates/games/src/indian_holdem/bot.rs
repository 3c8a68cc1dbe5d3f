//! Counts the cards that would beat what it sees, reads a raise as a sign that its own card is a poor one, and
//! bluffs now and then.

use garnet_bots::prelude::*;
use garnet_parts::HandOdds;

use super::hand::{HandKind, pack};
use super::{IndianHoldem, Move, Options};

impl Bots for IndianHoldem {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }

    fn model(options: &Options) -> Option<Box<dyn garnet_bots::Model>> {
        Some(Box::new(options.clone()))
    }
}

impl Bargaining for IndianHoldem {}

pub(super) fn choose(bot: &BotSeat<IndianHoldem>, chance: &mut Chance) -> Option<Move> {
    let view = bot.view;
    let (theirs, shared, rules) = (view.cards[bot.seat.rival()]?, view.shared, view.rules);
    let unseen = pack().collect::<Bag<_>>() - view.shown - shared.into_iter().chain([theirs]).collect();
    let strength = |card| rules.strength(card, shared);
    let odds = HandOdds::over(unseen.iter().map(|card| {
        let doubt = 0.8 - 0.2 * strength(card).0 as u8 as f32 - 0.02 * f32::from(card.0);
        let likelihood = if view.betting.owed() > 0 { doubt.max(0.1) } else { 1.0 };
        (likelihood, strength(card).cmp(&strength(theirs)), rules.cost_of_folding(card, shared))
    }));
    if view.replacer.is_some() {
        let is_beaten = strength(theirs).0 >= HandKind::Pair && odds.lose > 0.8;
        return Some(if is_beaten && (view.betting.pot() > 3 || view.hand > 4) {
            Move::Replace
        } else {
            Move::Keep
        });
    }
    Some(odds.bet(&view.betting, chance).into())
}
