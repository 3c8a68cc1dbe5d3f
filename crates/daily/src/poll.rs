//! Choosing the hour of a live match.

use garnet_contest::Hour;
use garnet_core::values::{Atom, Set};
use garnet_core::{BySeat, Seats};

/// The hour that is booked when all are as good. It gives notice to those who are asleep, and still leaves time to
/// finish before the next closing.
const PREFERRED: u8 = 10;

/// The hour to book. If no hour suits every competitor, it is the closest compromise: between a player who is free at 2
/// and one who is free at 8, it is 5. Among hours that are as good for the competitors, it is the one that suits the most
/// helpers. Whoever has not answered can play at any hour.
pub(crate) fn best_hour(free: &BySeat<Set<Hour>>, competitors: Seats) -> Hour {
    // Tuples compare by their first part, then by their second, and so on. The least is the best.
    let inconvenience = |&hour: &Hour| {
        let distances = || competitors.iter().map(|seat| distance(hour, &free[seat]));
        let worst = distances().max();
        let total: u32 = distances().sum();
        let unsuited_helpers = free.such_that(|hours| distance(hour, hours) > 0) - competitors;
        (worst, total, unsuited_helpers.len(), hour.0.abs_diff(PREFERRED))
    };
    Hour::every().min_by_key(inconvenience).expect("a day has hours")
}

/// How far an hour is from the nearest that someone is free at, going either way round the clock. It is 0 for someone
/// who has given no hours.
fn distance(hour: Hour, free: &Set<Hour>) -> u32 {
    let apart = free.iter().map(|free| u32::from(free.0.abs_diff(hour.0)));
    apart.map(|apart| apart.min(24 - apart)).min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn booked(free: &[&[u8]]) -> u8 {
        best_hour(
            &free.iter().map(|hours| hours.iter().map(|&hour| Hour(hour)).collect()).collect(),
            Seats::DUEL,
        )
        .0
    }

    #[test]
    fn the_competitors_come_first_and_share_any_inconvenience() {
        assert_eq!(booked(&[&[2, 3, 20], &[3, 4, 19], &[19], &[20]]), 3);
        assert_eq!(booked(&[&[3, 20], &[3, 20], &[20]]), 20);
        assert_eq!(booked(&[&[2], &[8]]), 5);
        assert_eq!(booked(&[&[4], &[22]]), 1, "the day goes round");
        assert_eq!(booked(&[&[17], &[]]), 17);
        assert_eq!(booked(&[&[], &[]]), PREFERRED);
    }
}
