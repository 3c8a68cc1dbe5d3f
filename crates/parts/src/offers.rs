use garnet_core::prelude::view;

use garnet_core::OfferResult;
use garnet_core::notation::{Notation, Prompt};
use garnet_core::notice::{Notice, OfferEnd};
use garnet_core::{Seat, Seats, Table, Viewer};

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
/// arrives after the offer has changed can never agree to something else. The game words its own terms, and
/// this tells the two seats when an offer is declined, withdrawn or lapses.
#[derive(Clone, Debug, PartialEq)]
pub struct Offers<T>(Vec<Offer<T>>);

impl<T> Default for Offers<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Offers<T> {
    /// Returns the other seat's offer if `matches` says that this one answers it. Otherwise this one is left
    /// open, in place of any earlier offer to that seat, and that seat is no longer ready.
    pub fn propose(
        &mut self,
        offer: Offer<T>,
        matches: impl FnOnce(&T) -> bool,
        table: &mut Table,
    ) -> Option<T> {
        let struck = self.between(offer.to, offer.from).is_some_and(matches);
        let replaces = !struck && self.between(offer.from, offer.to).is_some();
        table.proposal = Some(OfferResult { to: offer.to, is_agreed: struck, replaces_offer: replaces });
        if struck {
            return self.remove(offer.to, offer.from);
        }
        self.remove(offer.from, offer.to);
        self.0.push(offer);
        table.rouse(offer.to);
        None
    }

    pub fn between(&self, from: Seat, to: Seat) -> Option<&T> {
        self.0.iter().find(|offer| (offer.from, offer.to) == (from, to)).map(|offer| &offer.terms)
    }

    /// Adds the game's own `decline SEAT` and `withdraw SEAT` to a prompt, for the offers made to and by `seat`.
    pub fn offer_answers<M: Notation>(
        &self,
        seat: Seat,
        prompt: &mut Prompt<M>,
        [decline, withdraw]: [fn(Seat) -> M; 2],
    ) {
        let offering: Seats =
            self.0.iter().filter(|offer| offer.to == seat).map(|offer| offer.from).collect();
        let offered: Seats = self.0.iter().filter(|offer| offer.from == seat).map(|offer| offer.to).collect();
        prompt.offer(decline, offering);
        prompt.offer(withdraw, offered);
    }

    pub fn decline(&mut self, seat: Seat, from: Seat, table: &mut Table) {
        self.end(OfferEnd::Declined, |offer| (offer.from, offer.to) == (from, seat), table);
    }

    pub fn withdraw(&mut self, seat: Seat, to: Seat, table: &mut Table) {
        self.end(OfferEnd::Withdrawn, |offer| (offer.from, offer.to) == (seat, to), table);
    }

    /// Ends each offer that no longer `stands`, and tells its two seats.
    pub fn lapse(&mut self, stands: impl Fn(&Offer<T>) -> bool, table: &mut Table) {
        self.end(OfferEnd::Lapsed, |offer| !stands(offer), table);
    }

    fn end(&mut self, end: OfferEnd, ends: impl Fn(&Offer<T>) -> bool, table: &mut Table) {
        for Offer { from, to, .. } in self.0.extract_if(.., |offer| ends(offer)) {
            table.notify([from, to], Notice::OfferEnded { from, to, end });
        }
    }

    /// Ends the offers made by or to a seat that has left the match.
    pub fn leave(&mut self, seat: Seat, table: &mut Table) {
        self.lapse(|offer| offer.from != seat && offer.to != seat, table);
    }

    /// Ends each offer that no longer `stands`, and tells nobody. It is for games in which all offers are on show.
    pub fn retain(&mut self, stands: impl Fn(&Offer<T>) -> bool) {
        self.0.retain(stands);
    }

    fn remove(&mut self, from: Seat, to: Seat) -> Option<T> {
        let at = self.0.iter().position(|offer| (offer.from, offer.to) == (from, to))?;
        Some(self.0.remove(at).terms)
    }

    /// The offers that `viewer` made or received, oldest first, with their terms as `show` gives them.
    pub fn seen_by<U>(&self, viewer: Viewer, show: impl Fn(&Offer<T>) -> U) -> Vec<Offer<U>> {
        let seen = self.0.iter().filter(|offer| viewer.sees(offer.from) || viewer.sees(offer.to));
        seen.map(|offer| Offer { from: offer.from, to: offer.to, terms: show(offer) }).collect()
    }

    /// Drops the offers that `seat` cannot know of, and lets `redraw` change what is sealed in those made to it.
    pub fn redeal(&mut self, seat: Seat, redraw: impl FnMut(&mut Offer<T>)) {
        self.0.retain(|offer| offer.from == seat || offer.to == seat);
        self.0.iter_mut().filter(|offer| offer.to == seat).for_each(redraw);
    }
}
