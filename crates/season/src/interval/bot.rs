//! Between matches a bot makes pacts, buys its way out of danger, and follows the clues that it has.

use garnet_bots::prelude::*;

use super::{Fact, IntervalContext, IntervalGame, Move};
use crate::ceremony::Move::{Nominate, Pick, Spare};
use crate::token::TokenView;

impl Bots for IntervalGame {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        let context = &bot.view.context;
        if (context.predictors - context.present).contains(bot.seat) {
            predict(bot, chance)
        } else {
            use_token(bot, chance)
        }
    }
}

impl Bargaining for IntervalGame {
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        share_clue(bot, to, chance).or_else(|| bargain(bot, to, chance))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        share_clue(bot, to, chance).or_else(|| genius_bargain(bot, to))
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        worth(bot, mover, action)
    }
}

impl IntervalContext {
    /// Whether the ceremony could still put a seat in the death match, or keep it out.
    fn is_exposed(&self, seat: Seat) -> bool {
        self.has_ceremony && !self.winners.contains(seat) && self.losers.only() != Some(seat)
    }
}

/// Once it is out, it predicts each winner once. It thinks that the rich are likelier to win.
fn predict(bot: &BotSeat<IntervalGame>, chance: &mut Chance) -> Option<Move> {
    if bot.view.predictions[bot.seat].is_some() {
        return None;
    }
    let competitors = bot.view.context.competitors.iter();
    chance.weighted(competitors, |&seat| 2 + bot.cast.members()[seat].garnets).map(Move::Predict)
}

fn use_token(bot: &BotSeat<IntervalGame>, chance: &mut Chance) -> Option<Move> {
    let token = bot.view.token.as_ref()?;
    if token.is_held { play_or_slip(bot, chance) } else { search(bot, token, chance) }
}

/// Plays the token on whoever it likes least, or else slips it to a close friend who faces a death match.
fn play_or_slip(bot: &BotSeat<IntervalGame>, chance: &mut Chance) -> Option<Move> {
    let context = &bot.view.context;
    let stand_ins = context.present.filter(|seat| bot.prompt.allows(&Move::Token(seat)));
    if let Some(stand_in) = chance.among(stand_ins.lowest(|seat| bot.goodwill(seat))) {
        return Some(Move::Token(stand_in));
    }
    if context.has_ceremony {
        return None;
    }
    let friends = context.competitors.without(bot.seat).filter(|seat| bot.goodwill(seat) > 3 * GARNET);
    friends.first().map(Move::Slip)
}

/// Searches a place that fits its own clues and those of the players whom it trusts. With no clue of its own, it seldom tries.
fn search(bot: &BotSeat<IntervalGame>, token: &TokenView, chance: &mut Chance) -> Option<Move> {
    let mut open = token.open;
    for teller in bot.view.context.present.filter(|seat| bot.trusts(seat)).iter() {
        for (fact, _) in bot.heard_from(teller) {
            let Fact::Clue(clue) = fact else { continue };
            let fitting = open.filter(|place| clue.fits(place));
            // A clue that leaves no place is taken for a lie.
            if !fitting.is_empty() {
                open = fitting;
            }
        }
    }
    let place = chance.among(open)?;
    let is_keen = !token.clues.is_empty() || (!bot.is_ready && chance.percent(10));
    is_keen.then(|| Move::Search(place.furniture(), place.room()))
}

/// It answers a clue with a clue, and now and then gives one to a good friend.
fn share_clue(bot: &BotSeat<IntervalGame>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let token = bot.view.token.as_ref()?;
    if !bot.trusts(to) || bot.told(to) > 0 {
        return None;
    }
    let heard = bot.heard_from(to).find_map(|(fact, _)| match fact {
        Fact::Clue(clue) => Some(clue),
        Fact::Holding => None,
    });
    let is_willing = heard.is_some() || (!bot.is_ready && bot.goodwill(to) > GARNET && chance.percent(25));
    if !is_willing {
        return None;
    }
    let clue = chance.among(token.clues.filter(|clue| Some(clue) != heard))?;
    Some(Approach::tell(&Fact::Clue(clue)))
}

