//! Terms and bargains in words.

use garnet_bots::{Bargain, Term};
use garnet_core::words::count;
use garnet_core::{Cast, Seat};

/// What is needed to put a term in words.
#[derive(Clone, Copy)]
pub(crate) struct TermWriter<'a> {
    pub(crate) cast: &'a Cast,
    /// In a season a debt is due after the match, and otherwise by its end.
    pub(crate) is_season: bool,
}

impl TermWriter<'_> {
    /// Completes "Ann will". A seat that has one of these `pronouns` is spoken of by it.
    pub(crate) fn term(self, term: &Term, pronouns: &[(Seat, &str)]) -> String {
        match term {
            Term::Nothing => "do nothing".to_owned(),
            Term::Garnets(amount) => format!("pay {} now", count(amount, "garnet")),
            Term::Debt(amount) if self.is_season => {
                format!("pay {} after the match", count(amount, "garnet"))
            }
            Term::Debt(amount) => format!("pay {} by the end of the match", count(amount, "garnet")),
            Term::Move(promised) => {
                let words = promised.pattern.words(self.cast, pronouns);
                match promised.ceremony {
                    Some(episode) => format!("{words} at episode {episode}'s ceremony"),
                    None => words,
                }
            }
        }
    }

    /// "Ann will pay 1 garnet now, and Bo will vote for Ann".
    pub(crate) fn bargain(self, from: Seat, to: Seat, bargain: &Bargain) -> String {
        let mut sides = vec![];
        for (seat, term) in [(from, &bargain.give), (to, &bargain.take)] {
            if *term != Term::Nothing {
                sides.push(format!("{} will {}", &self.cast[seat], self.term(term, &[])));
            }
        }
        sides.join(", and ")
    }

    /// A bargain as its proposer would say it: "I will pay 1 garnet now, if you will vote for me".
    pub(crate) fn offer(self, from: Seat, to: Seat, bargain: &Bargain) -> String {
        let words = |term: &Term| self.term(term, &[(from, "me"), (to, "you")]);
        match (&bargain.give, &bargain.take) {
            (Term::Nothing, take) => format!("Will you {}?", words(take)),
            (give, Term::Nothing) => format!("I will {}.", words(give)),
            (give, take) => format!("I will {}, if you will {}.", words(give), words(take)),
        }
    }
}
