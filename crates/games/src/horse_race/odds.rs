//! The chance of each pair of horses being the first two, by clues, hearsay, the track and the money.

use std::sync::LazyLock;

use garnet_core::Seed;
use garnet_core::prelude::*;

use super::Clue;
use super::race::{FINISH, Field, Horse, ORDERS, Order, ROUNDS, Race};

/// The track says nothing of the result until after this round.
pub(super) const HALFWAY: usize = 6;
const STUDIED_RACES: u32 = 4000;
const SPACES: usize = FINISH as usize + 3;

/// By round, a horse's space at halfway and its space now: how often such a horse has come in each place.
static FORM: LazyLock<Vec<[f32; 8]>> = LazyLock::new(|| {
    // Each place begins with a little, since a host may fix a race that is like no other.
    let (mut form, mut chance) = (vec![[1.0; 8]; ROUNDS * SPACES * SPACES], Chance::new(Seed::default()));
    let order = &ORDERS[0];
    for _ in 0..STUDIED_RACES {
        let race = Race::ending_in(order, &mut chance);
        for (place, horse) in order.horses.into_iter().enumerate() {
            (HALFWAY + 1..=ROUNDS).for_each(|round| form[showing(&race.0[..round], horse)][place] += 1.0);
        }
    }
    form
});

fn showing(run: &[Field], horse: Horse) -> usize {
    let space = |round: usize| usize::from(run[round - 1][horse.at()]);
    ((run.len() - 1) * SPACES + space(HALFWAY)) * SPACES + space(run.len())
}

pub(super) struct Evidence<'a> {
    pub(super) run: &'a [Field],
    pub(super) clues: Vec<Clue>,
    /// Clues that may be lies, each with the chance that its teller is honest.
    pub(super) hearsay: Vec<(Clue, f64)>,
    /// How much the others' bets speak for each horse.
    pub(super) backing: [f64; 8],
}

impl Evidence<'_> {
    /// By the winner, and then the runner-up.
    pub(super) fn odds(&self) -> [[f64; 8]; 8] {
        let run = self.run;
        // A lie is told whatever the result, so the less likely a clue was to fit by luck, the more its fitting counts.
        let credit = |&(clue, honesty): &(Clue, f64)| {
            let sample = ORDERS.iter().step_by(37);
            let by_luck = (1 + sample.clone().filter(|order| clue.fits(order, run)).count()) as f64
                / sample.len() as f64;
            (clue, 1.0 + honesty / (1.0 - honesty) / by_luck)
        };
        let hearsay: Vec<(Clue, f64)> = self.hearsay.iter().map(credit).collect();
        let form: Vec<[f32; 8]> = Horse::every()
            .map(|horse| if run.len() > HALFWAY { FORM[showing(run, horse)] } else { [1.0; 8] })
            .collect();
        let weight = |order: &Order| {
            let said = hearsay.iter().filter(|(clue, _)| clue.fits(order, run)).map(|&(_, credit)| credit);
            let seen =
                order.horses.iter().enumerate().map(|(place, horse)| f64::from(form[horse.at()][place]));
            let backed = order.horses[..2].iter().map(|horse| self.backing[horse.at()]);
            said.product::<f64>() * seen.product::<f64>() * backed.product::<f64>()
        };
        let mut odds = [[0.0; 8]; 8];
        for order in ORDERS.iter().filter(|order| self.clues.iter().all(|clue| clue.fits(order, run))) {
            odds[order.horses[0].at()][order.horses[1].at()] += weight(order);
        }
        let total = odds.as_flattened().iter().sum::<f64>().max(f64::MIN_POSITIVE);
        odds.map(|row| row.map(|weight| weight / total))
    }
}

#[cfg(test)]
mod tests {
    use super::super::clue::Place;
    use super::*;

    fn wins(clues: &[Clue], hearsay: &[Clue], horse: Horse) -> f64 {
        let hearsay = hearsay.iter().map(|&clue| (clue, 0.75)).collect();
        Evidence { run: &[], clues: clues.to_vec(), hearsay, backing: [1.0; 8] }.odds()[horse.at()]
            .iter()
            .sum()
    }

    #[test]
    fn hearsay_counts_for_its_tellers_honesty_unless_a_true_clue_refutes_it() {
        let tip = Clue::Comes(Horse(3), Place(1));
        assert!((wins(&[], &[tip], Horse(3)) - (0.75 + 0.25 / 8.0)).abs() < 0.01);
        assert_eq!(wins(&[Clue::Beats(Horse(5), Horse(3))], &[tip], Horse(3)), 0.0);
    }
}
