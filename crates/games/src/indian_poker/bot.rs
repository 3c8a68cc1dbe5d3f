//! Counts the cards, reads a raise as bad news, bluffs now and then, and advises in its friend's interest.

use garnet_bots::prelude::*;
use garnet_parts::HandOdds;

use super::{Advice, BOOST, IndianPoker, Move, Options, TOP_CARD, View, pack};

impl Bots for IndianPoker {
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

impl Bargaining for IndianPoker {}

pub(super) fn choose(bot: &BotSeat<IndianPoker>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    if !Seats::DUEL.contains(seat) {
        return advise(view, bot.cast.members()[seat].backs, chance);
    }
    let now = odds(view, seat, 0)?;
    let is_large = view.betting.pot() + view.betting.owed() >= 8;
    if bot.prompt.allows(&Move::Boost) && is_large && odds(view, seat, BOOST)?.win - now.win > 0.15 {
        return Some(Move::Boost);
    }
    Some(now.bet(&view.betting, chance).into())
}

/// How its own card stands, with `extra` added to it.
fn odds(view: &View, seat: Seat, extra: u8) -> Option<HandOdds> {
    let theirs = view.cards[seat.rival()]?;
    let unseen = pack().collect::<Bag<_>>() - view.shown - Bag::one(theirs);
    Some(HandOdds::over(unseen.iter().map(|card| {
        let edge = (card.0 + view.bonus[seat] + extra).cmp(&(theirs.0 + view.bonus[seat.rival()]));
        // A rival who raises is more often looking at a low card.
        let raised = if view.betting.owed() > 0 { 1.0 - 0.07 * f32::from(card.0) } else { 1.0 };
        (raised * credence(view, seat, edge as i32), edge, if card == TOP_CARD { view.penalty } else { 0 })
    })))
}

/// How well the advisers' poll fits a card that is better than the rival's (1), level (0) or worse (-1).
pub(super) fn credence(view: &View, seat: Seat, edge: i32) -> f32 {
    1.3_f32.powi(edge * view.polls[seat].map_or(0, |poll| i32::from(poll.bet) - i32::from(poll.fold)))
}

fn advise(view: &View, friend: Seat, chance: &mut Chance) -> Option<Move> {
    let advice = Pair::from_fn(|seat| {
        let lies = seat != friend && chance.percent(60);
        if (view.cards[seat] >= view.cards[seat.rival()]) == lies { Advice::Fold } else { Advice::Bet }
    });
    Some(Move::Advise(Seat::FIRST, advice[Seat::FIRST], Seat::SECOND, advice[Seat::SECOND]))
}
