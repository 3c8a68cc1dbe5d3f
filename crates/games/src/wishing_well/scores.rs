//! What two wishes do to the scores.

use garnet_core::prelude::*;

use super::{Aim, Wish};

#[view]
#[derive(Copy)]
pub struct Scores {
    pub target: u32,
    pub points: Pair<u32>,
}

/// A round that has been opened.
#[view]
#[derive(Copy)]
pub struct Round {
    pub wishes: Pair<Wish>,
    pub granted: Pair<bool>,
    pub after: Scores,
}

impl Scores {
    /// The target must stay above both scores.
    pub(super) fn most_reduction(&self) -> u32 {
        self.target.saturating_sub(1 + self.points[Seat::FIRST].max(self.points[Seat::SECOND]))
    }

    /// Wishes of different kinds are both granted. Of two alike, only a smaller one is.
    pub(super) fn grant(self, wishes: Pair<Wish>) -> Round {
        let granted = Pair::from_fn(|seat| {
            let (mine, theirs) = (wishes[seat], wishes[seat.rival()]);
            mine.aim != theirs.aim || mine.amount < theirs.amount
        });
        let mut after = self;
        for seat in Seats::DUEL.filter(|seat| granted[seat]).iter() {
            let amount = u32::from(wishes[seat].amount.0);
            match wishes[seat].aim {
                Aim::Add => after.points[seat] += amount,
                Aim::Reduce => after.target -= amount,
            }
        }
        Round { wishes, granted, after }
    }

    /// Hitting the target wins, and passing it loses.
    pub(super) fn winner(&self) -> Option<Seat> {
        let seat = Seats::DUEL.iter().find(|&seat| self.points[seat] >= self.target)?;
        Some(if self.points[seat] == self.target { seat } else { seat.rival() })
    }
}