/// Whether the bot has reason to deal with a seat about the ceremony.
fn is_open_to(bot: &BotSeat<IntervalGame>, to: Seat) -> bool {
    bot.view.context.is_exposed(bot.seat)
        && !bot.is_ready
        && !bot.is_bound_to(to)
        && !bot.is_ally(to)
        && bot.trusts(to)
}

/// An exchange of promises not to pick each other, between two who are not allies.
fn pact(bot: &BotSeat<IntervalGame>, to: Seat) -> Approach {
    Approach::Offer { give: Term::will_not(&Pick(to)), take: Term::will_not(&Pick(bot.seat)) }
}

/// What another seat can promise to keep this one out of the death match, and the most garnets that it is worth.
fn protection(bot: &BotSeat<IntervalGame>, to: Seat) -> Option<(u32, Term)> {
    let seat = bot.seat;
    let context = &bot.view.context;
    let is_tied_for_last = context.losers.len() > 1 && context.losers.contains(seat);
    if context.sparer == Some(to) {
        Some((bot.purse.div_ceil(3), Term::will(&Spare(seat))))
    } else if context.losers.only() == Some(to) {
        Some((1, Term::will_not(&Pick(seat))))
    } else if is_tied_for_last && context.winners.only() == Some(to) {
        Some((1, Term::will_not(&Nominate(seat))))
    } else {
        None
    }
}

/// Before a Main Match it makes pacts with those whom it likes. After one it buys its way out of danger.
fn bargain(bot: &BotSeat<IntervalGame>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    if !is_open_to(bot, to) {
        return None;
    }
    let context = &bot.view.context;
    if !context.competitors.is_empty() {
        return (context.present.len() > 3 && bot.goodwill(to) > 0 && chance.percent(5))
            .then(|| pact(bot, to));
    }
    let (most, take) = protection(bot, to)?;
    let is_afraid = chance.percent(150 / context.present.len() as u32);
    (is_afraid && bot.purse > 0)
        .then(|| Approach::Offer { give: Term::Garnets(chance.between(1, most)), take })
}

/// The genius bot makes a pact with the outsider whom it likes best, and the richest among equals. It pays
/// for protection when its chance of being chosen is worth the price.
fn genius_bargain(bot: &BotSeat<IntervalGame>, to: Seat) -> Option<Approach> {
    if !is_open_to(bot, to) {
        return None;
    }
    let context = &bot.view.context;
    let temperament = bot.temperament();
    if !context.competitors.is_empty() {
        let liking = |seat: Seat| (bot.goodwill(seat), bot.cast.members()[seat].garnets, seat);
        let outsiders = context.present.without(bot.seat).filter(|other| !bot.is_ally(other));
        let is_favourite = outsiders.highest(liking).contains(to) && bot.goodwill(to) > 0;
        return (is_favourite && context.present.len() > 3).then(|| pact(bot, to));
    }
    let (most, take) = protection(bot, to)?;
    let price = most.clamp(1, 2);
    let is_tied = context.losers.contains(bot.seat);
    let rivals = if is_tied { context.losers } else { context.present - context.winners - context.losers };
    let danger = temperament.caution() / rivals.len().max(1) as f64;
    (price <= bot.purse && danger > temperament.greed() * f64::from(price))
        .then_some(Approach::Offer { give: Term::Garnets(price), take })
}

/// What it is worth to the bot that `mover` makes one of the ceremony's moves.
fn worth(bot: &BotSeat<IntervalGame>, mover: Seat, action: &Phrase) -> Option<i32> {
    let seat = bot.seat;
    let context = &bot.view.context;
    let is_at_stake = context.competitors.is_empty() && context.is_exposed(seat);
    match crate::ceremony::Move::from_phrase(action)? {
        Spare(spared) if spared == seat && is_at_stake && context.sparer == Some(mover) => {
            Some(GARNET * bot.purse.div_ceil(3).max(1) as i32)
        }
        Pick(picked) if picked == seat && is_at_stake && context.losers.contains(mover) => Some(-GARNET),
        Nominate(named)
            if named == seat
                && is_at_stake
                && context.losers.contains(seat)
                && context.winners.contains(mover) =>
        {
            Some(-GARNET)
        }
        _ => None,
    }
}
