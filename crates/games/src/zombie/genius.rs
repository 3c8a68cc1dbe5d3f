//! In a period that it can cover with a cure, it touches all who are willing, the likeliest humans first, and then takes
//! the cure. In any other it touches the player whom it suspects least, and takes its hand back if they touch somebody
//! doubtful first. As a first zombie it hunts the likeliest humans.

use garnet_bots::prelude::*;

use super::suspicion::risks;
use super::{Event, Move, Zombie};

/// It stops after this many touches, so that the first is still fresh enough to cure.
const LONGEST_SPREE: usize = 7;
/// Without a cure, the greatest risk that it runs for a touch that it does not need.
const NERVE: f64 = 0.1;
/// How much safer another partner must look, for it to take back its hand.
const SECOND_THOUGHTS: f64 = 0.05;
/// About how much of a win is lost by turning.
const LIFE: f64 = 0.4;

/// What the seat has done in this period.
struct Period {
    touches: usize,
    asked: BySeat<usize>,
    has_cured: bool,
}

impl Period {
    fn of(bot: &GeniusSeat<Zombie>) -> Self {
        let mut period = Self { touches: 0, asked: BySeat::filled(bot.cast.size(), 0), has_cured: false };
        for event in bot.heard().rev().take_while(|event| !matches!(event, Event::Counted { .. })) {
            match *event {
                Event::Touched { from, to } => period.touches += usize::from([from, to].contains(&bot.seat)),
                Event::Reached { from, to } if from == bot.seat => period.asked[to] += 1,
                Event::Cured { .. } => period.has_cured = true,
                _ => {}
            }
        }
        period
    }
}

/// Whether to spend a cure on this period. The last has first call, being the most dangerous, and then the first, when
/// there are most humans to score with and nothing is known of anyone.
fn is_covered(cures: u32, periods_left: u32, is_first: bool) -> bool {
    cures >= periods_left || (is_first && cures >= 2)
}

pub(super) fn think(bot: &GeniusSeat<Zombie>, chance: &mut Chance) -> RatedChoice<Move> {
    let (seat, view, period) = (bot.seat, bot.view, Period::of(bot));
    let Some(me) = view.players[seat] else { return None.into() };
    let cures = u32::from(me.cures) + bot.prompt.garnets() / view.cure_price;
    let periods_left = u32::from(view.periods) - view.census.len() as u32;
    let is_covered = !period.has_cured && is_covered(cures, periods_left, view.census.is_empty());
    // Once it has said that it is done, the period may end too soon for both buying a cure and taking it.
    if is_covered && me.cures == 0 && !me.began_as_zombie {
        return Some(Move::Buy).into();
    }
    let is_careful = !me.began_as_zombie && !is_covered;
    let offering: Seats =
        view.offers.iter().filter(|offer| offer.to == seat).map(|offer| offer.from).collect();
    let asking: Seats = view.offers.iter().filter(|offer| offer.from == seat).map(|offer| offer.to).collect();
    let patience = if period.touches == 0 { 6 } else { 1 };
    let unasked = (bot.cast.everyone() - asking - offering)
        .filter(|other| period.asked[other] < patience && bot.prompt.allows(&Move::Touch(other)));
    // A hand that is taken after the cure would undo it.
    let wind_up = || {
        let cure = (is_covered && me.cures > 0 && !me.uncovered.is_empty()).then_some(Move::Cure);
        asking.first().map(Move::Withdraw).or(cure).or(offering.first().map(Move::Decline))
    };
    let is_spent = period.touches >= LONGEST_SPREE || period.has_cured;
    if (is_spent && !me.began_as_zombie) || (offering | unasked).is_empty() {
        let waits =
            me.began_as_zombie || period.touches == 0 || (!is_spent && !asking.is_empty() && !bot.is_ready);
        return wind_up().filter(|_| !waits).into();
    }

    let risks = risks(bot, chance);
    let cost = |other: Seat| {
        let risk = if me.began_as_zombie { 1.0 - risks[other] } else { risks[other] };
        risk + 0.03 * period.asked[other] as f64
    };
    let Some(best) = (offering | unasked).iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b))) else {
        return None.into();
    };
    let is_rash = |other: Seat| is_careful && risks[other] > NERVE;
    let regretted = asking.filter(|other| {
        is_rash(other) && (period.touches > 0 || cost(best) + SECOND_THOUGHTS < risks[other])
    });
    let choice = match regretted.first() {
        Some(other) => Some(Move::Withdraw(other)),
        None if !is_rash(best) || (period.touches == 0 && asking.is_empty()) => Some(Move::Touch(best)),
        None => offering.first().filter(|_| period.touches > 0).map(Move::Decline),
    };
    let stake = if is_careful { LIFE } else { LIFE / 4.0 };
    let values =
        bot.cast.everyone().without(seat).iter().map(|other| (Move::Touch(other), -stake * cost(other)));
    RatedChoice { choice, values: values.collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_cures_cover_the_first_and_last_of_three_periods() {
        assert!(is_covered(2, 3, true) && !is_covered(1, 2, false) && is_covered(1, 1, false));
        assert!(!is_covered(1, 3, true) && !is_covered(0, 1, false));
    }
}
