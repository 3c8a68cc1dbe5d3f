//! Who is likely to be a zombie, by the touches that everyone has seen, the counts, and how each player behaves.

use garnet_bots::prelude::*;

use super::outbreak::{Incident, Outbreak};
use super::{Zombie, bargaining};

const GUESSES: u32 = 400;
/// How much less likely a guess is for each zombie by which it misses a count.
const MISFIT: f64 = 0.25;

/// Each seat's chance of being a zombie now.
pub(super) fn risks(bot: &GeniusSeat<Zombie>, chance: &mut Chance) -> BySeat<f64> {
    let (seat, seats, mut game) = (bot.seat, bot.cast.size(), bot.imagine(chance));
    game.deeds.retain(|&(_, deed)| !matches!(deed, Incident::Cure(taker) if taker != seat));
    let (others, mine) = (bot.cast.everyone().without(seat), game.first_zombies & Seats::one(seat));
    let guilt = guilt(bot);
    let (mut risks, mut total) = (BySeat::filled(seats, 0.0), 0.0);
    for _ in 0..GUESSES {
        let drawn = chance.some(others, game.first_zombies.len() - mine.len());
        let deeds = with_likely_cures(&game.deeds, others - drawn, chance);
        let outbreak = Outbreak::after(seats, mine | drawn, &deeds, game.options.cure_time);
        let misfit: i32 =
            outbreak.counts.iter().zip(&game.census).map(|(a, b)| i32::from(a.abs_diff(*b))).sum();
        let weight = MISFIT.powi(misfit) * drawn.iter().map(|zombie| guilt[zombie]).product::<f64>();
        outbreak.zombies().iter().for_each(|zombie| risks[zombie] += weight);
        total += weight;
    }
    risks.map(|_, risk| risk / total)
}

/// How much likelier each seat's conduct is from a first zombie, who has every reason to touch and none to refuse.
fn guilt(bot: &GeniusSeat<Zombie>) -> BySeat<f64> {
    bot.declined().map(|other, &refusals| {
        let touches = bot.view.touches.iter().filter(|touch| touch.pair.contains(&other)).count();
        1.5f64.powi(touches as i32)
            * 0.03f64.powi(refusals.min(2) as i32)
            * if bargaining::has_confessed(bot, other) { 10.0 } else { 1.0 }
    })
}

/// The deeds with a guess at the secret cures. People take one after their last touch of a period, the more readily
/// the more they have touched, and seldom have a third.
fn with_likely_cures(
    deeds: &[(Millis, Incident)],
    humans: Seats,
    chance: &mut Chance,
) -> Vec<(Millis, Incident)> {
    let (mut guessed, mut taken) = (Vec::with_capacity(2 * deeds.len()), [0; Seat::LIMIT]);
    for period in deeds.split_inclusive(|&(_, deed)| deed == Incident::Bell) {
        let (mut made, mut last) = ([0; Seat::LIMIT], [0; Seat::LIMIT]);
        let touching = |deed| {
            if let Incident::Touch(a, b) = deed {
                humans & [a, b].into_iter().collect()
            } else {
                Seats::EMPTY
            }
        };
        for (at, &(_, deed)) in period.iter().enumerate() {
            for seat in touching(deed).iter() {
                (made[seat.at()], last[seat.at()]) = (made[seat.at()] + 1, at);
            }
        }
        // In the period under way, most have yet to take theirs.
        let is_over = period.last().is_some_and(|&(_, deed)| deed == Incident::Bell);
        for (at, &(time, deed)) in period.iter().enumerate() {
            guessed.push((time, deed));
            for seat in touching(deed).iter().filter(|seat| last[seat.at()] == at) {
                let times = if made[seat.at()] > 1 { 80 } else { 15 } / if is_over { 1 } else { 2 };
                if chance.percent(if taken[seat.at()] < 2 { times } else { times / 8 }) {
                    taken[seat.at()] += 1;
                    guessed.push((time, Incident::Cure(seat)));
                }
            }
        }
    }
    guessed
}
