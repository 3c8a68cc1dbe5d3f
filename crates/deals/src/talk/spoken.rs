//! What a seat is heard to say, in plain words, when it makes a speech act or a deal.

use garnet_bots::{Bargain, Term};
use garnet_contest::{
    Act, Address, Contest, ContestOutput, DealLine, DealMove, DeclineReason, FeedEntry, FeedTopic, Motive,
    ProposalKind, Remark, Speech, Spoken,
};
use garnet_core::{Audience, Cast, Message, Seat, Seats};

use crate::remarks::refusal_sentences;
use crate::state::Deals;

impl Deals {
    pub(crate) fn speech_sentences(
        &self,
        contest: &dyn Contest,
        from: Seat,
        speech: &Speech,
        hearers: Seats,
    ) -> Vec<Message> {
        let cast = contest.cast();
        let plain = |act| Speech::new(speech.address, act).sentences(cast, Message::default(), hearers);
        let is_invited = speech
            .address
            .seat()
            .is_some_and(|to| self.book.proposals.between(ProposalKind::Alliance, to, from).is_some());
        let quoted = self.term_writer(cast).spoken(&speech.quoted, from, speech.address.seat());
        let mut sentences = speech.sentences(cast, quoted, hearers);
        match speech.act {
            Act::Ally | Act::AllyAs(_) if is_invited => return plain(Act::Join),
            Act::Ally | Act::AllyAs(_) => {
                let allies = self.book.alliances.allies_of(from);
                if !allies.is_empty() {
                    sentences.extend(plain(Act::AlliedWith(allies.iter().collect())));
                }
            }
            Act::ProposePlan => sentences.extend(contest.table().bots.plan().map(|plan| plan.pitch.into())),
            Act::Accuse(accused) | Act::WarnOf(accused) if speech.motive == Some(Motive::Betrayed) => {
                sentences.extend(self.broken_promise_words(cast, accused, from, speech.address));
            }
            _ => {}
        }
        sentences
    }

    /// Says which promise a charge of betrayal is about, if it is about one.
    fn broken_promise_words(
        &self,
        cast: &Cast,
        accused: Seat,
        speaker: Seat,
        address: Address,
    ) -> Vec<Message> {
        let Some(term) = self.book.last_broken_promise(accused, speaker) else { return vec![] };
        let promised = self.term_writer(cast).spoken(term, speaker, address.seat());
        Speech::quote(address, accused, term.clone()).sentences(cast, promised, Seats::EMPTY)
    }

    /// What is said in making a deal. It is empty for the refusal that follows a counter-offer, which has said it all.
    pub(crate) fn deal_sentences(
        &self,
        contest: &dyn Contest,
        from: Seat,
        action: &DealMove,
    ) -> Vec<Message> {
        let cast = contest.cast();
        let to = action.other_seat();
        let words = |term| self.term_writer(cast).offered(term, from, to);
        let line = match action {
            DealMove::Promise { term, .. }
            | DealMove::Offer { bargain: Bargain { give: term, take: Term::Nothing }, .. }
                if !self.accepts_offer(from, action) =>
            {
                DealLine::Promise { give: self.term_writer(cast).spoken(term, from, Some(to)) }
            }
            DealMove::Offer { bargain: Bargain { give, take }, .. } if !self.accepts_offer(from, action) => {
                match give {
                    Term::Nothing => DealLine::Request { take: words(take) },
                    _ if self.offers.between(to, from).is_some() => {
                        DealLine::Counter { give: words(give), take: words(take) }
                    }
                    _ => DealLine::Offer { give: words(give), take: words(take) },
                }
            }
            DealMove::Promise { .. } | DealMove::Offer { .. } => DealLine::Accept,
            DealMove::Refuse { .. } if self.offers.has_countered(from, to) => return vec![],
            DealMove::Refuse { remark, .. } => {
                let mut sentences = refusal_sentences(remark, cast.people(to));
                if *remark == Remark::Reason(DeclineReason::WasBetrayed) {
                    sentences.extend(self.broken_promise_words(cast, to, from, Address::Private(to)));
                }
                return sentences;
            }
            DealMove::Retract { .. } => DealLine::Retract,
            DealMove::Tell { fact, .. } => match contest.table().check_fact(from, fact) {
                Some(checked) => DealLine::Tell { fact: checked.words },
                None => return vec![],
            },
        };
        vec![line.into()]
    }

    /// Whether it strikes the deal that the other seat has offered.
    pub(crate) fn accepts_offer(&self, from: Seat, action: &DealMove) -> bool {
        let DealMove::Offer { to, bargain } = action else { return false };
        self.offers.between(*to, from).is_some_and(|theirs| {
            theirs.bargain.give.is_same_as(&bargain.take) && theirs.bargain.take.is_same_as(&bargain.give)
        })
    }

    pub(super) fn report_speech(&mut self, cast: &Cast, spoken: Spoken, hearers: Seats) {
        let Spoken { from, address, .. } = spoken;
        let text = address.report(cast, from, Message::spaced(spoken.sentences.clone()));
        let audience =
            if let Address::Hall(_) = address { Audience::Everyone } else { (hearers | from.into()).into() };
        let spoken = Some(Box::new(spoken));
        let entry = FeedEntry { spoken, ..FeedEntry::notice(audience, text).about(FeedTopic::Speech) };
        self.reports.push(ContestOutput::Feed(entry));
    }
}
