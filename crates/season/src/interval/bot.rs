//! Between matches a bot makes pacts, buys its way out of danger, and follows the clues that it has.

use garnet_bots::prelude::*;

use super::{Fact, Interval, Move, Occasion};
use crate::ceremony::Move::{Nominate, Pick, Spare};

impl Bots for Interval {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        choose(bot, chance)
    }
}

impl Bargaining for Interval {
    fn approach(bot: &BotSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        share_clue(bot, to, chance).or_else(|| bargain(bot, to, chance))
    }

    fn genius_approach(bot: &GeniusSeat<Self>, to: Seat, chance: &mut Chance) -> Option<Approach> {
        share_clue(bot, to, chance).or_else(|| scheme(bot, to))
    }

    fn worth(bot: &BotSeat<Self>, mover: Seat, _: Seat, action: &Phrase) -> Option<i32> {
        worth(bot, mover, action)
    }
}

impl Occasion {
    /// Whether the ceremony could still put a seat in the death match, or keep it out.
    fn is_exposed(&self, seat: Seat) -> bool {
        self.has_ceremony && !self.winners.contains(seat) && self.losers.only() != Some(seat)
    }
}

fn use_token(bot: &BotSeat<Interval>, chance: &mut Chance) -> Option<Move> {
    let (search, Occasion { present, runners, has_ceremony, .. }) =
        (bot.view.search.as_ref()?, bot.view.occasion.clone());
    if search.is_held {
        let stand_ins = present.filter(|seat| bot.prompt.allows(&Move::Token(seat)));
        let friend =
            runners.filter(|seat| !has_ceremony && bot.goodwill(seat) > 3 * GARNET).without(bot.seat).first();
        return chance
            .among(stand_ins.lowest(|seat| bot.goodwill(seat)))
            .map(Move::Token)
            .or(friend.map(Move::Slip));
    }
    let told = present.filter(|seat| bot.trusts(seat)).iter().flat_map(|seat| bot.heard_from(seat));
    let open = told.fold(search.open, |open, (fact, _)| match fact {
        Fact::Clue(clue) => {
            Some(open.filter(|place| clue.fits(place))).filter(|open| !open.is_empty()).unwrap_or(open)
        }
        Fact::Holding => open,
    });
    let (thing, room) = chance
        .among(open)
        .filter(|_| !search.clues.is_empty() || (!bot.is_ready && chance.percent(10)))?
        .parts()?;
    Some(Move::Search(thing, room))
}

pub(super) fn choose(bot: &BotSeat<Interval>, chance: &mut Chance) -> Option<Move> {
    let runners = bot.view.occasion.runners.iter().filter(|_| bot.view.predictions[bot.seat].is_none());
    match bot.view.occasion.seers.contains(bot.seat) {
        true => chance.weighted(runners, |&runner| 2 + bot.cast.members()[runner].garnets).map(Move::Predict),
        false => use_token(bot, chance),
    }
}

/// It answers a clue with a clue, and now and then gives one to a good friend.
pub(super) fn share_clue(bot: &BotSeat<Interval>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let clues = bot.view.search.as_ref().filter(|_| bot.trusts(to) && bot.told(to) == 0)?.clues;
    let heard =
        bot.heard_from(to).find_map(|(fact, _)| if let Fact::Clue(clue) = fact { Some(clue) } else { None });
    let is_minded = heard.is_some() || (!bot.is_ready && bot.goodwill(to) > GARNET && chance.percent(25));
    chance
        .among(clues.filter(|clue| is_minded && Some(clue) != heard))
        .map(|clue| Approach::tell(&Fact::Clue(clue)))
}

fn is_open_to(bot: &BotSeat<Interval>, to: Seat) -> bool {
    bot.view.occasion.is_exposed(bot.seat) && !bot.is_ready && !bot.is_bound_to(to) && bot.trusts(to)
}

