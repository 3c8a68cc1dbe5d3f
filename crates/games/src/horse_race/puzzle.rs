//! A race with its clues, freshly made or as aired.

use garnet_core::prelude::*;

use super::clue::Clue::{self, *};
use super::clue::{Place, Round};
use super::race::{Horse as H, ORDERS, Order, Race};

pub(super) const FOR_SALE: usize = 3;
/// How many clues can be announced during the race.
pub(super) const LATER: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Puzzle {
    pub(super) race: Race,
    /// Handed round in turn at the start.
    pub(super) dealt: Vec<Clue>,
    pub(super) for_sale: Vec<Clue>,
    /// Announced after every third round.
    pub(super) later: Vec<Clue>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Preset {
    pub(super) dealt: &'static [Clue],
    for_sale: &'static [Clue],
    later: &'static [Clue],
}

const EPISODE_5: Preset = Preset {
    dealt: &[
        Lowest(Place(3)),
        Beats(H(3), H(5)),
        Sum(12),
        Leader(Round(9), Place(1)),
        Pips(H(4), H(6)),
        Places(H(1)),
        Chain(H(4), H(2), H(5)),
        Beats(H(1), H(7)),
        Beats(H(3), H(8)),
    ],
    for_sale: &[Comes(H(6), Place(6))],
    later: &[],
};

const EPISODE_10: Preset = Preset {
    dealt: &[BothBeat(H(1), H(2), H(3)), Places(H(5)), PipsBehind(H(7), H(6), H(4)), Chain(H(8), H(4), H(7))],
    for_sale: &[Pips(H(1), H(2)), Outnumbers(Place(2), Place(3)), Sum(14)],
    later: &[Last(Round(6), Place(2)), Leader(Round(1), Place(1)), Idler(Round(3), Place(3))],
};

impl Preset {
    pub(super) fn read(text: &str) -> Result<Self, Message> {
        Ok(garnet_core::words::choose("set of clues", text, &[(EPISODE_5, "s1e5"), (EPISODE_10, "s1e10")])?)
    }

    /// A race of which the clues are all true. Clues that the broadcast never showed are made afresh.
    pub(super) fn stage(self, chance: &mut Chance) -> Puzzle {
        let clues = [self.dealt, self.for_sale, self.later].concat();
        let order = **chance.pick(&solutions(&clues, &[])).expect("the aired clues fit the aired race");
        let mut race = Race::ending_in(&order, chance);
        while !clues.iter().all(|clue| clue.fits(&order, &race.0)) {
            race = Race::ending_in(&order, chance);
        }
        let mut for_sale = self.for_sale.to_vec();
        while for_sale.len() < FOR_SALE {
            let fresh = Clue::about_order(&order, chance);
            if !clues.contains(&fresh) && !for_sale.contains(&fresh) {
                for_sale.push(fresh);
            }
        }
        Puzzle {
            race,
            dealt: chance.shuffled(self.dealt.iter().copied()),
            for_sale,
            later: self.later.to_vec(),
        }
    }
}

/// The orders that fit every clue.
fn solutions(clues: &[Clue], run: &[super::race::Field]) -> Vec<&'static Order> {
    ORDERS.iter().filter(|order| clues.iter().all(|clue| clue.fits(order, run))).collect()
}

impl Puzzle {
    /// Gives a set that has no clues for later three of them, from those that would have been dealt beyond one to each
    /// competitor. Any others of those are left out, and any that are lacking are made afresh.
    pub(super) fn hold_back_clues(&mut self, competitors: usize, chance: &mut Chance) {
        if !self.later.is_empty() {
            return;
        }
        self.later = self.dealt.split_off(competitors);
        self.later.truncate(LATER);
        while self.later.len() < LATER {
            let fresh = Clue::about_order(&self.race.order(), chance);
            if ![&self.dealt, &self.for_sale, &self.later].iter().any(|clues| clues.contains(&fresh)) {
                self.later.push(fresh);
            }
        }
    }

