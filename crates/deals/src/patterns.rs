//! How a promised move compares with a move that is made.

use std::ops::RangeInclusive;

use garnet_bots::Term;
use garnet_core::log::MoveContext;
use garnet_core::notation::{Arg, Holds, Pattern, Phrase, SlotShape};
use garnet_core::values::AtomKind;

use crate::refusal::DealRefusal;

const SEAT: SlotShape = SlotShape::One(AtomKind::Seat);

/// Whether a term is a promise to pay, in garnets or in a game's own currency.
pub(crate) fn is_payment(term: &Term) -> bool {
    matches!(term, Term::Debt(_))
        || term.pattern().is_some_and(|pattern| pattern.verb.adds_up && !pattern.is_negative)
}

/// What a [`Pattern`] means as a promise.
pub(crate) trait PromisePattern {
    /// Whether a move keeps the promise or breaks it, or `None` if it does not settle it.
    fn is_kept_by(&self, made: &Phrase, context: &MoveContext) -> Option<bool>;
    /// Its amount, if it gives one and its verb's moves add up.
    fn amount(&self) -> Option<u32>;
    /// The same promise for another amount or for any, if its verb's moves add up.
    fn with_amount(&self, amount: Option<u32>) -> Pattern;
    fn has_seat_slot(&self) -> bool;
    /// Refuses a number that its slot could never hold. `amounts` is what the game allows as an amount.
    fn check_numbers(&self, amounts: &RangeInclusive<u32>) -> Result<(), DealRefusal>;
    /// Whether a move ends an open offer of the promised move, by withdrawing it or by offering that seat something else.
    fn is_taken_back_by(&self, made: &Phrase) -> bool;
    /// Whether two promises could not both be kept, by the look of them.
    fn rules_out(&self, other: &Pattern) -> bool;
    /// Whether it promises one seat something that can go to only one, such as a vote.
    fn is_exclusive(&self) -> bool;
}

impl PromisePattern for Pattern {
    fn is_kept_by(&self, made: &Phrase, context: &MoveContext) -> Option<bool> {
        // Making the move keeps a promise to make it, and breaks a promise not to. Passing it over does the reverse.
        let if_made = Some(!self.is_negative);
        let if_passed_over = Some(self.is_negative);
        match context {
            MoveContext::Offered { .. } => None,
            _ if self.matches(made) => if_made,
            // The verdict is public, so it cannot depend on what else the mover could have chosen.
            MoveContext::Decided(_) if self.verb.has_secret_choices => {
                if names_same_seats(self, made) {
                    if_passed_over
                } else {
                    None
                }
            }
            MoveContext::Decided(menu) if menu.could(self) => if_passed_over,
            MoveContext::Agreed if !self.is_negative && names_same_seats(self, made) => if_passed_over,
            MoveContext::Free if !self.is_negative && is_exceeded_by(self, made) => if_made,
            MoveContext::Decided(_) | MoveContext::Agreed | MoveContext::Free => None,
        }
    }

    fn amount(&self) -> Option<u32> {
        match self.args[self.verb.amount_slot()?] {
            Some(Arg::One(amount)) => u32::try_from(amount).ok(),
            _ => None,
        }
    }

    fn with_amount(&self, amount: Option<u32>) -> Pattern {
        let mut pattern = self.clone();
        if let Some(slot) = self.verb.amount_slot() {
            pattern.args[slot] = amount.map(|amount| Arg::One(amount as i32));
        }
        pattern
    }

    fn has_seat_slot(&self) -> bool {
        self.verb.slots.contains(&SEAT)
    }

    fn check_numbers(&self, amounts: &RangeInclusive<u32>) -> Result<(), DealRefusal> {
        for ((slot, blank), arg) in self.verb.slot_names().zip(self.verb.blanks).zip(&self.args) {
            let (Holds::Number { mut low, mut high }, Some(Arg::One(number))) = (blank.holds, arg) else {
                continue;
            };
            if blank.is_amount() {
                low = *amounts.start() as i32;
                high = i32::try_from(*amounts.end()).unwrap_or(i32::MAX);
            }
            if !(low..=high).contains(number) {
                return Err(DealRefusal::ImpossibleNumber { verb: self.verb, slot, low, high });
            }
        }
        Ok(())
    }

    fn is_taken_back_by(&self, made: &Phrase) -> bool {
        if made.verb.withdraws_offer {
            let mut slots = self.verb.slots.iter().zip(&self.args);
            return slots.any(|(&shape, seat)| {
                shape == SEAT && seat.as_ref().is_none_or(|seat| made.args.contains(seat))
            });
        }
        names_same_seats(self, made) && !self.matches(made)
    }

    fn rules_out(&self, other: &Pattern) -> bool {
        let Some(exact) = other.exact().filter(|exact| exact.verb == self.verb) else { return false };
        if self.is_negative && other.is_negative {
            return false;
        }
        if self.is_negative || other.is_negative {
            return self.matches(&exact);
        }
        // A choice with several parts may come round again for other seats.
        let is_same_decision =
            self.args.len() == 1 || (self.verb.is_sealed && names_same_seats(self, &exact));
        is_same_decision && !self.matches(&exact)
    }

    fn is_exclusive(&self) -> bool {
        !self.is_negative && self.verb.slots == [SEAT] && self.args[0].is_some()
    }
}

/// Whether a move has the pattern's verb and names the same seats, whatever its other slots hold.
fn names_same_seats(pattern: &Pattern, made: &Phrase) -> bool {
    let mut slots = pattern.verb.slots.iter().zip(pattern.args.iter().zip(&made.args));
    pattern.verb == made.verb
        && slots.all(|(&shape, (wanted, arg))| {
            shape != SEAT || wanted.as_ref().is_none_or(|wanted| wanted == arg)
        })
}

/// Whether a move is the pattern's, except that its amount may be larger.
fn is_exceeded_by(pattern: &Pattern, made: &Phrase) -> bool {
    let mut slots = pattern.verb.blanks.iter().zip(pattern.args.iter().zip(&made.args));
    pattern.verb == made.verb
        && slots.all(|(blank, values)| match values {
            (Some(Arg::One(promised)), Arg::One(paid)) if blank.is_amount() => paid >= promised,
            (wanted, arg) => wanted.as_ref().is_none_or(|wanted| wanted == arg),
        })
}
