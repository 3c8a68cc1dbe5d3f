//! The moves by which seats promise, offer and tell.

use super::book::{Entry, Said};
use super::offers::{Half, Offer};
use super::{Bargain, Dealing, Fate, Term};
use crate::notation::{LONGEST_MOVE, Verb};
use crate::{Refusal, Report, Seat, TextInput, Topic, words};

/// The most promises, offers and facts that one seat can give in a match.
pub(super) const MOST_DEALS: usize = 500;
/// The longest remark with a refusal, in characters.
const LONGEST_REMARK: usize = 100;

impl Dealing {
    /// Makes one of the moves in [`VERBS`](super::VERBS). `rest` is the text after its first word.
    pub(super) fn deal(
        &mut self,
        input: &TextInput,
        from: Seat,
        verb: &Verb,
        rest: &str,
    ) -> Result<(), Refusal> {
        if self.is_over {
            return Err("The match is over.".into());
        }
        if self.inner.standing().resigned.contains(from) && matches!(input, TextInput::Move(..)) {
            return Err("You have resigned.".into());
        }
        if rest.chars().nth(LONGEST_MOVE).is_some() {
            return Err(format!("A move has at most {LONGEST_MOVE} characters.").into());
        }
        let (name, terms) = rest.split_once([':', '：']).unwrap_or((rest, ""));
        if name.trim().is_empty() || (verb.usage.contains(':') && terms.trim().is_empty()) {
            return Err(format!("Write it as \"{}\".", verb.usage).into());
        }
        let to = self.inner.cast().find(name)?;
        match verb.name() {
            "refuse" => self.refuse(from, to, terms)?,
            "retract" => self.retract(from, to)?,
            name => {
                self.admit_approach(from, to)?;
                match name {
                    "tell" => self.tell_fact(from, to, terms)?,
                    "promise" => self.promise(from, to, terms)?,
                    _ => self.propose(from, to, terms)?,
                }
                self.approaches[from].push((to, self.step));
                self.note_occasions();
            }
        }
        self.set_offered_garnets_aside();
        self.file();
        Ok(())
    }

    fn name(&self, seat: Seat) -> String {
        self.inner.cast()[seat].to_owned()
    }

    fn admit_approach(&self, from: Seat, to: Seat) -> Result<(), Refusal> {
        if !self.reach(from).contains(to) {
            return Err(format!("You cannot talk to {} now.", self.name(to)).into());
        }
        if self.approaches[from].len() >= MOST_DEALS {
            return Err(format!(
                "A seat can give at most {MOST_DEALS} promises, offers and facts in a match."
            )
            .into());
        }
        Ok(())
    }

    fn tell_fact(&mut self, from: Seat, to: Seat, text: &str) -> Result<(), Refusal> {
        let claim = self.inner.claim(from, text)?;
        let line = format!("{} tells {}: {}.", self.name(from), self.name(to), claim.words);
        self.tell(Topic::Fact, [from, to], line);
        let fate = if claim.is_true { Fate::Kept } else { Fate::Broken };
        let entry = self.entry(from, to, Said::Fact(claim));
        self.book.current.push(Entry { fate, ..entry });
        Ok(())
    }

    fn promise(&mut self, from: Seat, to: Seat, text: &str) -> Result<(), Refusal> {
        let verbs = self.inner.means(from).promisable;
        let term = self.scoped(Term::read(text, &verbs, self.inner.cast())?, &verbs)?;
        if !term.is_promise() {
            return Err("Promise a move, or such as \"2 garnets later\".".into());
        }
        let line =
            format!("{} promises {}: {}.", self.name(from), self.name(to), term.words(self.is_season()));
        self.tell(Topic::Promise, [from, to], line);
        self.bind(Half::new(from, to, Bargain { give: term, take: Term::Nothing }));
        Ok(())
    }

