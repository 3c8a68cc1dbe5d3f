//! A proof that the second player wins by force, with the usual options. The tests are its three finite steps.
//!
//! Fifteen amounts are used before the last move, so of any sixteen primes one can be reached.
//!
//! 1. Adding the least keeps the second player's score low.
//! 2. An opener who ends far from the target leaves sixteen winning totals.
//! 3. Whatever the opener has after seven moves, some seventh move leaves a winning total for every near ending.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use garnet_core::prelude::*;
use garnet_core::{Seed, Setup};
use garnet_referee::TypedReferee;

use super::genius::{self, FAR};
use super::{LARGEST, Move, Prime9001, has_no_divisor_to};

const TARGET: u32 = 9001;
const HIGHEST_TOTAL: u32 = 8 * LARGEST + 3 * TARGET;
/// The most that six least moves come to, while the opener can still end near the target.
const SIX_LEAST: u32 = 1600;

static PRIMES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut is_prime = vec![true; HIGHEST_TOTAL as usize];
    for factor in 2..=is_prime.len().isqrt() {
        if is_prime[factor] {
            is_prime[factor * factor..].iter_mut().step_by(factor).for_each(|cell| *cell = false);
        }
    }
    (2..HIGHEST_TOTAL).filter(|&number| is_prime[number as usize]).collect()
});

fn primes(low: u32, high: u32) -> &'static [u32] {
    &PRIMES[PRIMES.partition_point(|&prime| prime < low)..PRIMES.partition_point(|&prime| prime <= high)]
}

#[test]
fn adding_the_least_keeps_the_score_low() {
    // With this many amounts used, the least move reaches at most one prime more.
    let least =
        |used: usize, top| primes(0, top).windows(used + 2).map(|run| run[used + 1] - run[0]).max().unwrap();
    let after = |moves, top| (0..moves).map(|own| least(2 * own + 1, top)).sum::<u32>();
    assert!(after(7, HIGHEST_TOTAL) <= genius::ceiling(TARGET));
    assert!(after(6, TARGET + FAR + genius::ceiling(TARGET)) <= SIX_LEAST);
}

#[test]
fn a_far_ending_leaves_sixteen_winning_totals() {
    // Every score in this reach is above the ceiling, so the last move can make it.
    const REACH: u32 = 4000;
    assert!(TARGET - REACH > genius::ceiling(TARGET));
    for opener in (1..=TARGET + REACH).filter(|opener| opener.abs_diff(TARGET) > FAR) {
        let reach = (opener.abs_diff(TARGET) - 1).min(REACH);
        assert!(primes(opener + TARGET - reach, opener + TARGET + reach).len() >= 16, "{opener}");
    }
    assert!(PRIMES.windows(17).all(|run| run[16] - run[0] <= 2 * REACH));
}

#[test]
fn some_seventh_move_answers_every_near_ending() {
    // A near ending is answered by more than the ceiling, which only the opener can have used, and only once.
    let least_answer = TARGET - FAR - genius::ceiling(TARGET);
    assert!(least_answer > genius::ceiling(TARGET) && 2 * least_answer > TARGET + FAR);
    let winning = |opener: u32| {
        let miss = opener.abs_diff(TARGET);
        primes(opener + TARGET - miss + u32::from(opener > TARGET), opener + TARGET + miss)
    };
    // So only endings with under two winning totals matter.
    let narrow: Vec<(u32, &[u32])> = (TARGET - FAR..=TARGET + FAR)
        .map(|opener| (opener, winning(opener)))
        .filter(|(_, totals)| totals.len() < 2)
        .collect();
    // For each score after the seventh move, the narrow endings that the opener can reach, with the one answer if any.
    let threats = |own: u32| {
        let reached = narrow.iter().filter(|(opener, _)| has_no_divisor_to(opener + own, u32::MAX));
        Vec::from_iter(
            reached.map(|&(opener, totals)| (opener, totals.first().map(|total| total - opener - own))),
        )
    };
    let threats: Vec<_> = (0..=genius::ceiling(TARGET)).map(threats).collect();
    for seven in 2..TARGET + FAR {
        let (mut safe, mut spoiled_by) = (0, BTreeMap::<u32, usize>::new());
        for total in primes(seven + SIX_LEAST + 1, seven + genius::ceiling(TARGET)) {
            let ahead = || threats[(total - seven) as usize].iter().filter(|(opener, _)| *opener > seven);
            if ahead().all(|&(opener, answer)| answer.is_some_and(|answer| answer != opener - seven)) {
                safe += 1;
                ahead()
                    .filter_map(|&(_, answer)| answer)
                    .for_each(|answer| *spoiled_by.entry(answer).or_default() += 1);
            }
        }
        // One earlier amount may be the answer to some, and thirteen may be the seventh moves themselves.
        assert!(safe > spoiled_by.into_values().max().unwrap_or(0) + 13, "{seven}");
    }
}

/// The opener tries amounts of every size, among them ones that could block an answer, and ends with a full search.
#[test]
fn the_bot_never_loses_from_the_second_seat() {
    let mut chance = Chance::new(Seed::default());
    for _ in 0..300 {
        let mut referee = TypedReferee::<Prime9001>::start(&Setup::new("prime-9001", ["Ann", "Bo"])).unwrap();
        while let Some(seat) = referee.awaited().first() {
            let view = referee.typed_game().unwrap().view(Viewer::Host);
            let room =
                (TARGET + 50).saturating_sub(view.scores[seat]) / chance.pick(&[1, 2, 8, 100]).unwrap();
            let is_legal = |amount: &u32| {
                referee
                    .typed_game()
                    .unwrap()
                    .mistake(*amount, view.amounts.iter().sum::<u32>() + amount)
                    .is_none()
            };
            let amount = match seat == Seat::FIRST && view.amounts.len() < 14 {
                true => (chance.between(1, room.min(8000))..).find(is_legal),
                false => genius::choose(&view, seat),
            };
            referee.play_typed(seat, Move::Add(amount.unwrap()));
        }
        assert_eq!(referee.untyped().outcome().unwrap().winners, Seat::SECOND.into());
    }
}
