//! The commands by which seats promise, offer and tell.

use garnet_bots::{Bargain, PromisedMove, Term};
use garnet_contest::{
    Address, CheckedFact, Command, CommandError, Contest, ContestOutput, DealFate, DealMove, FeedTopic,
    HouseMove, Input, MoveRefusal, Remark, Spoken,
};
use garnet_core::log::{Mover, Signal};
use garnet_core::notation::Phrase;
use garnet_core::{Cast, MOST_GARNETS, Refusal, Seat, Seats, message};

use crate::book::{BookEntry, Statement, ToldFact};
use crate::cues::{Cue, CueKind};
use crate::offers::{DealOffer, OfferSide};
use crate::patterns::PromisePattern;
use crate::refusal::{DealRefusal, LONGEST_REMARK, MOST_DEALS};
use crate::remarks::remark_words;
use crate::state::{Deals, MadeApproach, reach};

impl Deals {
    /// Makes a seat's deal, unless it cannot be made now.
    pub fn make(
        &mut self,
        contest: &mut dyn Contest,
        mover: Mover,
        seat: Seat,
        action: &DealMove,
    ) -> Result<(), Refusal> {
        let other = action.other_seat();
        self.check_speaker(mover, seat)?;
        let is_approach = is_approach(action);
        if is_approach {
            self.check_approach(contest, seat, other)?;
        }
        let sentences = self.deal_sentences(contest, seat, action);
        let is_expected = self.is_expected(seat, other);
        let has_offer_to_answer = self.offers.between(other, seat).is_some();
        let reported = self.reports.len();
        match action {
            DealMove::Promise { term, .. } => self.promise(contest, seat, other, term)?,
            DealMove::Offer { bargain, .. } => self.offer(contest, seat, other, bargain)?,
            DealMove::Tell { fact, .. } => self.tell_fact(contest, seat, other, fact)?,
            DealMove::Refuse { remark, .. } => self.refuse(contest.cast(), seat, other, remark)?,
            DealMove::Retract { .. } => self.retract(contest.cast(), seat, other)?,
        }
        if is_approach {
            self.approaches[seat].push(MadeApproach { to: other, step: self.step, is_reply: is_expected });
            self.note_opportunities(contest);
        }
        let address = Address::Private(other);
        // A fact or an offer that nobody asked for is in the feed too, so it is not worth repeating a line for.
        let is_answer = match action {
            DealMove::Tell { .. } => self.take_answered_cue(seat, address),
            _ => has_offer_to_answer,
        };
        self.note_conversation(seat, other);
        if let Some(ContestOutput::Feed(news)) = self.reports.get_mut(reported)
            && !sentences.is_empty()
        {
            news.spoken = Some(Box::new(Spoken {
                from: seat,
                address,
                act: None,
                sentences,
                is_reply: is_expected,
                essential: usize::from(is_answer),
            }));
        }
        self.cue_acknowledgement(seat, other, action, is_expected);
        self.set_offered_garnets_aside(contest);
        self.tell_verdicts(contest.cast());
        Ok(())
    }

    pub(crate) fn check_speaker(&self, mover: Mover, seat: Seat) -> Result<(), MoveRefusal> {
        if self.is_over {
            return Err(MoveRefusal::MatchOver);
        }
        // A bot plays on for someone who has quit a season, and can deal for them.
        if mover == Mover::Player && self.resigned.contains(seat) {
            return Err(MoveRefusal::Resigned);
        }
        Ok(())
    }

    /// Whether [`Self::make`] would take it, without making it.
    pub(crate) fn check_deal(
        &self,
        contest: &dyn Contest,
        seat: Seat,
        action: &DealMove,
    ) -> Result<(), Refusal> {
        let other = action.other_seat();
        let name = contest.cast().people(other);
        if is_approach(action) {
            self.check_approach(contest, seat, other)?;
        }
        match action {
            DealMove::Promise { term, .. } => self.check_promise(contest, seat, term).map(drop),
            DealMove::Offer { bargain, .. } => {
                let cash = self.check_bargain(contest, seat, bargain)?.give.cash();
                Ok(require_garnets(contest, seat, cash)?)
            }
            DealMove::Tell { fact, .. } => check_fact(contest, seat, fact).map(drop),
            DealMove::Refuse { .. } if self.offers.between(other, seat).is_none() => {
                Err(DealRefusal::NoOfferFrom { name }.into())
            }
            DealMove::Retract { .. } if self.offers.between(seat, other).is_none() => {
                Err(DealRefusal::NoOfferTo { name }.into())
            }
            DealMove::Refuse { .. } | DealMove::Retract { .. } => Ok(()),
        }
    }

    /// Whether `other` is waiting to hear from a seat: it has asked, offered or told something, or the two pool their facts.
    pub(crate) fn is_expected(&self, seat: Seat, other: Seat) -> bool {
        self.offers.between(other, seat).is_some()
            || self.owes_fact(seat, other)
            || self.book.proposals.iter().any(|open| open.from == other && open.to == seat)
            || self.cues.of(seat).iter().any(|cue| cue.asker() == Some(other))
            || self.plans.group_of(seat).is_some_and(|group| group.members.contains(other))
    }