    /// Draws true clues until no one of them settles the top two, and all of them together do.
    pub(super) fn new(race: Race, dealt: usize, later: usize, chance: &mut Chance) -> Self {
        /// The last few clues are each the best of several, so that nearly every attempt succeeds.
        const CHOSEN: usize = 3;
        let (order, total) = (race.order(), later + dealt + FOR_SALE);
        let wrong = || ORDERS.iter().filter(|other| other.top_two() != order.top_two());
        loop {
            let (mut clues, mut unrefuted) = (vec![], wrong().collect::<Vec<_>>());
            while clues.len() < total {
                let is_late = clues.len() < later;
                let draw = |_| match is_late || chance.percent(12) {
                    true => Clue::about_rounds(&order, &race.0, chance),
                    false => Clue::about_order(&order, chance),
                };
                let is_fair =
                    |clue: &Clue| !clues.contains(clue) && wrong().any(|other| clue.fits(other, &race.0));
                let tries = if total - clues.len() <= CHOSEN { 12 } else { 1 };
                let left = |clue: &Clue| {
                    unrefuted.iter().take(2000).filter(|other| clue.fits(other, &race.0)).count()
                };
                let mut fair = (0..tries).map(draw).filter(is_fair);
                let best = if tries == 1 { fair.next() } else { fair.min_by_key(left) };
                if let Some(clue) = best {
                    unrefuted.retain(|other| clue.fits(other, &race.0));
                    clues.push(clue);
                }
            }
            if unrefuted.is_empty() {
                let mut rest = chance.shuffled(clues.drain(later..));
                return Self { race, for_sale: rest.split_off(dealt), dealt: rest, later: clues };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Seed;

    use super::*;

    fn numbers(order: &Order) -> [u8; 8] {
        order.horses.map(|horse| horse.0)
    }

    #[test]
    fn episode_5_leaves_four_orders_and_its_bought_clue_leaves_one() {
        assert_eq!(solutions(EPISODE_5.dealt, &[]).len(), 4);
        let left = solutions(&[EPISODE_5.dealt, EPISODE_5.for_sale].concat(), &[]);
        assert_eq!(left.into_iter().map(numbers).collect::<Vec<_>>(), [[3, 8, 1, 7, 4, 6, 2, 5]]);
    }

    #[test]
    fn episode_10_leaves_eighty_orders_and_its_bought_clues_leave_six() {
        assert_eq!(solutions(EPISODE_10.dealt, &[]).len(), 80);
        let left = solutions(&[EPISODE_10.dealt, EPISODE_10.for_sale].concat(), &[]);
        assert_eq!(left.len(), 6);
        assert!(left.into_iter().map(numbers).all(|order| matches!(order[..3], [5, 8, 1] | [8, 5, 1])));
    }

    #[test]
    fn every_puzzle_is_true_and_needs_more_than_one_clue() {
        for seed in 0..40 {
            let chance = &mut Chance::new(Seed::from_text(&seed.to_string()));
            let puzzle = match seed {
                0 => EPISODE_5.stage(chance),
                1 => EPISODE_10.stage(chance),
                _ => {
                    let order = *chance.pick(&ORDERS).unwrap();
                    let race = Race::ending_in(&order, chance);
                    assert_eq!(race.order(), order, "seed {seed}");
                    Puzzle::new(race, 3 + seed % 11, seed % 2 * 3, chance)
                }
            };
            let (run, truth) = (&puzzle.race.0, puzzle.race.order());
            let moves: String = (0..8)
                .flat_map(|horse| {
                    (0..12).map(move |at| run[at][horse] - if at > 0 { run[at - 1][horse] } else { 0 })
                })
                .map(|step| step.to_string())
                .collect();
            assert_eq!(
                Race::read(&moves).as_ref(),
                Ok(&puzzle.race),
                "seed {seed}: moves of 0 to 3, and no dead heat"
            );
            let clues = [puzzle.dealt, puzzle.for_sale, puzzle.later].concat();
            let settles =
                |clues: &[Clue]| solutions(clues, run).iter().all(|order| order.top_two() == truth.top_two());
            assert!(clues.iter().all(|clue| clue.fits(&truth, run)), "seed {seed}");
            assert!(settles(&clues) && !clues.chunks(1).any(settles), "seed {seed}");
        }
    }
}
