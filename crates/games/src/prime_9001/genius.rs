//! Adds the least that it can until the end is in sight, and then searches it. From the second seat that wins by force:
//! see `proof.rs`.

use garnet_bots::prelude::*;

use super::{LARGEST, Move, Prime9001, View, has_no_divisor_to};

/// An opener who ends this far from the target can always be beaten, so a search need look no further.
pub(super) const FAR: u32 = 120;

/// The second player stays at or below this until the last move. That move is then so large that the opener can have
/// used only one amount like it.
pub(super) fn ceiling(target: u32) -> u32 {
    target * 12 / 25
}

#[derive(Clone)]
struct Race {
    target: u32,
    amounts: Vec<u32>,
    /// The mover's, and the other's.
    scores: [u32; 2],
}

impl Race {
    fn new(view: &View, seat: Seat) -> Self {
        Self {
            target: view.target,
            amounts: view.amounts.clone(),
            scores: [view.scores[seat], view.scores[seat.rival()]],
        }
    }

    fn allows(&self, amount: u32) -> bool {
        let is_too_high = amount > if self.amounts.is_empty() { self.target } else { LARGEST };
        amount > 0
            && !is_too_high
            && !self.amounts.contains(&amount)
            && has_no_divisor_to(self.scores[0] + self.scores[1] + amount, u32::MAX)
    }

    fn after(&self, amount: u32) -> Self {
        Self {
            amounts: [&self.amounts[..], &[amount]].concat(),
            scores: [self.scores[1], self.scores[0] + amount],
            ..*self
        }
    }

    fn rising(&self) -> impl Iterator<Item = u32> {
        (1..=LARGEST).filter(|&amount| self.allows(amount))
    }

    /// The moves that end within this of the target: the nearest first, and of two as near the higher.
    fn nearest(&self, within: u32) -> impl Iterator<Item = u32> {
        let scores = (0..=within).flat_map(|miss| [self.target + miss, self.target.saturating_sub(miss)]);
        scores.map(|score| score.saturating_sub(self.scores[0])).filter(|&amount| self.allows(amount))
    }

    /// With one move left in the match, how far its best ends ahead. It wins if this is not negative.
    fn last_margin(&self) -> i64 {
        self.nearest(LARGEST).next().map_or(-1, |amount| self.after(amount).final_margin())
    }

    /// How far ahead the player who moved last has ended, in halves: being above the target breaks a tie.
    fn final_margin(&self) -> i64 {
        let miss = |score: u32| 2 * i64::from(score.abs_diff(self.target)) + i64::from(score < self.target);
        miss(self.scores[0]) - miss(self.scores[1])
    }
}

pub(super) fn choose(view: &View, seat: Seat) -> Option<u32> {
    let race = Race::new(view, seat);
    let chosen = match 2 * usize::from(view.rounds) - view.amounts.len() {
        1 => race.nearest(LARGEST).next(),
        2 => race
            .nearest(FAR)
            .min_by_key(|&amount| race.after(amount).last_margin())
            .or(race.nearest(LARGEST).next()),
        3 => race.rising().take_while(|amount| race.scores[0] + amount <= ceiling(race.target)).find(
            |&amount| {
                let next = race.after(amount);
                next.nearest(FAR).all(|answer| next.after(answer).last_margin() >= 0)
            },
        ),
        _ => None,
    };
    chosen.or(race.rising().next())
}

pub(super) fn think(bot: &GeniusSeat<Prime9001>, _: &mut Chance) -> RatedChoice<Move> {
    let (view, choice) = (bot.view, choose(bot.view, bot.seat).map(Move::Add));
    let (race, left) = (Race::new(view, bot.seat), 2 * usize::from(view.rounds) - view.amounts.len());
    let value = |action: &Move| {
        let Move::Add(amount) = *action;
        let next = race
            .allows(amount)
            .then(|| race.after(amount))
            .filter(|_| view.first_leg.is_none() && left <= 2)?;
        Some((
            action.clone(),
            f64::from(if left == 1 { next.final_margin() >= 0 } else { next.last_margin() < 0 }),
        ))
    };
    RatedChoice { values: choice.iter().chain(bot.asked).filter_map(value).collect(), choice }
}