    /// A bot lets a person know that it has taken in their promise or their fact.
    fn cue_acknowledgement(&mut self, from: Seat, to: Seat, action: &DealMove, is_expected: bool) {
        let is_unanswered = matches!(action, DealMove::Promise { .. })
            || (matches!(action, DealMove::Tell { .. }) && !is_expected);
        if is_unanswered && self.is_person(from) {
            let is_favour = matches!(action, DealMove::Promise { .. });
            self.cues.add(to, Cue::new(Address::Private(from), CueKind::Given { from, is_favour }));
        }
    }

    fn check_approach(&self, contest: &dyn Contest, from: Seat, to: Seat) -> Result<(), DealRefusal> {
        if !reach(contest, from).contains(to) {
            return Err(DealRefusal::OutOfReach { name: contest.cast().people(to) });
        }
        if self.approaches[from].len() >= MOST_DEALS {
            return Err(DealRefusal::TooMany);
        }
        Ok(())
    }

    fn tell_fact(
        &mut self,
        contest: &dyn Contest,
        from: Seat,
        to: Seat,
        fact: &Phrase,
    ) -> Result<(), Refusal> {
        let checked = check_fact(contest, from, fact)?;
        let cast = contest.cast();
        self.tell(FeedTopic::Fact, from, to, message!(cast, "fact-told", from, to, what = checked.words));
        let fate = if checked.is_true { DealFate::Kept } else { DealFate::Broken };
        let fact = ToldFact {
            phrase: checked.phrase,
            words: checked.words,
            is_true: checked.is_true,
            // The facts of a briefing are about the hidden token.
            outlasts_game: contest.overview().is_interval,
        };
        let entry = self.new_entry(from, to, Statement::Fact(fact));
        self.book.current.push(BookEntry { fate, ..entry });
        Ok(())
    }

    fn promise(&mut self, contest: &dyn Contest, from: Seat, to: Seat, term: &Term) -> Result<(), Refusal> {
        let term = self.check_promise(contest, from, term)?;
        let cast = contest.cast();
        let words = self.term_writer(cast).term(&term, &[]);
        self.tell(FeedTopic::Promise, from, to, message!(cast, "promise-given", from, to, what = words));
        self.bind(OfferSide::new(from, to, Bargain { give: term, take: Term::Nothing }));
        Ok(())
    }

    fn check_promise(&self, contest: &dyn Contest, speaker: Seat, term: &Term) -> Result<Term, Refusal> {
        let term = self.check_term(contest, speaker, term)?;
        if term.is_promise() { Ok(term) } else { Err(DealRefusal::NotAPromise.into()) }
    }

    fn check_bargain(
        &self,
        contest: &dyn Contest,
        speaker: Seat,
        bargain: &Bargain,
    ) -> Result<Bargain, Refusal> {
        let give = self.check_term(contest, speaker, &bargain.give)?;
        let take = self.check_term(contest, speaker, &bargain.take)?;
        if give.is_promise() || take.is_promise() {
            Ok(Bargain { give, take })
        } else {
            Err(DealRefusal::NoPromiseInDeal.into())
        }
    }

    /// Refuses a term that could never be met. It gives any other back, with the ceremony at which it falls due.
    fn check_term(&self, contest: &dyn Contest, speaker: Seat, term: &Term) -> Result<Term, Refusal> {
        match term {
            Term::Garnets(amount) | Term::Debt(amount) if !(1..=MOST_GARNETS).contains(amount) => {
                Err(CommandError::BadAmount.into())
            }
            Term::Nothing | Term::Garnets(_) | Term::Debt(_) => Ok(term.clone()),
            Term::Move(PromisedMove { pattern, .. }) => {
                if !contest.deal_options(speaker).promisable.contains(&pattern.verb) {
                    return Err(DealRefusal::NotPromisable(pattern.verb).into());
                }
                let scope = contest.scope_of(pattern.verb);
                if !self.has_first_rules {
                    pattern.check_numbers(&scope.amounts)?;
                }
                Ok(Term::Move(PromisedMove { pattern: pattern.clone(), ceremony: scope.ceremony }))
            }
        }
    }

    /// Offers a deal, or strikes one if the other seat has offered the reverse.
    fn offer(
        &mut self,
        contest: &mut dyn Contest,
        from: Seat,
        to: Seat,
        bargain: &Bargain,
    ) -> Result<(), Refusal> {
        let bargain = self.check_bargain(contest, from, bargain)?;
        if let Some(theirs) = self.offers.between(to, from)
            && theirs.bargain == bargain.reversed()
        {
            require_garnets(contest, from, theirs.others_side.cash_due())?;
            let offer = self.offers.take(to, from).expect("it has just been found");
            self.strike(contest, offer);
            return Ok(());
        }

        // The garnets of an offer that this one replaces can be offered again.
        let before = self.offers.clone();
        let earlier = self.offers.take(from, to).filter(|earlier| earlier.bargain == bargain);
        let offer = earlier.unwrap_or_else(|| DealOffer::new(from, to, bargain));
        self.set_offered_garnets_aside(contest);
        if let Err(refusal) = require_garnets(contest, from, offer.proposers_side.cash_due()) {
            self.offers = before;
            self.set_offered_garnets_aside(contest);
            return Err(refusal.into());
        }
        let cast = contest.cast();
        let terms = self.term_writer(cast).bargain(from, to, &offer.bargain);
        self.tell(FeedTopic::Deal, from, to, message!(cast, "deal-offered", from, to, terms));
        self.offers.push(offer);
        Ok(())
    }

