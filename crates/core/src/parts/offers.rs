use garnet_macros::view;

use crate::{Seat, Seats, Viewer};

/// What one seat proposes to another.
#[view]
#[derive(Copy)]
#[schemars(rename = "{T}Offer")]
pub struct Offer<T> {
    pub from: Seat,
    pub to: Seat,
    pub terms: T,
}

/// The open offers on a floor where deals need both to agree: at most one from any seat to another.
///
/// A deal is struck when the second seat states matching terms, and not by a bare "accept". So a tap that
/// arrives after the offer has changed can never agree to something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Offers<T>(Vec<Offer<T>>);

impl<T> Default for Offers<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Offers<T> {
    /// Returns the other seat's offer if `matches` says that this one answers it. Otherwise this one is left
    /// open, in place of any earlier offer to that seat.
    pub fn propose(&mut self, offer: Offer<T>, matches: impl FnOnce(&T) -> bool) -> Option<T> {
        if self.between(offer.to, offer.from).is_some_and(matches) {
            return self.remove(offer.to, offer.from);
        }
        self.remove(offer.from, offer.to);
        self.0.push(offer);
        None
    }

    pub fn between(&self, from: Seat, to: Seat) -> Option<&T> {
        self.0.iter().find(|offer| (offer.from, offer.to) == (from, to)).map(|offer| &offer.terms)
    }

    /// The seats with an offer open to `seat`.
    pub fn suitors(&self, seat: Seat) -> Seats {
        self.0.iter().filter(|offer| offer.to == seat).map(|offer| offer.from).collect()
    }

    /// The seats to which `seat` has an offer open.
    pub fn courted_by(&self, seat: Seat) -> Seats {
        self.0.iter().filter(|offer| offer.from == seat).map(|offer| offer.to).collect()
    }

    pub fn remove(&mut self, from: Seat, to: Seat) -> Option<T> {
        let at = self.0.iter().position(|offer| (offer.from, offer.to) == (from, to))?;
        Some(self.0.remove(at).terms)
    }

    /// Removes the offers that fail the test, and returns them.
    pub fn lapse(&mut self, mut stands: impl FnMut(&Offer<T>) -> bool) -> impl Iterator<Item = Offer<T>> {
        self.0.extract_if(.., move |offer| !stands(offer))
    }

    /// The offers that `viewer` made or received, oldest first.
    pub fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = Offer<T>> {
        self.0.iter().copied().filter(move |offer| viewer.sees(offer.from) || viewer.sees(offer.to))
    }

    /// Drops the offers that `seat` cannot know of, and lets `redraw` change what is sealed in those made to it.
    pub fn redeal(&mut self, seat: Seat, redraw: impl FnMut(&mut Offer<T>)) {
        self.0.retain(|offer| offer.from == seat || offer.to == seat);
        self.0.iter_mut().filter(|offer| offer.to == seat).for_each(redraw);
    }
}
