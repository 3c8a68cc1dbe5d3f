//! A score, line by line.

use garnet_core::prelude::*;

use super::bill::{Bill, Charter, Colour, Holding, Personal};
use super::senate::Senate;

#[derive(Clone, Copy)]
pub(super) enum ScoreSource {
    Chips { colour: Colour, held: u8, each: i32 },
    Bill(Bill),
    Personal(Personal),
}

/// What the scores would be if the match ended now, going by the personal bills that are `known`.
pub(super) struct Reckoner<'a> {
    pub(super) senate: &'a Senate,
    pub(super) known: &'a BySeat<Option<Personal>>,
}

impl Reckoner<'_> {
    fn chips(&self, seat: Seat) -> Bag<Colour> {
        let chips = self.senate.members[seat].chips;
        match self.known[seat] {
            Some(Personal { charter: Charter::Painter, colour, .. }) => {
                chips.iter().map(|_| colour).collect()
            }
            _ => chips,
        }
    }

    fn value(&self, colour: Colour) -> i32 {
        let change = |bill| {
            if let Bill::Value(its, points) = bill { (its == colour).then(|| points.index()) } else { None }
        };
        let is_doubled = self
            .known
            .values()
            .flatten()
            .any(|bill| bill.charter == Charter::Banker && bill.colour == colour);
        (1 + self.senate.bills().filter_map(change).sum::<i32>()) * if is_doubled { 2 } else { 1 }
    }

    fn personal(&self, seat: Seat, bill: Personal) -> i32 {
        let (members, own) = (&self.senate.members, self.senate.members[seat]);
        match bill.charter {
            Charter::Hermit => 20 * i32::from(own.chips.is_empty()),
            Charter::Collector => {
                let theirs = members
                    .seats()
                    .without(seat)
                    .iter()
                    .map(|other| i32::from(self.chips(other).count(bill.colour)));
                theirs.sum::<i32>() * self.value(bill.colour)
            }
            Charter::Author => 3 * self.senate.tablets.iter().filter(|law| law.author == seat).count() as i32,
            Charter::Rebel => own.defeats.min(10).into(),
            Charter::Miser => 5 * i32::from(own.wilds),
            Charter::Patron => members[bill.target].chips.len() as i32,
            Charter::Banker | Charter::Painter | Charter::Bailiff => 0,
        }
    }

    pub(super) fn lines(&self, seat: Seat) -> impl Iterator<Item = (ScoreSource, i32)> {
        let (chips, bill) = (self.chips(seat), self.known[seat]);
        let kinds = chips.kinds();
        let by_colour = kinds.iter().map(move |colour| {
            let (held, each) = (chips.count(colour), self.value(colour));
            (ScoreSource::Chips { colour, held, each }, i32::from(held) * each)
        });
        let bonuses = self.senate.bills().filter_map(move |bill| {
            let Bill::Bonus(points, holding) = bill else { return None };
            let is_met = match holding {
                Holding::Single => kinds.len() == 1,
                Holding::Each => kinds == Set::all(),
                Holding::Wild => self.senate.members[seat].wilds > 0,
            };
            is_met.then(|| (ScoreSource::Bill(bill), points.index()))
        });
        let is_replaced = bill.is_some_and(|bill| bill.charter == Charter::Collector);
        let own = bill.map(|bill| (ScoreSource::Personal(bill), self.personal(seat, bill)));
        by_colour.chain(bonuses).filter(move |_| !is_replaced).chain(own)
    }

    pub(super) fn total(&self, seat: Seat) -> i32 {
        self.lines(seat).map(|(_, points)| points).sum()
    }
}

impl Narrate for ScoreSource {
    fn message(&self, cast: &Cast) -> Message {
        match *self {
            Self::Chips { colour, held, each } => message!("score-chips", held, colour, each),
            Self::Bill(bill) => bill.message(cast),
            Self::Personal(bill) => bill.message(cast),
        }
    }
}
