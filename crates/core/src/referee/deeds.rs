//! When a move becomes final, which is what promises are judged by.

use crate::notation::{Phrase, Verb};
use crate::table::Happening;
use crate::{Audience, Seat, Showing, Table};

/// A move, and what else the seat could have done with the same decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Act {
    pub(crate) seat: Seat,
    pub(crate) phrase: Phrase,
    /// Empty for a move that used up no decision, as on an open floor.
    pub(crate) instead_of: Vec<&'static Verb>,
}

/// What became of an offer that the move being played has made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proposal {
    pub(crate) to: Seat,
    pub(crate) struck: bool,
}

/// Moves that can still be changed: sealed choices, and offers with the seat that each is made to.
#[derive(Clone, Debug, Default)]
pub(super) struct Pending(Vec<(Option<Seat>, Act)>);

impl Pending {
    /// Notes a move that has just been played.
    pub(super) fn note<E>(&mut self, act: Act, table: &mut Table<E>) {
        match table.proposal.take() {
            Some(Proposal { to, struck: true }) => {
                self.settle(|target, offer| (offer.seat, target) == (to, Some(act.seat)), table);
                record(act, table);
            }
            Some(Proposal { to, struck: false }) => self.replace(Some(to), act),
            None if act.phrase.verb.sealed => {
                table.record(act.seat.into(), Showing::Plain, || {
                    Happening::Sealed(act.seat, act.phrase.clone())
                });
                self.replace(None, act);
            }
            None => record(act, table),
        }
    }

    pub(super) fn close_window<E>(&mut self, table: &mut Table<E>) {
        self.settle(|target, _| target.is_none(), table);
    }

    pub(super) fn retain_only(&mut self, seat: Option<Seat>) {
        self.0.retain(|(_, act)| Some(act.seat) == seat);
    }

    fn replace(&mut self, target: Option<Seat>, act: Act) {
        self.0.retain(|(earlier_target, earlier)| (*earlier_target, earlier.seat) != (target, act.seat));
        self.0.push((target, act));
    }

    fn settle<E>(&mut self, is_final: impl Fn(Option<Seat>, &Act) -> bool, table: &mut Table<E>) {
        self.0.extract_if(.., |(target, act)| is_final(*target, act)).for_each(|(_, act)| record(act, table));
    }
}

fn record<E>(act: Act, table: &mut Table<E>) {
    table.record(Audience::HOST, Showing::Plain, || Happening::Deed(act));
}
