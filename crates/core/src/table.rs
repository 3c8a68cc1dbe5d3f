//! What a game acts on: events, the clock, chance, garnets and the outcome.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::notation::Phrase;
use crate::referee::Notice;
use crate::{Account, Audience, Cast, Chance, Clock, Ledger, Millis, Outcome, Seat, Seats, Tempo, Transfer};

/// How an event is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    Plain,
    /// A room holds the clock for a beat of suspense.
    Reveal,
    /// Shown to those who are there, and never again before the end.
    Once,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening<E> {
    Event(E),
    Notice(Notice),
    /// A move that can no longer be changed.
    Deed(Seat, Phrase),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logged<E> {
    pub(crate) audience: Audience,
    pub(crate) showing: Showing,
    pub(crate) what: Happening<E>,
}

/// The game's side of the referee's table.
#[derive(Clone, Debug)]
pub struct Table<E> {
    pub chance: Chance,
    pub(crate) cast: Arc<Cast>,
    pub(crate) first: Seat,
    pub(crate) ledger: Ledger,
    pub(crate) tempo: Tempo,
    pub(crate) now: Millis,
    /// Counts the clocks begun. It is the id of the prompts that are open.
    pub(crate) step: u32,
    pub(crate) clock: Clock,
    pub(crate) began: Millis,
    pub(crate) deadline: Option<Millis>,
    pub(crate) ready: Seats,
    pub(crate) outcome: Option<Outcome>,
    /// Off in random playouts, where nobody listens.
    pub(crate) recording: bool,
    pub(crate) log: Vec<Logged<E>>,
}

impl<E> Table<E> {
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// Who starts.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Time since the match began.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Tells everyone, spectators too.
    #[inline]
    pub fn announce(&mut self, event: E) {
        self.tell(Audience::Everyone, event);
    }

    /// Tells some seats. Others learn of it when the match ends.
    #[inline]
    pub fn tell(&mut self, audience: impl Into<Audience>, event: E) {
        self.record(audience.into(), Showing::Plain, || Happening::Event(event));
    }

    /// Announces something that deserves a beat of suspense.
    #[inline]
    pub fn reveal(&mut self, event: E) {
        self.record(Audience::Everyone, Showing::Reveal, || Happening::Event(event));
    }

    /// Shows something once, for a game of memory.
    pub fn flash(&mut self, audience: impl Into<Audience>, event: E) {
        self.record(audience.into(), Showing::Once, || Happening::Event(event));
    }

    /// Starts a phase with a clock of its own. Moves that answer the last phase's prompts are now late.
    #[inline]
    pub fn begin(&mut self, clock: Clock) {
        self.step += 1;
        self.clock = clock;
        self.began = self.now;
        self.deadline = self.tempo.length(clock).map(|length| self.now + length);
        self.ready = Seats::EMPTY;
    }

    /// Takes back a seat's `ready`, because something now needs its attention.
    pub fn rouse(&mut self, seat: Seat) {
        self.ready.remove(seat);
    }

    pub fn garnets(&self, seat: Seat) -> u32 {
        self.ledger.balance(seat)
    }

    /// Moves garnets, as many as the payer has, and tells the transfer's audience.
    pub fn transfer(&mut self, transfer: Transfer) {
        let posted = self.ledger.post(transfer);
        if posted.amount > 0 {
            self.record(posted.audience, Showing::Plain, || Happening::Notice(Notice::Paid(posted)));
        }
    }

    /// Pays each of `seats` a prize from the bank.
    pub fn award(&mut self, seats: Seats, garnets: u32) {
        seats
            .iter()
            .for_each(|seat| self.transfer(Transfer::new(Account::Bank, seat, garnets, "as a prize")));
    }

    /// Whether `done` of something has reached its safety cap. It warns the players as the cap comes near.
    #[inline]
    pub fn capped(&mut self, done: u32, cap: u32, unit: &'static str) -> bool {
        let left = cap.saturating_sub(done);
        if left > 0 && left == cap.div_ceil(10).min(10) {
            self.notice(Notice::CapNear { left, unit });
        }
        left == 0
    }

    #[inline]
    pub fn finish(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    #[inline]
    pub(crate) fn notice(&mut self, notice: Notice) {
        self.record(Audience::Everyone, Showing::Plain, || Happening::Notice(notice));
    }

    #[inline]
    pub(crate) fn record(
        &mut self,
        audience: Audience,
        showing: Showing,
        what: impl FnOnce() -> Happening<E>,
    ) {
        if self.recording {
            self.log.push(Logged { audience, showing, what: what() });
        }
    }
}
