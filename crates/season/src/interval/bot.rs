//! Between matches a bot makes pacts, buys its way out of danger, and follows the clues that it has.

use garnet_core::prelude::*;

use super::{Fact, Interval, Move, Occasion};
use crate::ceremony::Move::{Nominate, Pick, Spare};

impl Occasion {
    /// Whether the ceremony could still put a seat in the death match, or keep it out.
    fn is_exposed(&self, seat: Seat) -> bool {
        self.has_ceremony && !self.winners.contains(seat) && self.losers.only() != Some(seat)
    }
}

fn use_token(sight: &BotSeat<Interval>, chance: &mut Chance) -> Option<Move> {
    let (search, Occasion { present, runners, has_ceremony, .. }) =
        (sight.view.search.as_ref()?, sight.view.occasion.clone());
    if search.is_held {
        let stand_ins = present.filter(|seat| sight.prompt.allows(&Move::Token(seat)));
        let friend = runners
            .filter(|seat| !has_ceremony && sight.goodwill(seat) > 3 * GARNET)
            .without(sight.seat)
            .first();
        return chance
            .among(stand_ins.lowest(|seat| sight.goodwill(seat)))
            .map(Move::Token)
            .or(friend.map(Move::Slip));
    }
    let told = present.filter(|seat| sight.trusts(seat)).iter().flat_map(|seat| sight.heard_from(seat));
    let open = told.fold(search.open, |open, (fact, _)| match fact {
        Fact::Clue(clue) => {
            Some(open.filter(|place| clue.fits(place))).filter(|open| !open.is_empty()).unwrap_or(open)
        }
        Fact::Holding => open,
    });
    let (thing, room) = chance
        .among(open)
        .filter(|_| !search.clues.is_empty() || (!sight.is_ready && chance.percent(10)))?
        .parts()?;
    Some(Move::Search(thing, room))
}

pub(super) fn choose(sight: &BotSeat<Interval>, chance: &mut Chance) -> Option<Move> {
    let runners = sight.view.occasion.runners.iter().filter(|_| sight.view.predictions[sight.seat].is_none());
    match sight.view.occasion.seers.contains(sight.seat) {
        true => {
            chance.weighted(runners, |&runner| 2 + sight.cast.members()[runner].garnets).map(Move::Predict)
        }
        false => use_token(sight, chance),
    }
}

/// It answers a clue with a clue, and now and then gives one to a good friend.
pub(super) fn share_clue(sight: &BotSeat<Interval>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let clues = sight.view.search.as_ref().filter(|_| sight.trusts(to) && sight.told(to) == 0)?.clues;
    let heard = sight
        .heard_from(to)
        .find_map(|(fact, _)| if let Fact::Clue(clue) = fact { Some(clue) } else { None });
    let is_minded = heard.is_some() || (!sight.is_ready && sight.goodwill(to) > GARNET && chance.percent(25));
    chance
        .among(clues.filter(|clue| is_minded && Some(clue) != heard))
        .map(|clue| Approach::tell(&Fact::Clue(clue)))
}

fn is_open_to(sight: &BotSeat<Interval>, to: Seat) -> bool {
    sight.view.occasion.is_exposed(sight.seat)
        && !sight.is_ready
        && !sight.is_bound_to(to)
        && sight.trusts(to)
}

/// An exchange of spare immunities, or else of promises not to pick each other.
fn pact(sight: &BotSeat<Interval>, to: Seat, is_close: bool) -> Approach {
    let [give, take] = [to, sight.seat].map(|seat| {
        if is_close { Term::will(&Spare(seat), sight.cast) } else { Term::will_not(&Pick(seat), sight.cast) }
    });
    Approach::Offer { give, take }
}

/// What another seat can promise to keep this one out of the death match, and the most garnets that it is worth.
fn protection(sight: &BotSeat<Interval>, to: Seat) -> Option<(u32, Term)> {
    let (seat, view, cast) = (sight.seat, &sight.view.occasion, sight.cast);
    match view.losers.only() {
        _ if view.sparer == Some(to) => Some((sight.purse.div_ceil(3), Term::will(&Spare(seat), cast))),
        Some(loser) if loser == to => Some((1, Term::will_not(&Pick(seat), cast))),
        None if view.losers.contains(seat) && view.winners.only() == Some(to) => {
            Some((1, Term::will_not(&Nominate(seat), cast)))
        }
        _ => None,
    }
}

/// Before a Main Match it makes pacts with those whom it likes. After one it buys its way out of danger.
pub(super) fn bargain(sight: &BotSeat<Interval>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let view = Some(&sight.view.occasion).filter(|_| is_open_to(sight, to))?;
    if !view.runners.is_empty() {
        let is_free = view.present.iter().all(|other| !sight.is_bound_to(other));
        let pact = pact(sight, to, is_free && chance.percent(50));
        return (view.present.len() > 3 && sight.goodwill(to) > 0 && chance.percent(12)).then_some(pact);
    }
    let (most, take) = protection(sight, to)?;
    let is_afraid = chance.percent(150 / view.present.len() as u32);
    (is_afraid && sight.purse > 0)
        .then(|| Approach::Offer { give: Term::Garnets(chance.between(1, most)), take })
}

/// The genius bot keeps a standing alliance with the few whom it likes best, and the richest among equals. It pays
/// for protection when its chance of being chosen is worth the price.
pub(super) fn scheme(sight: &BotSeat<Interval>, to: Seat) -> Option<Approach> {
    let (view, temperament) =
        (Some(&sight.view.occasion).filter(|_| is_open_to(sight, to))?, sight.temperament());
    if !view.runners.is_empty() {
        let liking = |seat: Seat| (sight.goodwill(seat), sight.cast.members()[seat].garnets, seat);
        let rank = view.present.without(sight.seat).filter(|other| liking(other) > liking(to)).len();
        let allies = temperament.allies().min(view.present.len().saturating_sub(3));
        return (rank < allies).then(|| pact(sight, to, rank == 0));
    }
    let (price, take) = protection(sight, to).map(|(most, take)| (most.clamp(1, 2), take))?;
    let is_tied = view.losers.contains(sight.seat);
    let rivals = if is_tied { view.losers } else { view.present - view.winners - view.losers };
    let danger = temperament.caution() / rivals.len().max(1) as f64;
    (price <= sight.purse && danger > temperament.greed() * f64::from(price))
        .then_some(Approach::Offer { give: Term::Garnets(price), take })
}

pub(super) fn worth(sight: &BotSeat<Interval>, mover: Seat, action: &Phrase) -> Option<i32> {
    let (seat, view) = (sight.seat, &sight.view.occasion);
    let is_at_stake = view.runners.is_empty() && view.is_exposed(seat);
    match crate::ceremony::Move::from_phrase(action)? {
        Spare(spared) if spared == seat && is_at_stake && view.sparer == Some(mover) => {
            Some(GARNET * sight.purse.div_ceil(3).max(1) as i32)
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
