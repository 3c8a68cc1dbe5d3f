//! How promises are judged: by moves and gifts as they are made, and at the end of a game.

use garnet_bots::Term;
use garnet_contest::DealFate;
use garnet_core::log::{FinalMove, MoveContext};
use garnet_core::notation::Verb;
use garnet_core::{BySeat, GARNET, Seat, Seats};

use crate::book::{BookEntry, DealBook, Opportunity, Promise, Statement};
use crate::patterns::{PromisePattern, is_payment};

/// What a move has made of a promise.
pub(crate) struct Judgement {
    pub(crate) is_kept: bool,
    /// Whether it follows from what everyone has seen.
    pub(crate) is_public: bool,
}

impl Promise {
    /// Judges it by one of its giver's moves. If the move is a payment, `unclaimed` is the part of it that no earlier
    /// promise to the same seat has counted.
    pub(crate) fn judge(&mut self, made: &FinalMove, unclaimed: &mut u32) -> Option<Judgement> {
        let pattern = self.term.pattern()?.clone();
        let is_public = made.phrase.verb.is_seen && pattern.verb.is_seen;
        if let Some(promised) = pattern.amount() {
            if !pattern.with_amount(None).matches(&made.phrase) {
                return None;
            }
            if pattern.is_negative {
                self.paid = self.paid.saturating_add(made.phrase.amount());
            } else if pattern.has_seat_slot() {
                *unclaimed -= self.pay(promised, *unclaimed);
            } else {
                // Nobody receives it, so one purchase can keep several promises.
                self.pay(promised, made.phrase.amount());
            }
            if self.paid < promised {
                return None;
            }
            return Some(Judgement { is_kept: !pattern.is_negative, is_public });
        }
        let is_the_move = pattern.matches(&made.phrase);
        if is_the_move && matches!(made.context, MoveContext::Offered { .. }) {
            self.opportunity = Opportunity::Offered;
        } else if self.opportunity == Opportunity::Offered && !is_the_move {
            // Whoever has made the offer that they promised cannot help it if it is not taken up.
            let ends_offer = made.context == MoveContext::Offered { replaces_offer: true }
                || made.phrase.verb.withdraws_offer;
            if ends_offer && pattern.is_taken_back_by(&made.phrase) {
                self.opportunity = Opportunity::Possible;
            }
            return None;
        }
        let is_kept = pattern.is_kept_by(&made.phrase, &made.context)?;
        Some(Judgement { is_kept, is_public })
    }

    /// Counts as much of `amount` as is still `owed`, and returns that part.
    pub(crate) fn pay(&mut self, owed: u32, amount: u32) -> u32 {
        let part = amount.min(owed.saturating_sub(self.paid));
        self.paid += part;
        part
    }

    /// What has come of a promised move that nothing settled before its game ended.
    fn fate_at_end(&self, is_negative: bool) -> DealFate {
        match self.opportunity {
            Opportunity::NotYet => DealFate::Lapsed,
            _ if is_negative => DealFate::Kept,
            Opportunity::Possible => DealFate::Broken,
            Opportunity::Offered => DealFate::Lapsed,
        }
    }
}

impl DealBook {
    /// Judges the mover's promises by a move made under the prompts `step`. See [`Promise::judge`] for `unclaimed`,
    /// which here has an amount for each seat.
    pub(crate) fn judge(&mut self, made: &FinalMove, step: u32, unclaimed: &mut BySeat<u32>) {
        for entry in self.current.iter_mut().filter(|entry| entry.from == made.seat) {
            let unclaimed = &mut unclaimed[entry.to];
            let Some(promise) = entry.open_promise() else { continue };
            let Some(Judgement { is_kept, is_public }) = promise.judge(made, unclaimed) else { continue };
            promise.decided_at = step;
            entry.fate = if is_kept { DealFate::Kept } else { DealFate::Broken };
            entry.is_known = is_public;
        }
    }

    /// To have offered a promised move is no excuse for then agreeing to another such move with the same seat.
    pub(crate) fn void_offers_superseded_by(&mut self, made: &FinalMove) {
        for entry in self.current.iter_mut().filter(|entry| entry.from == made.seat) {
            let Some(promise) = entry.open_promise() else { continue };
            let is_other_deal = made.context == MoveContext::Agreed
                && promise.term.pattern().is_some_and(|pattern| pattern.is_taken_back_by(&made.phrase));
            if promise.opportunity == Opportunity::Offered && is_other_deal {
                promise.opportunity = Opportunity::Possible;
            }
        }
    }

