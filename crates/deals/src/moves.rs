//! The commands by which seats promise, offer and tell.

use garnet_bots::{Bargain, PromisedMove, Term};
use garnet_contest::{
    Command, CommandError, Contest, ContestOutput, DealFate, DealMove, FeedTopic, HouseMove, Input,
    MoveRefusal,
};
use garnet_core::log::{Mover, Signal};
use garnet_core::notation::Phrase;
use garnet_core::{Cast, MOST_GARNETS, Refusal, Seat, message};

use crate::book::{BookEntry, Statement, ToldFact};
use crate::offers::{DealOffer, OfferSide};
use crate::patterns::PromisePattern;
use crate::refusal::{DealRefusal, LONGEST_REMARK, MOST_DEALS};
use crate::remarks::read_remark;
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
        if self.is_over {
            return Err(MoveRefusal::MatchOver.into());
        }
        // A bot plays on for someone who has quit a season, and can deal for them.
        if mover == Mover::Player && contest.overview().resigned.contains(seat) {
            return Err(MoveRefusal::Resigned.into());
        }
        let is_approach = !matches!(action, DealMove::Refuse { .. } | DealMove::Retract { .. });
        if is_approach {
            self.check_approach(contest, seat, other)?;
        }
        match action {
            DealMove::Promise { term, .. } => self.promise(contest, seat, other, term)?,
            DealMove::Offer { bargain, .. } => self.offer(contest, seat, other, bargain)?,
            DealMove::Tell { fact, .. } => self.tell_fact(contest, seat, other, fact)?,
            DealMove::Refuse { remark, .. } => self.refuse(contest.cast(), seat, other, remark)?,
            DealMove::Retract { .. } => self.retract(contest.cast(), seat, other)?,
        }
        if is_approach {
            self.approaches[seat].push(MadeApproach { to: other, step: self.step });
            self.note_opportunities(contest);
        }
        self.set_offered_garnets_aside(contest);
        self.tell_verdicts(contest.cast());
        Ok(())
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
        if !contest.deal_options(from).tellable.contains(fact.verb) {
            return Err(CommandError::NothingToTell.into());
        }
        let checked = contest.table().check_fact(from, fact).ok_or(DealRefusal::ImpossibleFact)?;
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
        let term = self.check_term(contest, from, term)?;
        if !term.is_promise() {
            return Err(DealRefusal::NotAPromise.into());
        }
        let cast = contest.cast();
        let words = self.term_writer(cast).term(&term, &[]);
        self.tell(FeedTopic::Promise, from, to, message!(cast, "promise-given", from, to, what = words));
        self.bind(OfferSide::new(from, to, Bargain { give: term, take: Term::Nothing }));
        Ok(())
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
        let bargain = Bargain {
            give: self.check_term(contest, from, &bargain.give)?,
            take: self.check_term(contest, from, &bargain.take)?,
        };
        if !bargain.give.is_promise() && !bargain.take.is_promise() {
            return Err(DealRefusal::NoPromiseInDeal.into());
        }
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

    fn refuse(&mut self, cast: &Cast, seat: Seat, from: Seat, remark: &str) -> Result<(), DealRefusal> {
        if remark.chars().count() > LONGEST_REMARK {
            return Err(DealRefusal::RemarkTooLong);
        }
        if self.offers.take(from, seat).is_none() {
            return Err(DealRefusal::NoOfferFrom { name: cast.people(from) });
        }
        let text = if remark.is_empty() {
            message!(cast, "deal-refused", from, to = seat)
        } else {
            message!(cast, "deal-refused-with-remark", from, to = seat, remark = read_remark(remark))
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

    fn new_entry(&self, from: Seat, to: Seat, statement: Statement) -> BookEntry {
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
        }
    }
}

fn require_garnets(contest: &dyn Contest, seat: Seat, garnets: u32) -> Result<(), DealRefusal> {
    let purse = contest.deal_options(seat).purse;
    if garnets <= purse { Ok(()) } else { Err(DealRefusal::ShortOfGarnets { purse }) }
}
