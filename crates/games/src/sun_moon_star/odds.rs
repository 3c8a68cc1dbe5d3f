//! The game solved for cups that nobody knows. Larger piles of chips are scaled down to those that are solved.

use std::sync::OnceLock;

use super::SymbolStakes;

/// The largest pile that is solved exactly.
const PILE: usize = 12;
/// With more cups to come than this, two fewer make no odds.
const CUPS: usize = 8;

/// The chance of each symbol.
pub(super) type Belief = [f64; 3];
pub(super) const BLIND: Belief = [1.0 / 3.0; 3];

/// The chance that whoever bets first wins, by their chips and the other's.
type WinChances = [[f64; PILE + 1]; PILE + 1];

/// A pile after the cup is lifted, for each symbol.
pub(super) fn payouts(chips: u32, stakes: SymbolStakes) -> [u32; 3] {
    stakes.map(|stake| chips - stakes.iter().sum::<u32>() + 3 * stake)
}

/// Every way to stake from `least` to `most` chips.
fn splits(least: u32, most: u32) -> impl Iterator<Item = SymbolStakes> {
    let pairs = (0..=most).flat_map(move |sun| (0..=most - sun).map(move |moon| (sun, moon)));
    pairs.flat_map(move |(sun, moon)| {
        (least.saturating_sub(sun + moon)..=most - sun - moon).map(move |star| [sun, moon, star])
    })
}

fn solve(cups: usize) -> WinChances {
    // Whoever bets second in this round bets first in the next.
    let piles = 0..=3 * PILE as u32;
    let row = |first| piles.clone().map(|second| 1.0 - prospects(cups - 1, second, first)).collect();
    let next: Vec<Vec<f64>> = piles.clone().map(row).collect();
    let best = |first: u32, second: u32| {
        let answered = |stakes: SymbolStakes| {
            let rows = payouts(first, stakes).map(|pile| &next[pile as usize]);
            let value =
                |answer| rows.iter().zip(payouts(second, answer)).map(|(row, pile)| row[pile as usize]).sum();
            splits(2 * stakes.iter().sum::<u32>(), second).map(value).fold(3.0, f64::min) / 3.0
        };
        splits(0, first.min(second / 2)).filter(|stakes| stakes.is_sorted()).map(answered).fold(0.0, f64::max)
    };
    std::array::from_fn(|first| {
        std::array::from_fn(|second| if first == 0 { 0.0 } else { best(first as u32, second as u32) })
    })
}

/// The chance that whoever bets first on the next cup wins, with this many cups to come.
pub(super) fn prospects(cups: usize, first: u32, second: u32) -> f64 {
    static SOLVED: [OnceLock<WinChances>; CUPS] = [const { OnceLock::new() }; CUPS];
    if cups == 0 || first == 0 || second == 0 {
        return if first == second { 0.5 } else { f64::from(first > second) };
    }
    let cups = if cups > CUPS { CUPS - cups % 2 } else { cups };
    let (solved, larger) = (SOLVED[cups - 1].get_or_init(|| solve(cups)), first.max(second));
    if larger as usize <= PILE {
        return solved[first as usize][second as usize];
    }
    let scaled = PILE as f64 * f64::from(first.min(second)) / f64::from(larger);
    let at = |pile: usize| if first > second { solved[PILE][pile] } else { solved[pile][PILE] };
    let (below, part) = (scaled as usize, scaled.fract());
    let below_value = if below == 0 { f64::from(first > second) } else { at(below) };
    (1.0 - part) * below_value + part * at((below + 1).min(PILE))
}

#[test]
fn on_the_last_cup_the_second_bettor_has_the_better_of_level_chips() {
    // Whatever the first stakes, the second can be ahead on two symbols of the three.
    assert!((prospects(1, 4, 4) - 1.0 / 3.0).abs() < 1e-9);
    // One chip cannot be tripled past four.
    assert_eq!(prospects(1, 4, 1), 1.0);
}