    fn strike(&mut self, contest: &mut dyn Contest, offer: DealOffer) {
        let DealOffer { from, to, bargain, proposers_side, others_side } = offer;
        let sides = [proposers_side, others_side];
        self.set_offered_garnets_aside(contest);
        // A deal has a promise on at least one side, so at most one side pays on the spot.
        let is_paid = match sides.iter().find(|side| side.cash_due() > 0) {
            Some(payer) => {
                let payment = Command::House(HouseMove::Give(payer.cash_due(), payer.to));
                contest.apply(&Input::on_behalf_of(payer.from, payment)).is_ok()
            }
            None => true,
        };
        let cast = contest.cast();
        if !is_paid {
            let text = message!(cast, "deal-unpaid", from, to);
            self.tell(FeedTopic::Deal, from, to, text);
            return;
        }
        let terms = self.term_writer(cast).bargain(from, to, &bargain);
        self.tell(FeedTopic::Deal, from, to, message!(cast, "deal-struck", from, to, terms));
        // The price was paid by a `give`. Its signal is dropped, so that it earns no goodwill and pays off no debt.
        let reports = contest.drain().into_iter();
        self.reports
            .extend(reports.filter(|report| !matches!(report, ContestOutput::Signal(Signal::Gift { .. }))));
        for side in sides {
            self.bind(side);
        }
    }

    fn refuse(&mut self, cast: &Cast, seat: Seat, from: Seat, remark: &Remark) -> Result<(), DealRefusal> {
        if matches!(remark, Remark::Words(words) if words.chars().count() > LONGEST_REMARK) {
            return Err(DealRefusal::RemarkTooLong);
        }
        if self.offers.take(from, seat).is_none() {
            return Err(DealRefusal::NoOfferFrom { name: cast.people(from) });
        }
        let text = match remark_words(remark) {
            None => message!(cast, "deal-refused", from, to = seat),
            Some(remark) => message!(cast, "deal-refused-with-remark", from, to = seat, remark),
        };
        self.tell(FeedTopic::Deal, seat, from, text);
        Ok(())
    }

    fn retract(&mut self, cast: &Cast, from: Seat, to: Seat) -> Result<(), DealRefusal> {
        if self.offers.take(from, to).is_none() {
            return Err(DealRefusal::NoOfferTo { name: cast.people(to) });
        }
        self.tell(FeedTopic::Deal, from, to, message!(cast, "deal-retracted", from, to));
        Ok(())
    }

    /// Enters one side of a deal in the book, if it is a promise that is not open already.
    fn bind(&mut self, OfferSide { from, to, promise, is_done }: OfferSide) {
        let is_same = |entry: &BookEntry| {
            let is_open = entry.from == from && entry.to == to && entry.fate == DealFate::Open;
            is_open && entry.promise().is_some_and(|open| open.term == promise.term)
        };
        let is_move = promise.term.pattern().is_some();
        if !promise.term.is_promise() || (is_move && self.book.current.iter().any(is_same)) {
            return;
        }
        let mut entry = self.new_entry(from, to, Statement::Promise(promise));
        if is_done {
            entry.fate = DealFate::Kept;
            // A gift is public, but a move may have been secret.
            entry.is_known = !is_move;
        }
        self.book.current.push(entry);
        self.newly_bound.insert(from);
    }

    pub(crate) fn new_entry(&self, from: Seat, to: Seat, statement: Statement) -> BookEntry {
        let Self { episode, step, .. } = *self;
        BookEntry {
            from,
            to,
            statement,
            episode,
            step,
            fate: DealFate::Open,
            is_known: false,
            is_excused: false,
            group: Seats::EMPTY,
        }
    }
}

fn is_approach(action: &DealMove) -> bool {
    !matches!(action, DealMove::Refuse { .. } | DealMove::Retract { .. })
}

fn check_fact(contest: &dyn Contest, teller: Seat, fact: &Phrase) -> Result<CheckedFact, Refusal> {
    if !contest.deal_options(teller).tellable.contains(fact.verb) {
        return Err(CommandError::NothingToTell.into());
    }
    Ok(contest.table().check_fact(teller, fact).ok_or(DealRefusal::ImpossibleFact)?)
}

fn require_garnets(contest: &dyn Contest, seat: Seat, garnets: u32) -> Result<(), DealRefusal> {
    let purse = contest.deal_options(seat).purse;
    if garnets <= purse { Ok(()) } else { Err(DealRefusal::ShortOfGarnets { purse }) }
}
