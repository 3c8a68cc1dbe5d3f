//! As a supplier it asks more for a scarce colour, and next to nothing of its partner. As the leader it works out the
//! cheapest set of suppliers, beats each down once, and folds if a single block would pay better.

use garnet_bots::prelude::*;

use super::bargaining::members_rate;
use super::lead::{Colour, Lead, Terms};
use super::{BigDeal, Event, Fact, Move};

impl Bots for BigDeal {
    fn casual(bot: &BotSeat<Self>, chance: &mut Chance) -> Option<Move> {
        match bot.view.lead.as_ref()? {
            open if open.leader == bot.seat => lead(bot, open).or(Some(Move::Fold)),
            open => supply(bot, open, chance).or(Some(Move::Pass)),
        }
    }

    fn genius(bot: &GeniusSeat<Self>, _: &mut Chance) -> RatedChoice<Move> {
        super::genius::think(bot).into()
    }
}

/// Its partner, or for a guest the competitor whose claim it believes.
pub(super) fn ally(bot: &BotSeat<BigDeal>) -> Option<Seat> {
    let claims = |seat| bot.heard_from(seat).any(|(Fact::Partner(named), _)| named == bot.seat);
    bot.view.partners[bot.seat]
        .or_else(|| bot.cast.competitors().filter(claims).highest(|seat| bot.goodwill(seat)).first())
}

/// How often in this lead a seat has named a price to another.
pub(super) fn bids(bot: &BotSeat<BigDeal>, from: Seat, to: Seat) -> usize {
    let this_lead = bot.heard().rev().take_while(|event| !matches!(event, Event::Led { .. }));
    this_lead
        .filter(
            |event| matches!(**event, Event::Bid { from: by, to: other, .. } if (by, other) == (from, to)),
        )
        .count()
}

pub(super) fn offer(bot: &BotSeat<BigDeal>, from: Seat, to: Seat) -> Option<Terms> {
    bot.view.offers.iter().find(|offer| (offer.from, offer.to) == (from, to)).map(|offer| offer.terms)
}

fn supply(bot: &BotSeat<BigDeal>, lead: &Lead, chance: &mut Chance) -> Option<Move> {
    let (seat, blocks) = (bot.seat, &bot.view.blocks);
    let rivals =
        |colour| blocks.seats().filter(|other| lead.wants(other, blocks).contains(colour)).len() as i32 - 1;
    let bid = offer(bot, lead.leader, seat);
    let colour =
        bid.map(|bid| bid.colour).or_else(|| chance.among(lead.wants(seat, blocks).lowest(rivals)))?;
    if bot.plan_mates().contains(lead.leader) {
        return Some(Move::Lend(colour, members_rate(lead)));
    }
    let share = match ally(bot) == Some(lead.leader) {
        true => 0,
        false => {
            110 - 25 * rivals(colour).min(2)
                - 8 * bot.goodwill(lead.leader).clamp(-4, 4)
                - chance.below(25) as i32
        }
    };
    let price = (lead.unit * share.max(0) as u32).div_ceil(100).min(lead.left());
    Some(match bid {
        Some(bid) if 3 * bid.points >= 2 * price => Move::Lend(colour, bid.points),
        _ if bids(bot, seat, lead.leader) >= 2 => Move::Pass,
        _ => Move::Lend(colour, price),
    })
}

/// The cheapest way to get the `missing` colours from `free` seats: its cost, and its first supplier.
pub(super) fn cheapest(
    missing: Set<Colour>,
    free: Seats,
    price: &impl Fn(Seat, Colour) -> Option<u32>,
) -> Option<(u32, Option<(Seat, Colour)>)> {
    let Some(colour) = missing.first() else { return Some((0, None)) };
    let plan = |seat| {
        Some((
            price(seat, colour)? + cheapest(missing.without(colour), free.without(seat), price)?.0,
            Some((seat, colour)),
        ))
    };
    free.iter().filter_map(plan).min_by_key(|&(cost, _)| cost)
}

fn lead(bot: &BotSeat<BigDeal>, lead: &Lead) -> Option<Move> {
    let (me, blocks, ally) = (bot.seat, &bot.view.blocks, ally(bot));
    let quote =
        |seat, colour| offer(bot, seat, me).filter(|terms| terms.colour == colour).map(|terms| terms.points);
    let fair = (lead.left().saturating_sub(lead.unit + 1) / lead.missing.len() as u32).min(lead.unit * 3 / 5);
    // What it pays within its plan comes back when the other leads.
    let is_members_rate = |seat, points| bot.plan_mates().contains(seat) && points <= members_rate(lead);
    let price = |seat, colour| match (quote(seat, colour), bids(bot, me, seat)) {
        _ if !lead.wants(seat, blocks).contains(colour) => None,
        (Some(_), _) | (None, 0) if ally == Some(seat) => Some(0),
        (Some(points), _) if is_members_rate(seat, points) => Some(0),
        (quote, 0) => Some(quote.map_or(lead.unit, |points| points.min(fair.midpoint(points)))),
        (quote, _) => quote,
    };
    let (cost, first) = cheapest(lead.missing, blocks.seats(), &price)?;
    let shared = ally.and_then(|ally| lead.agreed[ally]).map_or(0, |terms| terms.points);
    let kept = (lead.left() + shared).checked_sub(cost).filter(|&kept| kept >= lead.unit)?;
    // It would rather fold than make a rival richer than itself.
    let (seat, colour) = first.filter(|&(seat, colour)| {
        !bot.cast.competitors().contains(seat) || price(seat, colour) <= Some(kept)
    })?;
    let points = quote(seat, colour).filter(|&points| {
        points <= fair || ally == Some(seat) || is_members_rate(seat, points) || bids(bot, me, seat) > 0
    });
    Some(Move::Hire(seat, colour, points.unwrap_or(fair))).filter(|hire| bot.prompt.allows(hire))
}
