//! Moves that can still be changed. Promises are judged by a move only once it is final.

use garnet_core::log::{FinalMove, LogItem, MoveContext, Mover, Signal};
use garnet_core::notation::{Menu, Phrase};
use garnet_core::{OfferResult, Seat, Seats, Showing, Table};

#[derive(Clone, Debug)]
struct PendingMove {
    /// The seat that it is offered to, or `None` for a sealed choice.
    offered_to: Option<Seat>,
    /// What it will be once it is final.
    made: FinalMove,
}

/// Sealed choices, and offers that have had no answer.
#[derive(Clone, Debug, Default)]
pub(crate) struct PendingMoves(Vec<PendingMove>);

impl PendingMoves {
    /// Signals a move that has just been played if it is final, and otherwise keeps it until it is.
    pub(crate) fn note(&mut self, made: FinalMove, mover: Mover, table: &mut Table) {
        let seat = made.seat;
        match table.proposal.take() {
            Some(OfferResult { to, is_agreed: true, .. }) => {
                self.signal_each(|offer| offer.made.seat == to && offer.offered_to == Some(seat), table);
                table.signal(Signal::Move(FinalMove { context: MoveContext::Agreed, ..made }));
            }
            Some(OfferResult { to, is_agreed: false, replaces_offer }) => {
                let context = MoveContext::Offered { replaces_offer };
                table.signal(Signal::Move(FinalMove { context, ..made.clone() }));
                self.replace(Some(to), FinalMove { context: MoveContext::Agreed, ..made });
            }
            None if made.phrase.verb.is_sealed => {
                let sealed = LogItem::Sealed { seat, phrase: made.phrase.clone(), mover };
                table.record(seat.into(), Showing::Plain, sealed);
                self.replace(None, made);
            }
            None => table.signal(Signal::Move(made)),
        }
    }

    /// The seats that have a sealed choice.
    pub(crate) fn sealers(&self) -> Seats {
        self.0
            .iter()
            .filter(|pending| pending.offered_to.is_none())
            .map(|pending| pending.made.seat)
            .collect()
    }

    /// Has a seat's sealed choice judged by the `menu` and the `garnets` that it has as the window closes. A verdict that
    /// rested on earlier ones could show when the seat had chosen, or what it had meant to stake.
    pub(crate) fn update_sealed(&mut self, seat: Seat, menu: &Menu, garnets: u32) {
        let is_sealed =
            |pending: &&mut PendingMove| pending.offered_to.is_none() && pending.made.seat == seat;
        if let Some(PendingMove { made, .. }) = self.0.iter_mut().find(is_sealed)
            && let Some(phrase) = menu.within_means(&made.phrase, garnets)
        {
            made.context = MoveContext::of_decision(menu, phrase.verb);
            made.phrase = phrase;
        }
    }

    /// Makes every sealed choice final.
    pub(crate) fn close_window(&mut self, table: &mut Table) {
        self.signal_each(|pending| pending.offered_to.is_none(), table);
    }

    pub(crate) fn of(&self, seat: Seat) -> Vec<Phrase> {
        let own = self.0.iter().filter(|pending| pending.made.seat == seat);
        own.map(|pending| pending.made.phrase.clone()).collect()
    }

    pub(crate) fn keep_only(&mut self, seat: Seat) {
        self.0.retain(|pending| pending.made.seat == seat);
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    fn replace(&mut self, offered_to: Option<Seat>, made: FinalMove) {
        self.0.retain(|earlier| earlier.offered_to != offered_to || earlier.made.seat != made.seat);
        self.0.push(PendingMove { offered_to, made });
    }

    fn signal_each(&mut self, is_final: impl Fn(&PendingMove) -> bool, table: &mut Table) {
        if self.0.is_empty() {
            return;
        }
        for pending in self.0.extract_if(.., |pending| is_final(pending)) {
            table.signal(Signal::Move(pending.made));
        }
    }
}