    /// Refuses a promise of a move that could never be made, and notes when any other falls due.
    fn scoped(&self, term: Term, verbs: &[&'static Verb]) -> Result<Term, Refusal> {
        let Term::Move(mut vow) = term else { return Ok(term) };
        if let Some(pattern) = vow.pattern_among(verbs, self.inner.cast()) {
            let scope = self.inner.scope_of(pattern.verb);
            if !self.has_first_rules {
                pattern.check_numbers(&scope.amounts)?;
            }
            vow.occasion = scope.occasion;
        }
        Ok(Term::Move(vow))
    }

    /// Offers a deal, or strikes one if the other seat has offered the reverse.
    fn propose(&mut self, from: Seat, to: Seat, text: &str) -> Result<(), Refusal> {
        let verbs = self.inner.means(from).promisable;
        let Bargain { give, take } = Bargain::read(text, &verbs, self.inner.cast())?;
        let bargain = Bargain { give: self.scoped(give, &verbs)?, take: self.scoped(take, &verbs)? };

        if let Some(theirs) =
            self.offers.between(to, from).filter(|offer| offer.bargain == bargain.reversed())
        {
            self.require_garnets(from, theirs.halves[1].cash_due())?;
            let offer = self.offers.take(to, from).expect("it has just been found");
            self.strike(offer);
            return Ok(());
        }

        // The garnets of an offer that this one replaces can be offered again.
        let before = self.offers.clone();
        let earlier = self.offers.take(from, to).filter(|earlier| earlier.bargain == bargain);
        let offer = earlier.unwrap_or_else(|| Offer::new(from, to, bargain));
        self.set_offered_garnets_aside();
        if let Err(refusal) = self.require_garnets(from, offer.halves[0].cash_due()) {
            self.offers = before;
            self.set_offered_garnets_aside();
            return Err(refusal);
        }
        let (me, other) = (self.name(from), self.name(to));
        let terms = offer.bargain.words(&me, &other, self.is_season());
        self.tell(Topic::Deal, [from, to], format!("{me} offers {other} a deal: {terms}."));
        self.offers.0.push(offer);
        Ok(())
    }

    fn require_garnets(&self, seat: Seat, garnets: u32) -> Result<(), Refusal> {
        let purse = self.inner.means(seat).purse;
        if garnets <= purse {
            return Ok(());
        }
        let purse = words::count(purse, "garnet");
        Err(format!("You can hand over {purse} now. You can promise garnets for later.").into())
    }

    fn strike(&mut self, Offer { from, to, bargain, halves }: Offer) {
        let (proposer, other) = (self.name(from), self.name(to));
        self.set_offered_garnets_aside();
        if let Some(half) = halves.iter().find(|half| half.cash_due() > 0) {
            let payment = format!("give {} to {}", half.cash_due(), self.name(half.to));
            if self.inner.apply(&TextInput::Proxy(half.from, payment)).is_err() {
                self.tell(
                    Topic::Deal,
                    [from, to],
                    format!("{proposer} can no longer pay {other}, so the deal is off."),
                );
                return;
            }
        }
        let terms = bargain.words(&proposer, &other, self.is_season());
        self.tell(Topic::Deal, [from, to], format!("{other} agrees with {proposer}: {terms}."));
        // A price is no gift: it earns no thanks, and pays off no debt.
        let reports = self.inner.drain().into_iter();
        self.reports.extend(reports.filter(|report| !matches!(report, Report::Gift { .. })));
        for half in halves {
            self.bind(half);
        }
    }

    fn refuse(&mut self, seat: Seat, from: Seat, remark: &str) -> Result<(), Refusal> {
        let (me, other) = (self.name(seat), self.name(from));
        let remark = words::tidy(remark);
        if remark.chars().count() > LONGEST_REMARK {
            return Err(format!("A remark has at most {LONGEST_REMARK} characters.").into());
        }
        self.offers.take(from, seat).ok_or_else(|| format!("{other} has no offer open to you."))?;
        let remark = if remark.is_empty() { ".".to_owned() } else { format!(": “{remark}”") };
        self.tell(Topic::Deal, [seat, from], format!("{me} refuses {other}'s deal{remark}"));
        Ok(())
    }

    fn retract(&mut self, from: Seat, to: Seat) -> Result<(), Refusal> {
        let (me, other) = (self.name(from), self.name(to));
        self.offers.take(from, to).ok_or_else(|| format!("You have no offer open to {other}."))?;
        self.tell(Topic::Deal, [from, to], format!("{me} takes back the offer to {other}."));
        Ok(())
    }

    /// Enters one side of a deal in the book, if it is a promise that is not open already.
    fn bind(&mut self, Half { from, to, promise, is_done }: Half) {
        let is_same = |entry: &Entry| {
            (entry.from, entry.to, entry.fate) == (from, to, Fate::Open)
                && entry.promise().is_some_and(|open| open.term == promise.term)
        };
        let is_move = matches!(promise.term, Term::Move(_));
        if !promise.term.is_promise() || (is_move && self.book.current.iter().any(is_same)) {
            return;
        }
        let mut entry = self.entry(from, to, Said::Promise(promise));
        if is_done {
            entry.fate = Fate::Kept;
            // A gift is public, but a move may have been secret.
            entry.is_known = !is_move;
        }
        self.book.current.push(entry);
        self.bound.insert(from);
    }

    fn entry(&self, from: Seat, to: Seat, said: Said) -> Entry {
        let Self { episode, step, .. } = *self;
        Entry { from, to, said, episode, step, fate: Fate::Open, is_known: false, is_excused: false }
    }
}
