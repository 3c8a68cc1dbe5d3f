//! When a move becomes final, which is what promises are judged by.

use std::sync::Arc;

use crate::notation::{Menu, Pattern, Phrase, Verb};
use crate::table::{Happening, Mover};
use crate::{Cast, Seat, Showing, Table};

/// A move as it bears on promises: a turn, a sealed choice once it is opened, an offer made or taken.
#[derive(Clone, Debug, PartialEq)]
pub struct FinalMove {
    pub seat: Seat,
    /// In the verbs and the cast of the game in which it was made.
    pub(crate) phrase: Phrase,
    pub(crate) verbs: &'static [Verb],
    pub(crate) cast: Arc<Cast>,
    pub(crate) manner: MoveContext,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MoveContext {
    /// It gave up nothing else, as on an open floor.
    Free,
    /// It was chosen from these.
    Decided(Menu),
    /// It waits for another seat's consent.
    Offered {
        /// Whether it takes the place of an offer that was still open.
        replaces: bool,
    },
    /// It has that consent.
    Agreed,
}

impl MoveContext {
    /// Whether a move keeps a promise or breaks it, or `None` if it does not settle it.
    pub(crate) fn keeps(&self, promise: &Pattern, phrase: &Phrase) -> Option<bool> {
        match self {
            Self::Offered { .. } => None,
            _ if promise.matches(phrase) => Some(!promise.is_negative),
            // The verdict is public, so it cannot depend on what else the mover could have chosen.
            Self::Decided(_) if promise.verb.has_secret_choices => {
                promise.concerns(phrase).then_some(promise.is_negative)
            }
            Self::Decided(menu) => menu.could(promise).then_some(promise.is_negative),
            Self::Agreed => (!promise.is_negative && promise.concerns(phrase)).then_some(false),
            Self::Free => (!promise.is_negative && promise.is_exceeded_by(phrase)).then_some(true),
        }
    }
}

/// What became of an offer that the move being played has made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proposal {
    pub(crate) to: Seat,
    pub(crate) struck: bool,
    /// Whether it took the place of an open offer to the same seat.
    pub(crate) replaces: bool,
}

/// Moves that can still be changed: sealed choices, and offers with the seat that each is made to.
#[derive(Clone, Debug, Default)]
pub(super) struct Pending(Vec<(Option<Seat>, FinalMove)>);

impl Pending {
    /// Notes a move that has just been played.
    pub(super) fn note<E>(&mut self, deed: FinalMove, mover: Mover, table: &mut Table<E>) {
        match table.proposal.take() {
            Some(Proposal { to, struck: true, .. }) => {
                self.settle(|target, offer| (offer.seat, target) == (to, Some(deed.seat)), table);
                record(FinalMove { manner: MoveContext::Agreed, ..deed }, table);
            }
            Some(Proposal { to, struck: false, replaces }) => {
                record(FinalMove { manner: MoveContext::Offered { replaces }, ..deed.clone() }, table);
                self.replace(Some(to), FinalMove { manner: MoveContext::Agreed, ..deed });
            }
            None if deed.phrase.verb.is_sealed => {
                table.record(deed.seat.into(), Showing::Plain, || Happening::Sealed {
                    seat: deed.seat,
                    phrase: deed.phrase.clone(),
                    mover,
                });
                self.replace(None, deed);
            }
            None => record(deed, table),
        }
    }

    pub(super) fn close_window<E>(&mut self, table: &mut Table<E>) {
        self.settle(|target, _| target.is_none(), table);
    }

    pub(super) fn of(&self, seat: Seat) -> Vec<Phrase> {
        self.0.iter().filter(|(_, deed)| deed.seat == seat).map(|(_, deed)| deed.phrase.clone()).collect()
    }

    pub(super) fn retain_only(&mut self, seat: Option<Seat>) {
        self.0.retain(|(_, deed)| Some(deed.seat) == seat);
    }

    fn replace(&mut self, target: Option<Seat>, deed: FinalMove) {
        self.0.retain(|(earlier_target, earlier)| (*earlier_target, earlier.seat) != (target, deed.seat));
        self.0.push((target, deed));
    }

    fn settle<E>(&mut self, is_final: impl Fn(Option<Seat>, &FinalMove) -> bool, table: &mut Table<E>) {
        self.0
            .extract_if(.., |(target, deed)| is_final(*target, deed))
            .for_each(|(_, deed)| record(deed, table));
    }
}

fn record<E>(deed: FinalMove, table: &mut Table<E>) {
    table.report(|| crate::Report::Deed(deed));
}
