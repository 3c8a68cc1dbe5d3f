//! As a supplier it asks just less than the leader's next best way to finish, or half the profit where there is none.
//! As the leader it raises its bids a step at a time, and would rather pay a guest than a rival, and its partner than either.

use garnet_bots::Temperament;
use garnet_bots::prelude::*;

use super::bargaining::members_rate;
use super::bot::{bids, cheapest, offer};
use super::lead::{Colour, Lead};
use super::{BigDeal, Event, Fact, Move};

/// The leader's bids to one supplier, in tenths of a block.
const LADDER: [u32; 4] = [3, 5, 7, 10];
/// What a supplier who has named no price is expected to settle for, in tenths of a block.
const GOING_RATE: u32 = 6;

/// Its partner. A guest believes the claimant who has charged it least, since a true partner gains nothing by charging.
fn ally(bot: &GeniusSeat<BigDeal>) -> Option<Seat> {
    let claims = |seat| bot.heard_from(seat).any(|(Fact::Partner(named), _)| named == bot.seat);
    let charged = |seat| {
        let asked = bot.heard().filter_map(|event| match *event {
            Event::Bid { from, to, terms } if (from, to) == (seat, bot.seat) => Some(terms.points),
            _ => None,
        });
        (asked.min().unwrap_or(2), -bot.goodwill(seat))
    };
    bot.view.partners[bot.seat].or_else(|| bot.cast.competitors().filter(claims).lowest(charged).first())
}

/// The most that a supplier can ask, given what the leader would have left after paying the others, and how much dearer
/// it would be to go without this supplier. A leader folds for a block, and does not pay more than it keeps.
fn asking_price(profit: u32, unit: u32, replacement: Option<u32>) -> u32 {
    let most = profit.saturating_sub(unit).min(profit / 2);
    replacement.map_or(most, |replacement| most.min(replacement.saturating_sub(1))).max(1)
}

fn supply(bot: &GeniusSeat<BigDeal>, lead: &Lead) -> Option<Move> {
    let (me, blocks) = (bot.seat, &bot.view.blocks);
    let (bid, others) = (offer(bot, lead.leader, me), blocks.seats().without(me));
    let price = |seat, colour| {
        let quote = offer(bot, seat, lead.leader).filter(|terms| terms.colour == colour);
        let expected = quote.map_or(lead.unit * GOING_RATE / 10, |terms| terms.points);
        lead.wants(seat, blocks).contains(colour).then_some(expected)
    };
    let cost = |missing| cheapest(missing, others, &price).map(|(cost, _)| cost);
    let ask = |colour: Colour| {
        let rest = cost(lead.missing.without(colour))?;
        let replacement = cost(lead.missing).map(|whole| whole.saturating_sub(rest));
        Some(asking_price(lead.left().saturating_sub(rest), lead.unit, replacement).min(lead.left()))
    };
    let colour = bid.map(|bid| bid.colour).or(lead.wants(me, blocks).highest(ask).first())?;
    if bot.plan_mates().contains(lead.leader) {
        return Some(Move::Lend(colour, members_rate(lead)));
    }
    let asked = if ally(bot) == Some(lead.leader) { 0 } else { ask(colour).unwrap_or(lead.left().min(1)) };
    // It gives a little ground each time, so that a deal is not lost for a point.
    let asked = asked.saturating_sub(bids(bot, me, lead.leader).saturating_sub(1) as u32).max(asked.min(1));
    Some(match bid {
        Some(bid) if bid.points >= asked => Move::Lend(colour, bid.points),
        _ if bids(bot, me, lead.leader) > LADDER.len() => Move::Pass,
        _ => Move::Lend(colour, asked),
    })
}

fn lead(bot: &GeniusSeat<BigDeal>, lead: &Lead) -> Option<Move> {
    let (me, blocks, ally) = (bot.seat, &bot.view.blocks, ally(bot));
    let tries = blocks.map(|seat, _| bids(bot, me, seat));
    let next_bid = |seat: Seat, colour| {
        let quote = offer(bot, seat, me).filter(|terms| terms.colour == colour).map(|terms| terms.points);
        let step = LADDER.get(tries[seat]).map(|tenths| (lead.unit * tenths).div_ceil(10));
        let points = if ally == Some(seat) {
            quote.or(step.map(|step| step + lead.unit / 2))
        } else if bot.plan_mates().contains(seat) && quote.is_some_and(|points| points <= members_rate(lead))
        {
            quote
        } else {
            quote.into_iter().chain(step).min()
        };
        points.filter(|_| lead.wants(seat, blocks).contains(colour))
    };
    // In quarters of a point. What a rival gains is in part its own loss.
    let burden = |seat, colour| {
        let weight = if ally == Some(seat) {
            0
        } else if bot.plan_mates().contains(seat) {
            2
        } else {
            4 + u32::from(bot.cast.competitors().contains(seat))
        };
        Some(weight * next_bid(seat, colour)?)
    };
    let (cost, first) = cheapest(lead.missing, blocks.seats(), &burden)?;
    let shared = ally.and_then(|ally| lead.agreed[ally]).map_or(0, |terms| terms.points);
    let (seat, colour) = first.filter(|_| 4 * (lead.left() + shared) >= cost + 4 * lead.unit)?;
    Some(Move::Hire(seat, colour, next_bid(seat, colour)?.min(lead.left())))
}

pub(super) fn think(bot: &GeniusSeat<BigDeal>) -> Option<Move> {
    match bot.view.lead.as_ref()? {
        open if open.leader == bot.seat => lead(bot, open).or(Some(Move::Fold)),
        open => supply(bot, open).or(Some(Move::Pass)),
    }
}

/// It tells its partner, and as many other guests as it has the face for.
pub(super) fn scheme(bot: &GeniusSeat<BigDeal>, to: Seat) -> Option<Approach> {
    let partner = bot.view.partners[bot.seat].filter(|_| bot.told(to) == 0)?;
    let (temperament, guests) = (bot.temperament(), bot.cast.playing(Part::Guest).without(partner));
    let dupes = if temperament == Temperament::Loyal { 0 } else { temperament.friends_wanted() };
    let is_dupe = guests.contains(to) && guests.filter(|guest| bot.told(guest) > 0).len() < dupes;
    (to == partner || is_dupe).then(|| Approach::tell(&Fact::Partner(to)))
}

#[test]
fn a_price_leaves_the_leader_a_block_and_undercuts_the_next_supplier() {
    assert_eq!(
        [asking_price(15, 5, None), asking_price(8, 5, None), asking_price(15, 5, Some(4))],
        [7, 3, 3]
    );
}
