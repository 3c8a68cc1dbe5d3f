//! Stands unless the field is crowded, and spends its chips on just enough voters to win, early enough to lead the polls.
//! It keeps what it does not need, and quits when it looks like coming last. As a voter it backs the chips that will pay best.

use std::cmp::Reverse;

use garnet_bots::prelude::*;

use super::{Election, Event, Move, Phase};

/// A lead of this many in a poll is safe enough to stop spending.
const SAFE_LEAD: i32 = 3;

/// The voters that make a win likely, besides the candidate's own vote: half the table in a straight fight, and
/// fewer where rivals split the rest.
fn voters_needed(seats: usize, candidates: usize) -> usize {
    if candidates <= 2 { seats / 2 } else { (2 * seats).div_ceil(5) }
}

/// The voters that a candidate is courting, each with the chips that they are still due in this period.
fn dues(bot: &GeniusSeat<Election>, period: u8) -> Vec<(Seat, u32)> {
    let (seat, view) = (bot.seat, bot.view);
    let mut held = view.voters[seat].as_ref().map_or(0, |me| me.chips[seat]);
    let mut paid = BySeat::filled(bot.cast.size(), 0);
    for event in bot.heard() {
        if let Event::Handed { from, to, colour, chips } = *event
            && (from, colour) == (seat, seat)
        {
            paid[to] += chips;
        }
    }
    let mut voters: Vec<Seat> = (bot.cast.everyone() - view.standing - bot.resigned()).iter().collect();
    // Counting from its own seat keeps it from courting the same voters as a rival who thinks alike.
    let rank = |voter: Seat| (bot.is_bound_to(voter), paid[voter], bot.goodwill(voter), voter > seat);
    voters.sort_short_by_key(|&voter| Reverse(rank(voter)));
    voters.truncate(voters_needed(bot.cast.size(), view.standing.len()));
    let issued = held + paid.values().sum::<u32>();
    let budget = if period == 1 && view.periods > 1 { issued * 3 / 4 } else { issued };
    let is_safe = view.standing.len() == 1 || lead(bot).is_some_and(|lead| lead >= SAFE_LEAD);
    let each = if is_safe { 0 } else { (budget / voters.len().max(1) as u32).max(1) };
    let due = voters.into_iter().map(|voter| {
        let chips = each.saturating_sub(paid[voter]).min(held);
        held -= chips;
        (voter, chips)
    });
    due.filter(|&(_, chips)| chips > 0).collect()
}

/// How far it was ahead of its best remaining rival in the last poll.
fn lead(bot: &GeniusSeat<Election>) -> Option<i32> {
    let poll = bot.view.polls.last()?;
    let best = bot.view.standing.without(bot.seat).iter().map(|rival| poll[rival]).max()?;
    Some(i32::from(poll[bot.seat]) - i32::from(best))
}

fn is_doomed(bot: &GeniusSeat<Election>) -> bool {
    let (Some(poll), Some(lead)) = (bot.view.polls.last(), lead(bot)) else { return false };
    let is_last = bot.view.standing.lowest(|candidate| poll[candidate]).contains(bot.seat);
    is_last && lead <= if bot.temperament().caution() < 0.5 { -3 } else { -2 }
}

pub(super) fn choose(bot: &GeniusSeat<Election>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (bot.seat, bot.view);
    match view.phase {
        Phase::Nominations => {
            let has_room = view.standing.len()
                < (bot.cast.size() / 3).max(2) + usize::from(bot.temperament().caution() < 0.5);
            (has_room && !view.standing.contains(seat)).then_some(Move::Stand)
        }
        Phase::Campaign { period } if view.standing.contains(seat) => {
            if period == view.periods && is_doomed(bot) {
                return Some(Move::Quit);
            }
            let is_heard = period == view.periods || view.voters[seat].as_ref()?.favours == Some(seat);
            let hand = dues(bot, period).first().map(|&(voter, chips)| Move::Hand(chips, seat, voter));
            hand.or((!is_heard).then_some(Move::Poll(seat)))
        }
        _ => Election::casual(bot, chance),
    }
}

/// Chips that it would hand over anyway buy a promise too.
pub(super) fn scheme(bot: &GeniusSeat<Election>, to: Seat, chance: &mut Chance) -> Option<Approach> {
    let (seat, view) = (bot.seat, bot.view);
    let (Phase::Campaign { period }, true) = (view.phase, view.standing.contains(seat)) else {
        return Election::approach(bot, to, chance);
    };
    let due = dues(bot, period);
    let (_, chips) = due.into_iter().find(|&(voter, _)| voter == to && !bot.is_bound_to(to))?;
    let [give, take] = [Move::Hand(chips, seat, to), Move::Vote(seat)].map(|action| Term::will(&action));
    Some(Approach::Offer { give, take })
}
