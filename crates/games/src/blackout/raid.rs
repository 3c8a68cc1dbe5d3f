//! One team's attacks on the other's calls, solved as a chain of games of how many to send and whether to call.

use garnet_core::prelude::ShortSort;

use std::collections::HashMap;

use garnet_solver::matrix::{self, Equilibrium};

/// The largest team.
const TEAM: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Raid {
    /// What each attacker's next crossing scores, from the highest. It is 0 for those who are out.
    worths: [u8; TEAM],
    pub(super) calls: u8,
    pub(super) rounds: u8,
}

impl Raid {
    pub(super) fn new(crossings: impl Iterator<Item = u8>, calls: u8, rounds: u8) -> Self {
        let mut worths = [0; TEAM];
        worths.iter_mut().zip(crossings).for_each(|(worth, crossings)| *worth = crossings + 1);
        worths.sort_short_by(|one, other| other.cmp(one));
        Self { worths, calls, rounds }
    }

    fn able(self) -> usize {
        self.worths.iter().filter(|&&worth| worth > 0).count()
    }

    /// The numbers worth sending, from none. Those who have crossed most go first.
    pub(super) fn parties(self) -> Vec<usize> {
        (0..=self.able()).filter(|&size| size <= 2 || size == self.able()).collect()
    }

    /// The points that a party scores, and what is then left.
    fn after(mut self, size: usize, is_called: bool) -> (u32, Self) {
        (self.rounds, self.calls) = (self.rounds - 1, self.calls - u8::from(is_called));
        if is_called && size > 0 {
            self.worths[..size].fill(0);
            self.worths.rotate_left(size);
            return (0, self);
        }
        let crossers = &mut self.worths[..if is_called { 1 } else { size }];
        let points = crossers.iter().copied().map(u32::from).sum();
        crossers.iter_mut().for_each(|worth| *worth += 1);
        (points, self)
    }
}

/// What the attackers play for.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Points,
    /// The chance of scoring more than a target that is known to within about `spread`.
    Beat {
        target: f64,
        spread: f64,
    },
}

pub(super) struct Solver {
    aim: Aim,
    known: HashMap<(Raid, u32), f64>,
}

impl Solver {
    pub(super) fn new(aim: Aim) -> Self {
        Self { aim, known: HashMap::new() }
    }

    /// For each party, what it is worth to the attackers if the chair says nothing and if it calls.
    pub(super) fn payoffs(&mut self, raid: Raid, scored: u32) -> Vec<[f64; 2]> {
        let row = |size| {
            [false, raid.calls > 0].map(|is_called| {
                let (points, next) = raid.after(size, is_called);
                self.value(next, scored + points)
            })
        };
        raid.parties().into_iter().map(row).collect()
    }

    pub(super) fn value(&mut self, raid: Raid, scored: u32) -> f64 {
        match self.aim {
            Aim::Points if scored > 0 => return f64::from(scored) + self.value(raid, 0),
            Aim::Points if raid.rounds == 0 || raid.able() == 0 => return 0.0,
            Aim::Beat { target, spread } if raid.rounds == 0 || raid.able() == 0 => {
                return garnet_solver::logistic((f64::from(scored) - target) / spread);
            }
            _ if raid.calls == 0 => {
                let (points, next) = raid.after(raid.able(), false);
                return self.value(next, scored + points);
            }
            _ => {}
        }
        if let Some(&value) = self.known.get(&(raid, scored)) {
            return value;
        }
        let value = balance(&self.payoffs(raid, scored)).value;
        self.known.insert((raid, scored), value);
        value
    }
}

pub(super) fn balance(payoffs: &[[f64; 2]]) -> Equilibrium {
    matrix::solve(payoffs.as_flattened(), 2)
}

#[test]
fn a_raid_is_worth_what_the_rules_pay() {
    let points = |team, calls, rounds| {
        Solver::new(Aim::Points).value(Raid::new(std::iter::repeat_n(0, team), calls, rounds), 0)
    };
    // With no calls against them, three players each score 1 and then 2.
    assert_eq!(points(3, 0, 2), 9.0);
    // One player against one call scores 1 whenever the chair is wrong.
    assert!((points(1, 1, 1) - 0.5).abs() < 1e-9);
}