    /// A gift pays off debts, oldest first. Returns the rest of it.
    pub(crate) fn pay_debts(&mut self, from: Seat, to: Seat, mut garnets: u32) -> u32 {
        for entry in self.current.iter_mut().filter(|entry| entry.from == from && entry.to == to) {
            let Some(promise) = entry.open_promise() else { continue };
            let Term::Debt(owed) = promise.term else { continue };
            garnets -= promise.pay(owed, garnets);
            if promise.paid == owed {
                entry.fate = DealFate::Kept;
                entry.is_known = true;
            }
        }
        garnets
    }

    pub(crate) fn thank_for(&mut self, from: Seat, to: Seat, garnets: u32) {
        self.credit(from, to, (garnets as i32).saturating_mul(GARNET));
    }

    /// Who still owes whom how many garnets, oldest first.
    pub(crate) fn debts(&self) -> Vec<(Seat, Seat, u32)> {
        let owed = |entry: &BookEntry| match entry.promise()? {
            Promise { term: Term::Debt(owed), paid, .. } if entry.fate == DealFate::Open => {
                Some((entry.from, entry.to, owed.saturating_sub(*paid)))
            }
            _ => None,
        };
        self.current.iter().filter_map(owed).collect()
    }

    /// Debts fall due. Those of a seat that is no longer `playing`, or owed to one, lapse.
    pub(crate) fn call_in_debts(&mut self, playing: Seats, made_by: u32) {
        for entry in self.current.iter_mut().filter(|entry| entry.step <= made_by) {
            let are_in = playing.contains(entry.from) && playing.contains(entry.to);
            if let Some(Promise { term: Term::Debt(_), .. }) = entry.open_promise() {
                entry.fate = if are_in { DealFate::Broken } else { DealFate::Lapsed };
                entry.is_known = true;
            }
        }
    }

    /// A game with these verbs has ended, and its secrets are out. The `debtors` had to pay their debts before that.
    pub(crate) fn end_game(&mut self, verbs: &[Verb], debtors: Seats) {
        let mut unpaid = vec![];
        for (at, entry) in self.current.iter_mut().enumerate() {
            let is_debtor = debtors.contains(entry.from);
            let Some(promise) = entry.open_promise() else { continue };
            let fate = match &promise.term {
                Term::Move(promised) if verbs.contains(promised.pattern.verb) => {
                    promise.fate_at_end(promised.pattern.is_negative)
                }
                Term::Debt(_) if is_debtor => DealFate::Broken,
                _ => continue,
            };
            if is_payment(&promise.term) {
                unpaid.push(at);
            }
            entry.fate = fate;
        }
        for at in unpaid {
            self.judge_unpaid(at);
        }
        self.excuse_later_breaches();

        let is_lasting =
            |entry: &BookEntry| matches!(&entry.statement, Statement::Fact(fact) if fact.outlasts_game);
        self.withheld.extend(self.current.extract_if(.., |entry| is_lasting(entry)));
        for entry in self.current.iter_mut().chain(&mut self.withheld) {
            entry.is_known = entry.fate != DealFate::Open && !is_lasting(entry);
        }
    }

    fn other_side(&self, at: usize) -> Option<usize> {
        self.current.iter().position(|entry| entry.is_other_side_of(&self.current[at]))
    }

    /// Judges a payment that was not made in time, together with what it was to buy.
    fn judge_unpaid(&mut self, at: usize) {
        if self.current[at].promise().is_some_and(|promise| promise.is_earned) {
            self.current[at].fate = DealFate::Broken;
            return;
        }
        let Some(bought) = self.other_side(at) else { return };
        let is_swap = self.current[bought].is_payment();
        match self.current[bought].fate {
            // It is no excuse that the payer never had the means.
            DealFate::Kept => self.current[at].fate = DealFate::Broken,
            DealFate::Broken if !is_swap => {
                self.current[at].fate = DealFate::Broken;
                self.current[bought].excuse();
            }
            DealFate::Lapsed if self.current[at].fate == DealFate::Broken => self.current[at].excuse(),
            DealFate::Open | DealFate::Broken | DealFate::Lapsed => {}
        }
    }

    /// Where both sides of a deal were broken, only the first to break theirs is a betrayer.
    fn excuse_later_breaches(&mut self) {
        let broken_at = |entry: &BookEntry| {
            let is_breach = entry.fate == DealFate::Broken && !entry.is_payment();
            if is_breach { entry.promise().map(|promise| promise.decided_at) } else { None }
        };
        for at in 0..self.current.len() {
            let Some(own) = broken_at(&self.current[at]) else { continue };
            let theirs = self.other_side(at).and_then(|other| broken_at(&self.current[other]));
            if theirs.is_some_and(|theirs| theirs < own) {
                self.current[at].excuse();
            }
        }
    }
}
