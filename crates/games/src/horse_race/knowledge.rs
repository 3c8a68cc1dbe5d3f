//! A race as it might be, for all that one party knows.

use garnet_core::prelude::*;
use garnet_parts::spread;

use super::race::{Horse, Race};
use super::{Clue, HorseRace, Phase};

/// Ways of running the rest of the race that are tried against the party's clues.
const TRIES: usize = 1500;

pub(super) fn redeal(game: &mut HorseRace, seat: Seat, chance: &mut Chance) {
    let (side, known) = (game.sides[seat], game.clues_of(seat));
    let mut best = (usize::MAX, game.puzzle.race.clone());
    for _ in 0..TRIES {
        let race = Race::after(game.run(), chance);
        let order = race.order();
        let broken = known.iter().filter(|clue| !clue.fits(&order, &race.0)).count();
        if broken < best.0 {
            best = (broken, race);
        }
        if broken == 0 {
            break;
        }
    }
    let (puzzle, order) = (&mut game.puzzle, best.1.order());
    puzzle.race = best.1;
    let dealt = game.competitors.iter().cycle().map(|holder| holder == side).zip(&mut puzzle.dealt);
    let for_sale = game.buyers.map(|buyers| buyers.contains(side)).into_iter().zip(&mut puzzle.for_sale);
    let later = (1..).map(|nth| 3 * nth <= game.round).zip(&mut puzzle.later);
    for (_, clue) in dealt.chain(for_sale).chain(later).filter(|(is_known, _)| !is_known) {
        *clue = Clue::about_order(&order, chance);
    }
    for buyers in &mut game.buyers {
        *buyers = (*buyers & Seats::one(side))
            | chance.some(game.competitors.without(side), buyers.without(side).len());
    }
    redeal_bets(game, seat, chance);
}

/// Each round's total on each horse is known, and who bet it is not.
fn redeal_bets(game: &mut HorseRace, seat: Seat, chance: &mut Chance) {
    let (others, seats, side) = (game.everyone() - game.party(seat), game.sides.len(), game.sides[seat]);
    let mut left = BySeat::filled(seats, game.options.chips);
    for round in &mut game.bets {
        let pool = others.iter().fold(Bag::EMPTY, |pool, other| pool + round[other]);
        let shares =
            spread(pool.len() as u32, others, seats, |other| left[other].min(game.options.limit), chance);
        let mut chips = chance.shuffled(pool.iter()).into_iter();
        for other in others.iter() {
            round[other] = chips.by_ref().take(shares[other] as usize).collect::<Bag<Horse>>();
            left[other] = left[other].saturating_sub(shares[other]);
        }
    }
    game.competitors.without(side).iter().for_each(|other| game.orders[other] = [Bag::EMPTY; 2]);
    match &mut game.phase {
        Phase::Ordering(orders) => orders.redeal(seat, |_| Some([Bag::EMPTY; 2])),
        Phase::Betting(bets) => {
            (others - bets.missing()).iter().for_each(|other| bets.put(other, Bag::EMPTY))
        }
        Phase::Talking | Phase::Shielding(_) | Phase::Run => {}
    }
}