/// An exchange of spare immunities, or else of promises not to pick each other.
fn pact(bot: &BotSeat<Interval>, to: Seat, is_close: bool) -> Approach {
    let [give, take] = [to, bot.seat]
        .map(|seat| if is_close { Term::will(&Spare(seat)) } else { Term::will_not(&Pick(seat)) });
    Approach::Offer { give, take }
}

/// What another seat can promise to keep this one out of the death match, and the most garnets that it is worth.
fn protection(bot: &BotSeat<Interval>, to: Seat) -> Option<(u32, Term)> {
    let seat = bot.seat;
    let view = &bot.view.occasion;
    match view.losers.only() {
        _ if view.sparer == Some(to) => Some((bot.purse.div_ceil(3), Term::will(&Spare(seat)))),
        Some(loser) if loser == to => Some((1, Term::will_not(&Pick(seat)))),
        None if view.losers.contains(seat) && view.winners.only() == Some(to) => {
            Some((1, Term::will_not(&Nominate(seat))))
        }
        _ => None,
    }
}

/// Before a Main Match it makes pacts with those whom it likes. After one it buys its way out of danger.
pub(super) fn bargain(bot: &BotSeat<Interval>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let view = Some(&bot.view.occasion).filter(|_| is_open_to(bot, to))?;
    if !view.runners.is_empty() {
        let is_free = view.present.iter().all(|other| !bot.is_bound_to(other));
        let pact = pact(bot, to, is_free && chance.percent(50));
        return (view.present.len() > 3 && bot.goodwill(to) > 0 && chance.percent(12)).then_some(pact);
    }
    let (most, take) = protection(bot, to)?;
    let is_afraid = chance.percent(150 / view.present.len() as u32);
    (is_afraid && bot.purse > 0)
        .then(|| Approach::Offer { give: Term::Garnets(chance.between(1, most)), take })
}

/// The genius bot keeps a standing alliance with the few whom it likes best, and the richest among equals. It pays
/// for protection when its chance of being chosen is worth the price.
pub(super) fn scheme(bot: &BotSeat<Interval>, to: Seat) -> Option<Approach> {
    let (view, temperament) = (Some(&bot.view.occasion).filter(|_| is_open_to(bot, to))?, bot.temperament());
    if !view.runners.is_empty() {
        let liking = |seat: Seat| (bot.goodwill(seat), bot.cast.members()[seat].garnets, seat);
        let rank = view.present.without(bot.seat).filter(|other| liking(other) > liking(to)).len();
        let allies = temperament.allies().min(view.present.len().saturating_sub(3));
        return (rank < allies).then(|| pact(bot, to, rank == 0));
    }
    let (price, take) = protection(bot, to).map(|(most, take)| (most.clamp(1, 2), take))?;
    let is_tied = view.losers.contains(bot.seat);
    let rivals = if is_tied { view.losers } else { view.present - view.winners - view.losers };
    let danger = temperament.caution() / rivals.len().max(1) as f64;
    (price <= bot.purse && danger > temperament.greed() * f64::from(price))
        .then_some(Approach::Offer { give: Term::Garnets(price), take })
}

pub(super) fn worth(bot: &BotSeat<Interval>, mover: Seat, action: &Phrase) -> Option<i32> {
    let (seat, view) = (bot.seat, &bot.view.occasion);
    let is_at_stake = view.runners.is_empty() && view.is_exposed(seat);
    match crate::ceremony::Move::from_phrase(action)? {
        Spare(spared) if spared == seat && is_at_stake && view.sparer == Some(mover) => {
            Some(GARNET * bot.purse.div_ceil(3).max(1) as i32)
        }
        Pick(picked) if picked == seat && is_at_stake && view.losers.contains(mover) => Some(-GARNET),
        Nominate(named)
            if named == seat && is_at_stake && view.losers.contains(seat) && view.winners.contains(mover) =>
        {
            Some(-GARNET)
        }
        _ => None,
    }
}
