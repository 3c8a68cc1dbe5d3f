//! It bets when the hand that it sees is weak. It plays that hand to lose, but makes sure that it takes one trick.

use garnet_bots::prelude::*;

use super::tricks::{Card, Tricks};
use super::{IndianSpades, Move};

impl Bots for IndianSpades {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }

    fn genius(bot: &GeniusSeat<Self>, chance: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot, chance)
    }
}

impl Bargaining for IndianSpades {}

/// An average hand has about 110.
pub(super) fn strength(hand: Set<Card>) -> u32 {
    hand.iter().map(|card| u32::from(card.rank()) + if card.is_spade() { 10 } else { 0 }).sum()
}

pub(super) fn play(tricks: &Tricks, hand: Set<Card>) -> Option<Card> {
    let (cards, power) = (tricks.playable(hand), |card: Card| card.rank() + 13 * u8::from(card.is_spade()));
    let needs_one = tricks.won[tricks.owner] == 0 && hand.len() <= 8;
    let winning = cards.filter(|card| tricks.lead.is_none_or(|lead| card.beats(lead)));
    match (needs_one, tricks.lead, cards - winning) {
        (false, None, _) => cards.lowest(power),
        // It sheds its highest card that still loses, and wins with its highest if it must.
        (false, Some(_), losing) if !losing.is_empty() => losing.highest(power),
        _ if winning.is_empty() => cards.lowest(power),
        _ => winning.highest(power),
    }
    .first()
}

pub(super) fn choose(bot: &BotSeat<IndianSpades>, chance: &mut Chance) -> Option<Move> {
    let (view, hand) = (bot.view, bot.view.hands[bot.seat.rival()]);
    if let Some(tricks) = &view.tricks {
        return play(tricks, hand).map(Move::Play);
    }
    let (betting, feared) = (view.betting, strength(hand) + chance.between(0, 16));
    let raise = Move::Raise((betting.pot() / 2).max(betting.least_raise).min(betting.most_raise()));
    Some(match betting.owed() {
        owed if (feared + owed / 2 < 108 || chance.percent(6)) && bot.prompt.allows(&raise) => raise,
        0 => Move::Check,
        owed if feared + owed / 2 < 134 => Move::Call,
        _ => Move::Fold,
    })
}
