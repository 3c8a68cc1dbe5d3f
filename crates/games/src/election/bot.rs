//! A voter backs the chips that it expects to pay best. A candidate buys a few votes in each period, and quits
//! if the last poll puts it at the bottom.

use garnet_core::prelude::*;

use super::{Election, Event, Move, Phase};

pub(super) fn choose(sight: &Sight<Election>, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (sight.seat, sight.view);
    let me = view.voters[seat].as_ref()?;
    let support = |candidate| view.polls.last().map_or(0, |poll| u32::from(poll[candidate]));
    let best = match view.standing.contains(seat) {
        true => Seats::one(seat),
        false => view.standing.highest(|colour| (me.chips[colour] * (2 + support(colour)), support(colour))),
    };
    match view.phase {
        Phase::Talk | Phase::Counted => None,
        Phase::Nominations => {
            let room = (sight.cast.size() / 3).max(2).saturating_sub(view.standing.len()) as u32;
            (!sight.is_ready && chance.percent(if view.standing.len() < 2 { 80 } else { 1 + 15 * room }))
                .then_some(Move::Stand)
        }
        Phase::Ballot => chance.among(best).map(Move::Vote),
        Phase::Campaign { period } => {
            let is_heard = me.favours.is_some_and(|favoured| best.contains(favoured));
            if period < view.periods && !is_heard {
                return chance.among(best).map(Move::Poll);
            }
            let (bottom, top) = (view.standing.lowest(support), view.standing.highest(support));
            if period == view.periods
                && bottom.contains(seat)
                && !top.contains(seat)
                && view.standing.len() > 2
            {
                return Some(Move::Quit);
            }
            canvass(sight, me.chips[seat], period, chance)
        }
    }
}

/// Hands chips to the voters that it has paid least, down to a reserve that shrinks as the ballot nears.
fn canvass(sight: &Sight<Election>, held: u32, period: u8, chance: &mut Chance) -> Option<Move> {
    let (seat, view) = (sight.seat, sight.view);
    let (mut paid, mut issued) = (BySeat::filled(sight.cast.size(), 0), 0);
    for event in sight.heard() {
        match *event {
            Event::Opened { chips, .. } => issued = chips,
            Event::Handed { from, to, chips, .. } if from == seat => paid[to] += chips,
            _ => {}
        }
    }
    let reserve = issued - issued * 3 * u32::from(period) / (4 * u32::from(view.periods));
    let spare = held.checked_sub(reserve).filter(|&spare| spare > 0 && view.standing.len() > 1)?;
    let voters = sight.cast.everyone() - view.standing - sight.resigned();
    let voter = chance.among(voters.lowest(|voter| paid[voter]))?;
    Some(Move::Hand(chance.between(1, 4).min(spare), seat, voter))
}
