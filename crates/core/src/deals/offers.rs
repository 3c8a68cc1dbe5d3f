//! Deals that have been offered, and not yet answered.

use super::book::Promise;
use super::{Bargain, Term};
use crate::{BySeat, FinalMove, Seat};

#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub(super) from: Seat,
    pub(super) to: Seat,
    pub(super) bargain: Bargain,
    /// The proposer's, and then the other's.
    pub(super) halves: [Half; 2],
}

/// One side of an offer. What its giver does for it before the deal is struck counts.
#[derive(Clone, Debug)]
pub(super) struct Half {
    pub(super) from: Seat,
    pub(super) to: Seat,
    pub(super) promise: Promise,
    pub(super) is_done: bool,
}

impl Half {
    pub(super) fn new(from: Seat, to: Seat, Bargain { give, take }: Bargain) -> Self {
        Self { from, to, promise: Promise::new(give, take), is_done: false }
    }

    /// The garnets that its giver must still hand over as the deal is struck.
    pub(super) fn cash_due(&self) -> u32 {
        self.promise.term.cash().saturating_sub(self.promise.paid)
    }
}

impl Offer {
    pub(super) fn new(from: Seat, to: Seat, bargain: Bargain) -> Self {
        let halves = [Half::new(from, to, bargain.clone()), Half::new(to, from, bargain.reversed())];
        Self { from, to, bargain, halves }
    }
}

/// At most one from any seat to another, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Offers(pub(super) Vec<Offer>);

impl Offers {
    pub(super) fn between(&self, from: Seat, to: Seat) -> Option<&Offer> {
        self.0.iter().find(|offer| (offer.from, offer.to) == (from, to))
    }

    pub(super) fn take(&mut self, from: Seat, to: Seat) -> Option<Offer> {
        let at = self.0.iter().position(|offer| (offer.from, offer.to) == (from, to))?;
        Some(self.0.remove(at))
    }

    /// For each of `seats` seats, the garnets that it has offered to pay on the spot.
    pub(super) fn cash(&self, seats: usize) -> BySeat<u32> {
        let mut cash = BySeat::filled(seats, 0);
        for offer in &self.0 {
            cash[offer.from] += offer.halves[0].cash_due();
        }
        cash
    }

    fn undone_halves_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut Half> {
        let halves = self.0.iter_mut().flat_map(|offer| &mut offer.halves);
        halves.filter(move |half| half.from == seat && !half.is_done)
    }

    /// Counts a move towards any half that it would keep. Nothing has been promised yet, so it breaks none.
    pub(super) fn note_move(&mut self, deed: &FinalMove, unclaimed: &mut BySeat<u32>) {
        for half in self.undone_halves_of(deed.seat) {
            if matches!(&half.promise.term, Term::Move(vow) if !vow.is_negative()) {
                let judgement = half.promise.judge(deed, &mut unclaimed[half.to]);
                half.is_done = judgement.is_some_and(|judgement| judgement.is_kept);
            }
        }
    }

    /// Counts a gift towards the garnets that its giver would owe its receiver. Returns the rest of it.
    pub(super) fn note_gift(&mut self, from: Seat, to: Seat, mut garnets: u32) -> u32 {
        for half in self.undone_halves_of(from).filter(|half| half.to == to) {
            if let Term::Garnets(price) | Term::Debt(price) = half.promise.term {
                garnets -= half.promise.pay(price, garnets);
                half.is_done = half.promise.paid == price;
            }
        }
        garnets
    }
}
