//! Terms and bargains in words.

use garnet_bots::{Bargain, Term};
use garnet_core::{Cast, Message, Seat, message};

/// The words for the two people in a spoken term. A character's catalogue can have its own for each.
const SPEAKER: &str = "speaker";
const HEARER: &str = "hearer";

/// What is needed to put a term in words.
#[derive(Clone, Copy)]
pub(crate) struct TermWriter<'a> {
    pub(crate) cast: &'a Cast,
    /// In a season a debt is due after the match, and otherwise by its end.
    pub(crate) is_season: bool,
}

impl TermWriter<'_> {
    /// Completes "Ann will". A seat that has one of these `pronouns` is spoken of by it.
    pub(crate) fn term(self, term: &Term, pronouns: &[(Seat, &'static str)]) -> Message {
        match *term {
            Term::Nothing => message!("term-nothing"),
            Term::Garnets(garnets) => message!("term-garnets", garnets),
            Term::Debt(garnets) if self.is_season => message!("term-debt-in-season", garnets),
            Term::Debt(garnets) => message!("term-debt", garnets),
            Term::Move(ref promised) => {
                let action = promised.pattern.words_with(self.cast, pronouns);
                match promised.ceremony {
                    Some(episode) => message!("term-at-ceremony", action, episode),
                    None => action,
                }
            }
        }
    }

    /// "Ann will pay 1 garnet now, and Bo will vote for Ann".
    pub(crate) fn bargain(self, from: Seat, to: Seat, bargain: &Bargain) -> Message {
        let give = self.term(&bargain.give, &[]);
        let take = self.term(&bargain.take, &[]);
        match (&bargain.give, &bargain.take) {
            (Term::Nothing, _) => message!(self.cast, "bargain-one-sided", seat = to, term = take),
            (_, Term::Nothing) => message!(self.cast, "bargain-one-sided", seat = from, term = give),
            _ => message!(self.cast, "bargain", from, give, to, take),
        }
    }

    /// A term as `speaker` would say it, to one hearer or to several.
    pub(crate) fn spoken(self, term: &Term, speaker: Seat, hearer: Option<Seat>) -> Message {
        let hearer = hearer.map(|seat| (seat, HEARER));
        let pronouns: Vec<_> = hearer.into_iter().chain([(speaker, SPEAKER)]).collect();
        match term {
            // Talk is always about the next ceremony.
            Term::Move(promised) => promised.pattern.words_with(self.cast, &pronouns),
            _ => self.term(term, &pronouns),
        }
    }

    /// The same for one side of an offer.
    pub(crate) fn offered(self, term: &Term, speaker: Seat, hearer: Seat) -> Message {
        match term.pattern().filter(|pattern| pattern.is_negative) {
            Some(pattern) => {
                let avoided = pattern.without_not().into();
                message!("term-agree-not-to", action = self.spoken(&avoided, speaker, Some(hearer)))
            }
            None => self.spoken(term, speaker, Some(hearer)),
        }
    }

    /// A bargain as its proposer would say it: "I will pay 1 garnet now, if you will vote for me".
    pub(crate) fn offer(self, from: Seat, to: Seat, bargain: &Bargain) -> Message {
        let pronouns = [(from, SPEAKER), (to, HEARER)];
        let give = self.term(&bargain.give, &pronouns);
        let take = self.term(&bargain.take, &pronouns);
        match (&bargain.give, &bargain.take) {
            (Term::Nothing, _) => message!("offer-asks", take),
            (_, Term::Nothing) => message!("offer-gives", give),
            _ => message!("offer-swaps", give, take),
        }
    }
}
