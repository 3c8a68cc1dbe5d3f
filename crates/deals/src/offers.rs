//! Deals that have been offered, and not yet answered.

use garnet_bots::{Bargain, Term};
use garnet_core::log::FinalMove;
use garnet_core::{BySeat, Seat};

use crate::book::Promise;

#[derive(Clone, Debug)]
pub(crate) struct DealOffer {
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    pub(crate) bargain: Bargain,
    pub(crate) proposers_side: OfferSide,
    pub(crate) others_side: OfferSide,
}

/// One side of an offer. What its giver does for it before the deal is struck counts.
#[derive(Clone, Debug)]
pub(crate) struct OfferSide {
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    pub(crate) promise: Promise,
    pub(crate) is_done: bool,
}

impl OfferSide {
    pub(crate) fn new(from: Seat, to: Seat, Bargain { give, take }: Bargain) -> Self {
        Self { from, to, promise: Promise::new(give, take), is_done: false }
    }

    /// The garnets that its giver must still hand over as the deal is struck.
    pub(crate) fn cash_due(&self) -> u32 {
        self.promise.term.cash().saturating_sub(self.promise.paid)
    }
}

impl DealOffer {
    pub(crate) fn new(from: Seat, to: Seat, bargain: Bargain) -> Self {
        let proposers_side = OfferSide::new(from, to, bargain.clone());
        let others_side = OfferSide::new(to, from, bargain.reversed());
        Self { from, to, bargain, proposers_side, others_side }
    }
}

/// At most one offer from any seat to another, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenOffers(Vec<DealOffer>);

impl OpenOffers {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &DealOffer> {
        self.0.iter()
    }

    pub(crate) fn push(&mut self, offer: DealOffer) {
        self.0.push(offer);
    }

    pub(crate) fn between(&self, from: Seat, to: Seat) -> Option<&DealOffer> {
        self.0.iter().find(|offer| offer.from == from && offer.to == to)
    }

    /// Whether `seat` has made an offer to `other` since the one that `other` has open to it.
    pub(crate) fn has_countered(&self, seat: Seat, other: Seat) -> bool {
        let position = |from, to| self.0.iter().position(|offer| offer.from == from && offer.to == to);
        position(seat, other).zip(position(other, seat)).is_some_and(|(own, theirs)| own > theirs)
    }

    pub(crate) fn take(&mut self, from: Seat, to: Seat) -> Option<DealOffer> {
        let at = self.0.iter().position(|offer| offer.from == from && offer.to == to)?;
        Some(self.0.remove(at))
    }

    pub(crate) fn take_all(&mut self) -> Vec<DealOffer> {
        std::mem::take(&mut self.0)
    }

    /// The garnets that a seat has offered to pay on the spot.
    pub(crate) fn cash_offered_by(&self, seat: Seat) -> u32 {
        self.0.iter().filter(|offer| offer.from == seat).map(|offer| offer.proposers_side.cash_due()).sum()
    }

    fn undone_sides_of(&mut self, seat: Seat) -> impl Iterator<Item = &mut OfferSide> {
        let sides = self.0.iter_mut().flat_map(|offer| [&mut offer.proposers_side, &mut offer.others_side]);
        sides.filter(move |side| side.from == seat && !side.is_done)
    }

    /// Counts a move towards any side that it would keep. Nothing has been promised yet, so it breaks none.
    pub(crate) fn note_move(&mut self, made: &FinalMove, unclaimed: &mut BySeat<u32>) {
        for side in self.undone_sides_of(made.seat) {
            if side.promise.term.pattern().is_some_and(|pattern| !pattern.is_negative) {
                let judgement = side.promise.judge(made, &mut unclaimed[side.to]);
                side.is_done = judgement.is_some_and(|judgement| judgement.is_kept);
            }
        }
    }

    /// Counts a gift towards the garnets that its giver would owe its receiver. Returns the rest of it.
    pub(crate) fn note_gift(&mut self, from: Seat, to: Seat, mut garnets: u32) -> u32 {
        for side in self.undone_sides_of(from).filter(|side| side.to == to) {
            if let Term::Garnets(price) | Term::Debt(price) = side.promise.term {
                garnets -= side.promise.pay(price, garnets);
                side.is_done = side.promise.paid == price;
            }
        }
        garnets
    }
}
