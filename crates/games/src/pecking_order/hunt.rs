//! What has happened in the rounds, and who wins by it.

use garnet_core::prelude::*;

use super::Theme;
use super::card::{Card, Goal};

#[piece]
pub enum Fate {
    Nothing,
    Kill,
    /// The attacker is out.
    Backfire,
}

#[view]
#[derive(Copy)]
pub struct Attack {
    pub by: Seat,
    pub on: Seat,
    pub fate: Fate,
    pub witnesses: Seats,
}

#[view]
#[schemars(rename = "Round")]
pub struct Round<R: Theme> {
    /// None for those who were out before it.
    pub places: BySeat<Option<R::Place>>,
    /// In a view, those that the viewer saw.
    #[last(13)]
    pub attacks: Vec<Attack>,
    /// Those who are out through an attack.
    pub fallen: Seats,
    pub starved: Seats,
}

impl<R: Theme> Round<R> {
    /// Who began the round in the same place as `seat`.
    pub(super) fn company(&self, seat: Seat) -> Seats {
        self.places.such_that(|place| place.is_some() && *place == self.places[seat])
    }

    pub(super) fn victim(&self, seat: Seat) -> Option<Seat> {
        self.attacks
            .iter()
            .find(|attack| attack.by == seat && attack.fate == Fate::Kill)
            .map(|attack| attack.on)
    }
}

pub(super) fn out<R: Theme>(rounds: &[Round<R>]) -> Seats {
    rounds.iter().fold(Seats::EMPTY, |out, round| out | round.fallen | round.starved)
}

/// How many of the last rounds a seat has gone without a kill.
pub(super) fn hunger<R: Theme>(rounds: &[Round<R>], seat: Seat) -> u32 {
    rounds.iter().rev().take_while(|round| round.victim(seat).is_none()).count() as u32
}

impl<R: Theme> Card<R> {
    /// What comes of its attack on another, unless a herd protects them.
    pub(super) fn strike(&self, target: &Self, is_upward_fatal: bool) -> Fate {
        if self.rank == target.rank {
            Fate::Nothing
        } else if target.is_deadly || (is_upward_fatal && self.rank > target.rank) {
            Fate::Backfire
        } else if self.rank < target.rank {
            Fate::Kill
        } else {
            Fate::Nothing
        }
    }
}

/// The position at the end, with every card face up.
pub(super) struct Reckoning<'a, R: Theme> {
    pub(super) cards: &'a BySeat<Card<R>>,
    pub(super) predictions: &'a BySeat<Option<R>>,
    pub(super) rounds: &'a [Round<R>],
}

impl<R: Theme> Reckoning<'_, R> {
    /// Who is out, once quotas have been checked and then reinstatements made.
    pub(super) fn out(&self) -> Seats {
        let short = self
            .cards
            .seats()
            .filter(|seat| self.cards[seat].quota.is_some_and(|quota| self.salaries_cut_by(seat) < quota));
        let out = out(self.rounds) | short;
        out.filter(|seat| {
            self.cards[seat].saved_by.and_then(|patron| self.role_wins(patron, out, 0)) != Some(true)
        })
    }

    pub(super) fn winners(&self) -> Seats {
        let out = self.out();
        self.cards.seats().filter(|seat| self.wins(seat, out, 0) == Some(true))
    }

    pub(super) fn salaries(&self, seats: Seats) -> u32 {
        seats.iter().map(|seat| self.cards[seat].salary).sum()
    }

    /// The salaries of a seat's own victims.
    pub(super) fn salaries_cut_by(&self, seat: Seat) -> u32 {
        self.salaries(self.rounds.iter().filter_map(|round| round.victim(seat)).collect())
    }

    fn holder(&self, role: R) -> Option<Seat> {
        self.cards.such_that(|card| card.role == role).first()
    }

    fn role_wins(&self, role: R, out: Seats, depth: usize) -> Option<bool> {
        self.wins(self.holder(role)?, out, depth + 1)
    }

    /// `None` for a goal that goes round in a circle, which a host's table can have.
    fn wins(&self, seat: Seat, out: Seats, depth: usize) -> Option<bool> {
        match self.cards[seat].goal {
            _ if depth > self.cards.len() => None,
            Goal::Survive => Some(!out.contains(seat)),
            Goal::Topple { role } => Some(out.contains(self.holder(role)?)),
            Goal::With { role } => self.role_wins(role, out, depth),
            Goal::Against { role } => self.role_wins(role, out, depth).map(|wins| !wins),
            Goal::Predict => self.role_wins(self.predictions[seat]?, out, depth),
            Goal::Toll { out: toll } => Some(out.len() as u32 >= toll),
            Goal::Savings { total, keep } => {
                Some(self.salaries(out) >= total && (self.cards.len() - out.len()) as u32 >= keep)
            }
        }
    }
}
